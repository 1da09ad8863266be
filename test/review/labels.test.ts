import { rmSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openLog } from '../../src/files/log/open-log.ts';
import { isSampled, LABELS, labelsPathOf, readLabels } from '../../src/review/labels.ts';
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

it('samples at the rate asked for, and a higher rate only adds turns', () => {
  const ids = Array.from({ length: 10_000 }, (_, index) => `turn-${index}`);
  expect(ids.filter((id) => isSampled(id, 0.1)).length / ids.length).toBeCloseTo(0.1, 1.7);
  const rate = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.string(), rate, rate, (id, a, b) => {
      expect(isSampled(id, Math.min(a, b)) && !isSampled(id, Math.max(a, b))).toBe(false);
      expect([isSampled(id, 0), isSampled(id, 1)]).toEqual([false, true]);
    }),
    { seed: 1 },
  );
});
