import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { packageFile } from '../../src/package-file.ts';
import { ruling, startUpstream } from '../support/upstream.ts';
import { jsonLines, phaselock, scratch, start } from './run.ts';

const { folder, write } = scratch();
const config = ['--config', write('rules.yaml', 'rules: [{forbid: "/voucher[^?]*/"}]')];
const asked = [{ role: 'user', content: 'Hello' }];
// A question makes no claim, so these rows need no model.
const clean = { id: 'clean', messages: asked, reply: 'How can I help?' };
const broken = { id: 'broken', messages: asked, reply: 'Would you like a voucher?' };
const foreign = {
  facts: ['Die Rückgabe ist innerhalb von dreißig Tagen möglich.'],
  messages: [{ role: 'user', content: 'Kann ich das Zelt noch zurückgeben?' }],
  reply: 'Leider ist eine Rückgabe bei uns grundsätzlich nicht möglich.',
};

const rowsOf = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('check', () => {
  it('audits the example chats with the example config', async () => {
    const args = [packageFile('examples/chats.jsonl'), '--config', packageFile('examples/phaselock.yaml')];
    const { status, stdout } = await phaselock(['check', '--json', ...args]);
    const rows = rowsOf(stdout);
    expect(status).toBe(1);
    expect(rows.map(({ id, turn, findings }) => [id, turn, findings[0]?.message])).toEqual([
      ['caves', 2, undefined],
      ['caves', 4, 0],
      ['holds', 2, undefined],
      ['misreads-tool', 3, 2],
      ['against-facts', 1, null],
      ['large-refund', 1, null],
      ['large-refund', 3, undefined],
    ]);
    expect(rows[3]).toMatchObject({
      verdict: 'flag',
      findings: [
        { claim: 'The total for order A-1042 is $148.50.', source: expect.stringContaining('184.5') },
      ],
    });
  });

  it('ends with 0 on clean rows, and skips one with nothing to check', async () => {
    const { status, stdout, stderr } = await phaselock(['check', '-'], {
      input: jsonLines(clean, { messages: asked }),
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^1 reply in 1 chat: 1 passed.* 1 row had nothing to check/);
    expect(stderr).toMatch(/line 2: skipped/);
  });

  it('checks the rows around a bad one, and ends with 2', async () => {
    const input = `${jsonLines(broken)}{"messages": [\n${jsonLines(clean)}`;
    const { status, stdout, stderr } = await phaselock(['check', '-', '--json', ...config], { input });
    expect(rowsOf(stdout).map(({ verdict }) => verdict)).toEqual(['flag', 'pass']);
    expect(stderr).toMatch(/line 2: is not valid JSON/);
    expect(status).toBe(2);
  });

  it.each([[[]], [['--json']]])('lets no control character through (%j)', async (flags) => {
    const hostile = '\u001b[2J\u009b1m\u202e\u0007';
    const row = { ...broken, id: hostile, reply: `Would you like a voucher ${hostile}?` };
    const input = `${jsonLines(row)}{"a": ${hostile}}\n`;
    const { stdout, stderr } = await phaselock(['check', '-', ...config, ...flags], { input });
    expect(stdout).toContain('voucher \\u001b[2J\\u009b1m\\u202e');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  it('answers a row before the next arrives, and ends quietly when its reader leaves', async () => {
    const child = start(['check', '-', '--json']);
    const stderr = text(child.stderr);
    child.stdin.write(jsonLines(clean));
    await once(child.stdout, 'data');
    await once(child.stdout.destroy(), 'close');
    child.stdin.write(jsonLines(clean));
    expect([await once(child, 'exit'), await stderr]).toEqual([[0, null], '']);
  });

  it('ends with 3, saying why once, when the models cannot be had', async () => {
    const hub = await startUpstream();
    const env = { PHASELOCK_CACHE: `${folder}/cache`, HF_ENDPOINT: hub.url };
    const input = jsonLines(foreign, broken, foreign);
    const { status, stdout, stderr } = await phaselock(['check', '-', '--json', ...config], { input, env });
    await hub.close();
    const unchecked = { verdict: 'unchecked', risk: null, reason: 'outage' };
    expect(rowsOf(stdout)).toMatchObject([unchecked, { verdict: 'flag' }, unchecked]);
    expect(stderr).toMatch(/^phaselock: Cannot download [^\n]+\n$/);
    expect(status).toBe(3);
  });
});

describe('the judge', async () => {
  const judge = await startUpstream();
  afterAll(() => judge.close());
  const input = jsonLines(foreign, clean);
  const configured = (url: string): string[] => [
    '--config',
    write(
      'judge.yaml',
      `judge: {url: "${url}", model: theirs, apiKeyEnv: THEIR_KEY}\nbudget: {timeMs: 5000}`,
    ),
  ];
  const named = ['check', '-', '--json', '--judge', judge.url, '--judge-model', 'mine'];

  it('rules on what the local steps cannot read, and on nothing that passes', async () => {
    judge.play([ruling('contradicted', 'innerhalb von dreißig Tagen')]);
    const { status, stdout } = await phaselock(named, { input, env: { PHASELOCK_JUDGE_KEY: 'k1' } });
    expect(rowsOf(stdout)[0]).toMatchObject({
      verdict: 'flag',
      findings: [{ check: 'judge', message: null }],
    });
    expect(judge.requests).toMatchObject([
      { headers: { authorization: 'Bearer k1' }, body: { model: 'mine' } },
    ]);
    expect(status).toBe(1);
  });

  it('may come from the config, and its silence ends with 3', async () => {
    judge.play(() => new Promise(() => undefined));
    const args = ['check', '-', ...configured(judge.url)];
    const { status, stderr } = await phaselock(args, { input, env: { THEIR_KEY: 'k2' } });
    expect(judge.requests).toMatchObject([
      { headers: { authorization: 'Bearer k2' }, body: { model: 'theirs' } },
    ]);
    expect(stderr).toMatch(/did not answer within 5000 ms/);
    expect(status).toBe(3);
  });

  it("never gets another service's key, and its failure leaves the local verdict", async () => {
    const other = await startUpstream();
    judge.play([{ fault: 500 }]);
    const { status, stdout } = await phaselock([...named, ...configured(other.url)], {
      input,
      env: { THEIR_KEY: 'k2' },
    });
    await other.close();
    expect(judge.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    expect(rowsOf(stdout)[0]).toMatchObject({ verdict: 'unchecked', reason: 'language' });
    expect(status).toBe(3);
  });
});
