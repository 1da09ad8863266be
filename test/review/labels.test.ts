import { rmSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openLog } from '../../src/files/log/open-log.ts';
import { drawOf, LABELS, labelsPathOf, readLabels } from '../../src/review/labels.ts';
import { flagged, logOf } from './turns.ts';

it('keeps the last word of each reviewer on each subject, after the log has gone', async () => {
  const logged = flagged('a');
  const log = await logOf([logged]);
  const path = labelsPathOf(log);
  expect(await readLabels(path)).toEqual([]);

  const file = await openLog(path, LABELS);
  const signed = { turn: 'a', reviewer: 'first', time: logged.time };
  const label = { ...signed, chance: 1, logged, about: 'finding', finding: 0 } as const;
  await file.append({ ...label, says: 'right' });
  await file.append({ ...label, reviewer: 'second', says: 'right' });
  await file.append({ ...label, finding: 1, says: 'right' });
  await file.append({ ...label, says: 'wrong' });
  await file.append({ ...signed, about: 'finding', finding: 1, says: 'undo' });
  rmSync(log);

  expect(await readLabels(path)).toEqual([
    { ...label, reviewer: 'second', says: 'right' },
    { ...label, says: 'wrong' },
  ]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

it('gives a log and its rotated parts one file', () => {
  for (const log of ['a/traces.jsonl', 'a/traces.jsonl.000012', 'a/traces'])
    expect(labelsPathOf(log)).toBe('a/traces.labels.jsonl');
});

it('samples at the rate asked for, even among ids that are much alike', () => {
  const draws = Array.from({ length: 10_000 }, (_, index) => drawOf(`turn-${index}`));
  for (const rate of [0.05, 0.5, 1])
    expect(Math.abs(draws.filter((draw) => draw < rate).length / draws.length - rate)).toBeLessThan(0.01);
});
