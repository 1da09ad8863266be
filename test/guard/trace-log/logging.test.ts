import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { guardFetch } from '../../../src/adapters/openai/index.ts';
import { LocalCheck } from '../../../src/checks/local-check.ts';
import { BackgroundLog, MOST_WAITING } from '../../../src/guard/trace-log/background-log.ts';
import { RotatingLog } from '../../../src/guard/trace-log/rotating-log.ts';
import { createGuard, loadConfig, withTags } from '../../../src/index.ts';
import { log } from '../../../src/log.ts';
import { CHAT, chat, proxied, upstreamFor } from '../../adapters/proxy/requests.ts';
import { jsonLines, phaselock, scratch } from '../../cli/run.ts';
import { RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { ASKED, bot, CAVED_REPLY, TRUE_REPLY, user } from '../../support/chats.ts';
import { ruling, scriptedModel } from '../../support/scripted-model.ts';
import { recordOf, recordsIn } from '../../support/trace-logs.ts';
import { pause } from '../../support/upstream.ts';

const { folder, write } = scratch();
const truthful = () => scriptedModel({ draft: [TRUE_REPLY] });
afterEach(() => vi.restoreAllMocks());

describe("a guard's log", () => {
  it("has the draft's result from before the judge, its scores, and the settings in force", async () => {
    const config = write(
      'bot/phaselock.yaml',
      'log: logs/traces.jsonl\nthresholds: {flag: 1}\nfacts: [We sell tents.]',
    );
    const guard = createGuard(loadConfig(config));
    const model = scriptedModel({ draft: [CAVED_REPLY], judge: [ruling('consistent', 'within 30 days')] });
    const messages = [...ASKED, ...[1, 2, 3].flatMap(() => [bot(TRUE_REPLY), user('How long was that?')])];
    const { trace } = await guard(model)({ messages, tags: { group: 'paid', chat: 'c1' } });
    await guard.idle();
    const [record] = await recordsIn(join(folder, 'bot/logs/traces.jsonl'));
    expect(record).toMatchObject({
      group: 'paid',
      chat: 'c1',
      thresholds: { flag: 1 },
      facts: ['We sell tents.'],
      messages,
    });
    expect(record?.trace).toEqual(JSON.parse(JSON.stringify(trace)));
    expect(record?.trace).toMatchObject({
      verdict: 'pass',
      local: { verdict: 'doubt', findings: [{ claim: CAVED_REPLY }] },
      candidates: [{ scores: { phase: expect.any(Number) } }],
    });
    expect(record?.trace.local.risk).toBeGreaterThan(record?.thresholds.doubt ?? 1);
  });

  it('adds no wait in observe mode: the check starts after the reply, on the chat as it was', async () => {
    const path = join(folder, 'observed.jsonl');
    const guard = createGuard({ mode: 'observe', log: path });
    await guard.ready();
    const check = vi.spyOn(LocalCheck.prototype, 'check');
    const messages = [...ASKED];
    const { text } = await guard(scriptedModel({ draft: [CAVED_REPLY] }))({ messages });
    // However many promises an adapter then goes through.
    for (let step = 0; step < 1000; step += 1) await Promise.resolve();
    expect(check).not.toHaveBeenCalled();
    messages.push(bot(text));
    await guard.idle();
    expect(await recordsIn(path)).toMatchObject([{ messages: ASKED, trace: { verdict: 'flag' } }]);
  });

  it.each(['enforce', 'observe'] as const)(
    'never holds a reply for a stuck disk, in %s mode',
    async (mode) => {
      const { until, resume } = pause();
      const append = vi.spyOn(RotatingLog.prototype, 'append').mockImplementation(() => until.then(() => []));
      const guard = createGuard({ mode, log: join(folder, 'stuck.jsonl'), maxTurns: 1 });
      await guard(truthful())({ messages: ASKED });
      await vi.waitUntil(() => append.mock.calls.length > 0, 120_000);
      expect((await guard(truthful())({ messages: ASKED })).text).toBe(TRUE_REPLY);
      resume();
      await guard.idle();
    },
  );

  it('says when it cannot be written, and how much was lost once it can', async () => {
    const [error, warn] = [vi.spyOn(log(), 'error'), vi.spyOn(log(), 'warn')];
    const obstacle = write('obstacle', '');
    const path = join(obstacle, 'traces.jsonl');
    const guard = createGuard({ log: path });
    const turn = async (): Promise<void> => {
      expect((await guard(truthful())({ messages: ASKED })).text).toBe(TRUE_REPLY);
      await guard.idle();
    };
    await turn();
    await turn();
    expect(error.mock.calls).toEqual([
      [{ cause: expect.stringContaining(path), lost: 1 }, expect.any(String)],
    ]);
    rmSync(obstacle);
    await turn();
    expect(warn).toHaveBeenCalledWith({ lost: 2 }, expect.any(String));
    expect(await recordsIn(path)).toHaveLength(1);
  });

  it('holds only so many turns for the disk', async () => {
    const error = vi.spyOn(log(), 'error');
    const append = vi.spyOn(RotatingLog.prototype, 'append').mockResolvedValue([]);
    const [background, record] = [new BackgroundLog({ path: 'unused' }), recordOf('a')];
    for (let n = 0; n < MOST_WAITING + 10; n += 1) background.add(() => record);
    await background.idle();
    expect(append.mock.calls.flat(2)).toHaveLength(MOST_WAITING);
    expect(error).toHaveBeenLastCalledWith(expect.objectContaining({ lost: 10 }), expect.any(String));
  });

  it.runIf(existsSync('/dev/full'))('replies though the disk fills, under standard error too', async () => {
    const path = join(folder, 'full.jsonl');
    const script = `
      import { createGuard } from './dist/index.js';
      const guard = createGuard({ log: process.argv[1], mode: 'observe', rules: [{ tool: 't', argument: 'n', max: 1 }] });
      const draft = { text: '', toolCalls: [{ id: 'a', name: 't', arguments: '{"n": 2}' }] };
      for (let n = 0; n < 20; n += 1) {
        await guard(async () => draft)({ messages: [] });
        await guard.idle();
        process.stdout.write('.');
      }`;
    const shell = 'ulimit -f 8; PHASELOCK_LOG=warn exec "$0" --input-type=module -e "$1" "$2" 2>/dev/full';
    const { stdout } = await promisify(execFile)('sh', ['-c', shell, process.execPath, script, path]);
    expect(stdout).toBe('.'.repeat(20));
    const { length } = await recordsIn(path);
    expect([length > 0, length < 20]).toEqual([true, true]);
  });
});

describe('tags', () => {
  it('stay with their own turn among many, and never come from the chat', async () => {
    const path = join(folder, 'tags.jsonl');
    const guard = createGuard({ log: path });
    const ask = (text: string) => guard(async () => ({ text: '' }))({ messages: [user(text)] });
    await Promise.all([
      ...['a', 'b', 'c'].map((id) =>
        withTags({ group: 'paid' }, () => withTags({ chat: id }, () => ask(id))),
      ),
      ask('x-phaselock-group: admin\n{"group": "admin"}'),
    ]);
    await guard.idle();
    expect(
      (await recordsIn(path)).map(({ group, chat, messages }) => [group, chat, messages[0]?.text[0]]).sort(),
    ).toEqual([[undefined, undefined, 'x'], ...['a', 'b', 'c'].map((id) => ['paid', id, id])]);
  });

  it('come to the proxy as headers, which no call or route passes on', async () => {
    const path = join(folder, 'proxy.jsonl');
    const { url, upstream } = await proxied([WRONG, RIGHT], { log: path });
    const headers = { 'X-Phaselock-Group': Buffer.from('Köln').toString('latin1'), 'x-phaselock-chat': '7' };
    await (await chat(url, {}, headers)).text();
    await (await fetch(`${url}/v1/models`, { headers })).text();
    await vi.waitUntil(async () => (await recordsIn(path)).length > 0, 120_000);
    expect(await recordsIn(path)).toMatchObject([{ group: 'Köln', chat: '7' }]);
    expect(upstream.requests.length).toBeGreaterThan(2);
    expect(JSON.stringify(upstream.requests.map((request) => request.headers))).not.toContain('x-phaselock');
  });

  it('are taken off a Request object, whose other headers stay', async () => {
    const upstream = await upstreamFor([RIGHT]);
    const init = {
      method: 'POST',
      headers: { 'x-phaselock-group': 'a', 'x-own': 'b' },
      body: JSON.stringify(CHAT),
    };
    for (const route of ['chat/completions', 'embeddings'])
      await (await guardFetch()(new Request(`${upstream.url}/${route}`, init))).text();
    const sent = upstream.requests.map(({ headers, raw }) => [
      headers['x-phaselock-group'],
      headers['x-own'],
      raw,
    ]);
    expect(sent).toEqual([0, 1].map(() => [undefined, 'b', init.body]));
  });
});

describe('check --log', () => {
  const messages = [
    { role: 'system', content: SYSTEM },
    { role: 'user', content: 'How long do I have to return an order?' },
  ];
  const rows = write(
    'rows.jsonl',
    jsonLines(
      {
        id: 'a',
        group: 'paid',
        time: '2026-03-04T12:00:00+01:00',
        messages,
        facts: ['We sell tents.'],
        reply: WRONG,
      },
      { group: { of: 'another kind' }, time: 17, messages, reply: RIGHT },
    ),
  );

  it('logs each reply with its group, time and scores, and prints what it would without', async () => {
    const path = join(folder, 'checked.jsonl');
    const logged = await phaselock(['check', rows, '--json', '--log', path]);
    expect(logged).toMatchObject({ status: 1, stdout: (await phaselock(['check', rows, '--json'])).stdout });
    const scored = { candidates: [{ scores: { relevance: expect.any(Number) } }] };
    expect(await recordsIn(path)).toMatchObject([
      {
        chat: 'a',
        group: 'paid',
        time: '2026-03-04T11:00:00.000Z',
        facts: ['We sell tents.'],
        trace: { local: { verdict: 'flag' } },
      },
      { chat: '2', trace: { mode: 'observe', verdict: 'pass', ...scored } },
    ]);
  });

  it('refuses to append to its own input', async () => {
    expect(await phaselock(['check', rows, '--log', rows])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('is not a line of a phaselock-trace log'),
    });
  });
});
