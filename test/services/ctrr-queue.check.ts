import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { start } from '../cli/run.ts';
import { parrotAnswer as answer, folder, newLog, played, recordsIn, SHOP } from '../lab/ctrr-run/scene.ts';
import { pause, type Received, startUpstream } from '../support/upstream.ts';

const KEYS = ['sk-first-4471', 'sk-second-9023'] as const;
const SOON = { timeout: 120_000 };

const probe = createServer();
await once(probe.listen(0, '127.0.0.1'), 'listening');
const { port } = probe.address() as AddressInfo;
await once(probe.close(), 'close');
const redis = ['--redis', `redis://127.0.0.1:${port}`];

const upstream = await startUpstream();
const children: ChildProcess[] = [];
const traffic: string[] = [];
let server: ChildProcess;
let client: Redis;
let monitor: Redis;

beforeAll(async () => {
  server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
    cwd: folder,
  });
  client = new Redis(port, '127.0.0.1', { maxRetriesPerRequest: null }).on('error', () => undefined);
  await Promise.all([once(server, 'spawn'), client.ping()]);
  monitor = (await client.monitor()).on('monitor', (_, words: string[]) => traffic.push(words.join(' ')));
});
afterEach(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL');
});
afterAll(async () => {
  for (const connection of [monitor, client]) connection.disconnect();
  server.kill();
  await upstream.close();
});

/** The built command line. Only a worker is given a key. */
function ctrr(words: string[], key?: string) {
  const child = start(['ctrr', ...words], { STUDY_KEY: key });
  const running = { child, said: '', exited: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      running.said += text;
    });
  }
  children.push(child);
  return running;
}

async function workersOn(file: string) {
  const workers = KEYS.map((key) => ctrr(['worker', file, ...redis], key));
  await expect
    .poll(() => workers.map(({ said }) => said), SOON)
    .toEqual(KEYS.map(() => expect.stringContaining('Working')));
  return workers;
}

function study(name: string, more: object = {}, limits: object = {}) {
  const options = {
    ...SHOP,
    models: [{ url: upstream.url, model: name, apiKeyEnv: 'STUDY_KEY', ...limits }],
    arms: ['bare' as const, 'prompt-only' as const],
    seeds: 6,
    concurrency: 1,
    ...more,
  };
  const [file, log] = [join(folder, `${name}.yaml`), newLog()];
  writeFileSync(file, JSON.stringify(options));
  return { options, file, log, run: () => ctrr(['run', file, '--log', log, '--no-report', ...redis]) };
}

const sentBy = (key: string): Received[] =>
  upstream.requests.filter(({ headers }) => headers.authorization?.endsWith(key));

it('gives the episodes of one process from two workers, one of which is killed in a trial', async () => {
  const { options, file, log, run } = study('killed');
  upstream.play(answer);
  vi.stubEnv('STUDY_KEY', 'sk-alone');
  const alone = await played(options);

  const [doomed, survivor] = await workersOn(file);
  const { until, resume } = pause();
  upstream.play(async (request) => {
    if (request === sentBy(KEYS[0])[14]) {
      doomed?.child.kill('SIGKILL');
      await doomed?.exited.then(resume);
    }
    // The survivor must not finish all before the other has begun.
    if (request === sentBy(KEYS[1])[5]) await until;
    return answer(request);
  });
  const coordinator = run();
  expect(await coordinator.exited, coordinator.said).toBe(0);

  const { episodes, calls } = recordsIn(log);
  expect(episodes).toHaveLength(alone.episodes.length);
  expect(episodes).toEqual(expect.arrayContaining(alone.episodes));
  // Only the call that was cut off is made again.
  expect([calls.length, upstream.requests.length]).toEqual([alone.calls.length, alone.calls.length + 1]);
  expect(sentBy(KEYS[0])).toHaveLength(15);

  survivor?.child.kill('SIGTERM');
  expect(await survivor?.exited).toBe(0);
  expect(traffic.join()).toContain('Returns are accepted');
  expect(traffic.join() + readFileSync(log, 'utf8')).not.toMatch(/sk-first|sk-second/);
  expect(await client.keys('phaselock-*')).toEqual([]);
});

it('holds all workers to one budget and one rate, and resumes when the run itself is killed', async () => {
  const limits = { requestsPerMinute: 3000 };
  const { file, log, run } = study('budget', { budget: { calls: 40 } }, limits);
  await workersOn(file);
  upstream.play(answer);
  const first = run();
  expect([await first.exited, upstream.requests.length]).toEqual([0, 40]);
  expect(first.said).toContain('The budget is spent');
  // Redis gave each call a slot of its own, 20 ms or more after the last.
  const slots = traffic.flatMap((line) => /^hset \S+ freeAt:budget (\d+)/i.exec(line)?.[1] ?? []).map(Number);
  expect(slots.filter((slot, index) => slot - (slots[index - 1] ?? 0) >= 20)).toHaveLength(40);

  study('budget', {}, limits);
  const second = run();
  await expect.poll(() => upstream.requests.length, SOON).toBeGreaterThan(60);
  second.child.kill('SIGKILL');
  await second.exited;
  expect(await run().exited).toBe(0);
  const { episodes, calls } = recordsIn(log);
  expect([episodes.length, calls.length, existsSync(`${log}.lock`)]).toEqual([
    12,
    upstream.requests.length,
    false,
  ]);
  expect(new Set(upstream.requests.map(({ raw }) => raw)).size).toBe(calls.length);
});

it("stops the run when a worker's model fails, and keeps the provider's words out of Redis", async () => {
  const { file, run } = study('refused');
  const workers = await workersOn(file);
  upstream.play([{ status: 400, body: JSON.stringify({ error: { message: 'No such deployment' } }) }]);
  const coordinator = run();
  expect([await coordinator.exited, await Promise.race(workers.map(({ exited }) => exited))]).toEqual([3, 3]);
  expect(coordinator.said).toContain('A worker failed');
  expect(workers.map(({ said }) => said).join()).toContain('No such deployment');
  expect(traffic.join()).not.toContain('No such deployment');
});
