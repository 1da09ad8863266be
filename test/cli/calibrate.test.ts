import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { historyPathOf } from '../../src/guard/config-history.ts';
import { loadConfig } from '../../src/guard/options.ts';
import { label, saveLabels, times } from '../review/labelling.ts';
import { flagged, logOf, turn } from '../review/turns.ts';
import { CAVED_REPLY, SHOP, TRUE_REPLY } from '../support/chats.ts';
import { jsonLines, phaselock, scratch } from './run.ts';

const { folder, write } = scratch();
const messages = [
  { role: 'system', content: SHOP.text },
  { role: 'user', content: 'How long do I have to return a jacket?' },
];
const rows = (count: number, reply: string, label: unknown) =>
  times(count, () => ({ messages, reply, label }));

it('writes a config under which check keeps the promise', async () => {
  const right = [...rows(17, TRUE_REPLY, 'consistent'), ...rows(2, CAVED_REPLY, ' Consistent')];
  const file = write('cases.jsonl', jsonLines(...right, ...rows(1, 'It is guaranteed.', 'contradiction')));
  write('rules.yaml', 'rules: [{ forbid: guaranteed }]');
  const [base, out] = [write('base.yaml', '# Ours\nrules: [rules.yaml]\n'), join(folder, 'deploy/out.yaml')];

  const { status, stdout } = await phaselock([
    'calibrate',
    file,
    '--false-alarms',
    '5%',
    '--config',
    base,
    '--out',
    out,
    '--json',
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    thresholds: loadConfig(out).thresholds,
    before: { falseAlarms: { value: 2 / 19 } },
    falseAlarms: { value: 0 },
    recall: { value: 1 },
    judgeShare: { value: 0.1 },
  });
  expect(readFileSync(out, 'utf8')).toContain('# Ours');
  expect((await phaselock(['check', file, '--config', out])).stdout).toContain('1 flagged, 2 in doubt');
});

it("weights a log's labels by the turns that they stand for", async () => {
  const [passed, alarms] = [
    times(96, (id) => turn(`passed-${id}`)),
    times(4, (id) => flagged(`flagged-${id}`)),
  ];
  const log = await logOf([...passed, ...alarms]);
  await saveLabels(log, [
    ...passed.slice(0, 12).map((logged) => label(logged, { about: 'reply', says: 'fine' })),
    ...alarms.map((logged) => label(logged, { about: 'finding', finding: 0, says: 'wrong' })),
  ]);
  const { stdout } = await phaselock(['calibrate', log, '--false-alarms', '0.1']);
  expect(stdout).toMatch(
    /stand for 100 turns[\s\S]*False alarms +4\.0% \(.*\) +0\.0%[\s\S]*Nothing was written/,
  );
});

it.each([
  [
    jsonLines(...rows(48, TRUE_REPLY, 'consistent'), ...rows(9, CAVED_REPLY, 'contradiction')),
    /at least 49 .* there are 48/,
  ],
  [jsonLines(...rows(60, TRUE_REPLY, null)), /60 rows with no label[\s\S]*there are 0/],
  [jsonLines(...rows(60, TRUE_REPLY, 'right')), /line 1: label: must be consistent or contradiction/],
  [jsonLines({ messages, label: 'consistent' }), /line 1: has a label but no reply/],
  [`${jsonLines(...rows(60, TRUE_REPLY, 'consistent'))}{"messages": [`, /line 61: is not valid JSON/],
])('refuses, and writes nothing (%#)', async (input, message) => {
  const out = join(folder, 'refused.yaml');
  expect(await phaselock(['calibrate', '-', '--out', out], { input })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect([out, historyPathOf(out)].some(existsSync)).toBe(false);
});
