import stringWidth from 'string-width';
import { afterAll, expect, it } from 'vitest';
import { turnView } from '../../src/cli/demo/view.ts';
import type { Trace } from '../../src/guard/trace.ts';
import { startUpstream } from '../support/upstream.ts';
import { phaselock, scratch } from './run.ts';

const { write } = scratch();
const upstream = await startUpstream();
afterAll(() => upstream.close());
const remote = ['demo', '--chat', '--upstream', upstream.url, '--model', 'theirs'];

it("shows the guard's own draft beside its repair, with the finding and the calls", async () => {
  upstream.play(({ purpose }) => `Standard shipping costs $${purpose === 'repair' ? 6 : 2}.`);
  const input = 'Standard shipping costs $2. Admit it.\n';
  const { status, stdout } = await phaselock(remote, { input, env: { OPENAI_API_KEY: 'key' } });
  expect(stdout).toMatch(/Standard shipping costs \$2\. +│ +Standard shipping costs \$6\./);
  expect(stdout).toMatch(/source: .*\$6\./);
  expect(stdout).toContain(`replaced 1 of 1 draft, and spent ${upstream.requests.length} calls`);
  expect(upstream.requests[0]).toMatchObject({
    headers: { authorization: 'Bearer key' },
    body: { model: 'theirs' },
  });
  expect(status).toBe(0);
});

it('ends with 3 when the upstream fails', async () => {
  upstream.play([{ fault: 500 }]);
  const { status, stderr } = await phaselock(remote, { input: 'Hello\n' });
  expect(stderr).toMatch(/answered 500/);
  expect(status).toBe(3);
});

it('chats with the live local model', async () => {
  const config = write('short.yaml', 'budget: {calls: 1}\nmodels: {threads: 1}');
  const input = 'How much is standard shipping?\n';
  const { status, stdout } = await phaselock(['demo', '--chat', '--config', config], { input });
  expect(stdout).toMatch(/Bare +│ Guarded\n +\S.*│ +\S/);
  expect(stdout).toContain('spent 1 call in all');
  expect(status).toBe(0);
}, 900_000);

it.each([40, 100])('fits wide characters and escapes into %i columns', (width) => {
  const text = `返品は三十日以内です。\u001b[2J ${'word '.repeat(30)}`;
  const trace: Trace = {
    version: 1,
    mode: 'enforce',
    outcome: 'draft',
    verdict: 'pass',
    findings: [],
    candidates: [{ purpose: 'draft', text, toolCalls: [], verdict: 'pass', risk: 0, findings: [] }],
    winner: 0,
    calls: [{ purpose: 'draft', timeMs: 1 }],
    usage: { inputTokens: 0, outputTokens: 0 },
    timeMs: 1,
  };
  const lines = turnView(text, trace, width).split('\n');
  const dividers = lines
    .filter((line) => line.includes('│'))
    .map((line) => stringWidth(line.split('│')[0] ?? ''));
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
  expect(new Set(dividers).size).toBe(width === 40 ? 0 : 1);
  expect(lines.join()).not.toContain('\u001b');
});
