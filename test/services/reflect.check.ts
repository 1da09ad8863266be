import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { customEncoder } from '../../src/experience/encoders/encoder.ts';
import { openReflections, type Reflections } from '../../src/reflect/index.ts';
import { scene } from '../adapters/openai/scene.ts';
import { phaselock, scratch, start } from '../cli/run.ts';
import { KEY, MODEL } from '../conformance/driver.ts';
import { dayOf, filesHolding, PLAIN, SECRET, tracesOf } from '../reflect/days.ts';
import { startPostgres } from './postgres.ts';

const folder = join(scratch().folder, 'store');
let server: Awaited<ReturnType<typeof startPostgres>>;
let store: Reflections;
let admin: pg.Client;

beforeAll(async () => {
  server = await startPostgres();
  admin = new pg.Client(server.url);
  await admin.connect();
});
afterAll(async () => {
  await Promise.all([store?.close(), admin.end()]);
  await server.stop();
});

const adding = (data: string, user: string, day: number): string[] => [
  ...['reflect', 'add', '--data', data, '--user', user, '--date', dayOf(day), '--json'],
  ...Object.entries(PLAIN).flatMap(([key, text]) => [`--${key}`, text]),
];

it('loses nothing to twenty writers at once, who also race to make the tables', async () => {
  const writers = await Promise.all(Array.from({ length: 20 }, () => openReflections({ data: server.url })));
  store = await openReflections({ data: server.url });
  await store.add('first', PLAIN);
  const results = await Promise.all(
    writers.map(async (writer, at) => {
      const { head } = await writer.add('shared', { ...PLAIN, date: dayOf(at + 1) });
      const rival = writer.add('contested', { ...PLAIN, intent: `Walk ${at} miles.`, date: dayOf(1) });
      const [{ status }] = await Promise.allSettled([rival]);
      await writer.close();
      return { head, status };
    }),
  );
  for (const { head } of results)
    expect(await store.verify('shared', head)).toMatchObject({ ok: true, entries: 20 });
  expect((await store.export('shared')).state?.profile?.days).toBe(20);
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect(await store.verifyAll()).toMatchObject({ ok: true, entries: 22 });
  const column = "SELECT atttypmod FROM pg_attribute WHERE attname = 'worldview_embedding'";
  expect((await admin.query(column)).rows).toEqual([{ atttypmod: 384 }]);
});

it('sizes its vectors to another encoder, and learns to read with it', async () => {
  await admin.query('CREATE DATABASE narrow');
  const letters = customEncoder('letters', async (texts) =>
    texts.map((text) => [...'etaoinsh'].map((letter) => text.split(letter).length)),
  );
  const narrow = await openReflections({ data: server.url.replace(/postgres$/, 'narrow'), encoder: letters });
  onTestFinished(() => narrow.close());
  expect((await narrow.add('ann', PLAIN)).clarity).toBeGreaterThan(0);
  expect(JSON.parse((await narrow.export('ann')).entries[0]?.worldview_embedding ?? '')).toHaveLength(8);
});

it('makes a folder whose making was killed, and lets writers take turns at it', async () => {
  const killed = start(adding(folder, 'turns', 1));
  await vi.waitUntil(() => existsSync(join(folder, 'phaselock-unfinished', 'base')), {
    timeout: 120_000,
    interval: 5,
  });
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  // A command's own wait could run out on a busy machine.
  const takeTurn = async (day: number): Promise<void> => {
    const writer = await openReflections({ data: folder, waitMs: 300_000 });
    await writer.add('turns', { ...PLAIN, date: dayOf(day) }).finally(() => writer.close());
  };
  await Promise.all([1, 2].map(takeTurn));
  const { stdout } = await phaselock(['reflect', 'verify', '--data', folder, '--user', 'turns', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, entries: 2 });
});

