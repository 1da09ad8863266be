import type { Worker } from 'node:worker_threads';
import { expect, it, onTestFinished, vi } from 'vitest';
import { localInference } from '../../src/models/local-inference.ts';
import { runScript, temporaryFolder, tinyOptions } from './fixtures.ts';

const tiny = await tinyOptions();

/** Makes the next `count` threads die when they are given a text to embed. */
function crashThreads(count: number) {
  let left = count;
  const sabotage = (worker: Worker) => {
    if (left-- <= 0) return;
    const post = worker.postMessage.bind(worker);
    vi.spyOn(worker, 'postMessage').mockImplementation((call) =>
      call.name === 'embed' ? void worker.terminate() : post(call),
    );
  };
  process.on('worker', sabotage);
  const inference = localInference({ ...tiny, cacheDir: temporaryFolder() });
  onTestFinished(async () => {
    process.off('worker', sabotage);
    await inference.close();
  });
  return inference;
}

it('retries work on a new thread after a crash', async () => {
  expect(await crashThreads(1).embed(['text'])).toHaveLength(1);
});

it('gives up after a second crash, and serves the next call', async () => {
  const inference = crashThreads(2);
  await expect(inference.embed(['text'])).rejects.toThrow(/thread stopped/);
  expect(await inference.embed(['text'])).toHaveLength(1);
});

it('finishes calls under way before closing, and loads again after', async () => {
  const inference = localInference(tiny);
  await inference.ready();
  const pending = inference.embed(Array.from({ length: 60 }, (_, at) => `line ${at}`));
  await inference.close();
  expect(await Promise.race([pending, 'unfinished'])).toHaveLength(60);
  expect(await inference.embed(['again'])).toHaveLength(1);
  await inference.close();
});

it.each(['./src/models/local-inference.ts', './dist/models/local-inference.js'])(
  'runs from %s, and lets the process end without a close',
  async (entry) => {
    const { stdout } = await runScript(`
      const { localInference } = await import('${entry}');
      const [vector] = await localInference(${JSON.stringify(tiny)}).embed(['text']);
      console.log(JSON.stringify(vector.length));`);
    expect(stdout).toBe('384\n');
  },
);

it('keeps the exit status when the process exits during a run', async () => {
  const exiting = runScript(`
    const { localInference } = await import('./src/models/local-inference.ts');
    const inference = localInference(${JSON.stringify(tiny)});
    await inference.ready();
    inference.embed(Array.from({ length: 500 }, (_, at) => at + ' word'.repeat(250)));
    setTimeout(() => process.exit(7), 100);`);
  await expect(exiting).rejects.toMatchObject({ code: 7, stderr: '' });
});
