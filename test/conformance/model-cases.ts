import { once } from 'node:events';
import { createWriteStream, type WriteStream } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { Writable } from 'node:stream';
import type { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished, vi } from 'vitest';
import { cacheDirectory } from '../../src/models/cache.ts';
import { prepareChecker } from '../../src/models/checker/prepare.ts';
import { prepareEncoder } from '../../src/models/encoder.ts';
import { localInference } from '../../src/models/local-inference.ts';
import { modelSettings } from '../../src/models/options.ts';
import { startUpstream } from '../support/upstream.ts';
import { FALLBACK, RIGHT, type Setting, scene } from './fixtures.ts';

const workers: Worker[] = [];
process.on('worker', (worker) => workers.push(worker));

let unseenDays = 100;

/** A cache of links to the real one, but for a damaged `config.json`, and a hub that has that one file. */
async function damagedCache() {
  const real = { cacheDir: cacheDirectory() };
  const { adapter: _, ...checker } = await prepareChecker(modelSettings({}), real);
  const encoder = await prepareEncoder(modelSettings({}), real);
  const cacheDir = await mkdtemp(join(tmpdir(), 'phaselock-cache-'));
  const moved = (path: string): string => join(cacheDir, relative(real.cacheDir, path));
  for (const path of [...Object.values(checker), ...Object.values(encoder)]) {
    await mkdir(dirname(moved(path)), { recursive: true });
    await cp(`${path}.stamp`, moved(`${path}.stamp`));
    await (path === checker.config ? writeFile(moved(path), '{"hidden_si') : symlink(path, moved(path)));
  }
  const hub = await startUpstream([{ status: 200, body: await readFile(checker.config) }]);
  vi.stubEnv('HF_ENDPOINT', hub.url);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await localInference({ cacheDir }).close();
    await hub.close();
    await rm(cacheDir, { recursive: true });
  });
  return { models: { cacheDir }, hub };
}

function fillDisk(): void {
  const full = Object.assign(new Error('ENOSPC: no space left on device'), {
    code: 'ENOSPC',
    syscall: 'write',
  });
  vi.mocked(createWriteStream).mockImplementation(
    () => new Writable({ write: (_chunk, _encoding, done) => done(full) }) as WriteStream,
  );
  onTestFinished(() => void vi.mocked(createWriteStream).mockReset());
}

export function modelCases(setting: Setting): void {
  it('restarts an inference worker that has died, and checks the reply', async () => {
    await localInference().ready();
    await Promise.all(workers.splice(0).map((worker) => worker.terminate()));
    const restarted = once(process, 'worker');
    // No earlier case has said this, so no cached result can stand in for the worker.
    const wrong = RIGHT.replace('30', String(++unseenDays));
    const { ask } = await scene(setting, [wrong, RIGHT], { judge: false });
    expect(await ask()).toMatchObject({ text: RIGHT, verdict: 'pass' });
    await restarted;
  });

  it('mends a damaged model cache, and checks the reply', async () => {
    const { models, hub } = await damagedCache();
    const { ask } = await scene(setting, [RIGHT], { models, judge: false });
    expect(await ask()).toMatchObject({ text: RIGHT, verdict: 'pass' });
    expect(hub.requests.map(({ path }) => path.split('/').at(-1))).toEqual(['config.json']);
  });

  it('marks or withholds replies as unchecked while a full disk keeps the models from loading', async () => {
    const { models } = await damagedCache();
    fillDisk();
    const open = await scene(setting, [RIGHT], { models, judge: false });
    expect(await open.ask()).toMatchObject({ text: RIGHT, verdict: 'unchecked' });
    const options = { models, judge: false, onUnchecked: 'withhold', fallback: FALLBACK } as const;
    const closed = await scene(setting, [RIGHT], options);
    expect(await closed.ask()).toMatchObject({ text: FALLBACK, verdict: 'unchecked' });
  });
}