it.each(['folder', 'server'])('loses no acknowledged entry when a writer to a %s is killed', async (kind) => {
  const data = kind === 'folder' ? folder : server.url;
  const code = `const store = await (await import('phaselock/reflect')).openReflections({ data: process.argv[1] });
    for (let year = Number(process.argv[2]); ; year++)
      console.log((await store.add('killed-writer', { ...${JSON.stringify(SECRET)}, date: year + '-01-01' })).date);`;
  const acknowledged: string[] = [];
  for (const [round, delayMs] of [3, 11, 29].entries()) {
    const writer = spawn(process.execPath, ['--input-type=module', '-e', code, data, `${2 + round}000`]);
    onTestFinished(() => void writer.kill('SIGKILL'));
    for await (const date of createInterface({ input: writer.stdout })) {
      if (acknowledged.push(date) % 5 === 0) void sleep(delayMs).then(() => writer.kill('SIGKILL'));
    }
  }
  const reopened = await openReflections({ data });
  onTestFinished(() => reopened.close());
  const found = await reopened.export('killed-writer');
  expect(acknowledged.length).toBeGreaterThanOrEqual(15);
  expect(found.entries.map((row) => row.reflection_date)).toEqual(expect.arrayContaining(acknowledged));
  expect((await reopened.verifyAll()).ok).toBe(true);

  // Kills leave half-written rows and log records, which must go too.
  await reopened.forget('killed-writer');
  expect(
    filesHolding(kind === 'folder' ? folder : join(server.folder, 'base'), tracesOf(found)).flat(),
  ).toEqual([]);
});

it("forgets a user from all the server's files but its log, and says so if a reader is in the way", async () => {
  await store.add('wilhelmina-7', SECRET);
  const traces = tracesOf(await store.export('wilhelmina-7'));
  await admin.query('ANALYZE; CHECKPOINT');
  for (const files of filesHolding(join(server.folder, 'base'), traces)) expect(files).not.toEqual([]);

  const hasty = await openReflections({ data: server.url, waitMs: 1000 });
  onTestFinished(() => hasty.close());
  await admin.query('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1');
  await expect(hasty.forget('wilhelmina-7')).rejects.toThrow('an older transaction is still open');
  await admin.query('COMMIT');

  expect((await store.forget('wilhelmina-7')).remains).toContain('write-ahead log');
  await admin.query('CHECKPOINT');
  const places = filesHolding(server.folder, traces)
    .flat()
    .map((file) => relative(server.folder, join(file, '..')));
  expect(new Set(places)).toEqual(new Set(['pg_wal']));
  expect((await store.verifyAll()).ok).toBe(true);
});

it('outlives the loss of its connections, and names no password when it is refused', async () => {
  await admin.query(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'tester' AND backend_type = 'client backend' AND pid <> pg_backend_pid()",
  );
  await vi.waitFor(() => store.verify('shared'));
  const refused = await phaselock([
    'reflect',
    'verify',
    '--data',
    server.url.replace('tester', 'nobody:hunter2'),
  ]);
  expect(refused).toMatchObject({ status: 3, stderr: expect.stringContaining('does not exist') });
  expect(refused.stderr).not.toContain('hunter2');
});

it('does not verify an edited row', async () => {
  await admin.query("UPDATE daily_reflections SET accepted = false WHERE user_id = 'first'");
  expect((await phaselock(['reflect', 'verify', '--data', server.url, '--user', 'first'])).status).toBe(1);
});

it('the example asks the questions in its chat, and then gives the model the answers', async () => {
  const { upstream } = await scene(['That sounds like a good plan.']);
  const env = { ...process.env, OPENAI_BASE_URL: upstream.url, OPENAI_API_KEY: KEY, OPENAI_MODEL: MODEL };
  const running = promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'examples/companion.ts', server.url, 'ann'],
    { env },
  );
  running.child.stdin?.end(['yes', ...Object.values(PLAIN), ''].join('\n'));
  expect((await running).stdout).toMatch(
    /world today\?\n.*feeling\?\n.*tomorrow\?\nThat sounds like a good plan.\n$/,
  );
  expect(upstream.requests[0]?.raw).toContain(`I wrote ‘${PLAIN.worldview}’`);
});
