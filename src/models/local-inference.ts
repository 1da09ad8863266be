import { log } from '../log.ts';
import { cachedQueue } from './cached-queue.ts';
import { prepareChecker } from './checker/prepare.ts';
import { prepareEncoder } from './encoder.ts';
import type { Inference, Logits, Pair } from './inference.ts';
import { Lazy } from './lazy.ts';
import { ModelThread } from './model-thread.ts';
import { type ModelOptions, type ModelSettings, modelSettings } from './options.ts';
import { NATIVE_HINT } from './runtime.ts';
import type { OnProgress, Progress, Store } from './store.ts';
import { Turns } from './turns.ts';

export { type ModelOptions, modelOptionsSchema } from './options.ts';
export type { OnProgress, Progress } from './store.ts';

export interface LocalInference extends Inference {
  /** Stops any download, and frees the models once calls under way end. A later call loads them again. */
  close(): Promise<void>;
}

const shared = new Map<string, { inference: LocalInference; listeners: Set<OnProgress> }>();
let warnedOfWasm = false;

/** The checker and the encoder, loaded on first use and shared by all callers with the same options. */
export function localInference(options: ModelOptions = {}, onProgress?: OnProgress): LocalInference {
  return sharedInference(modelSettings(options), true, onProgress);
}

/** The encoder alone. The checker, many times its size, is neither downloaded nor loaded. */
export function localEmbedding(options: ModelOptions, onProgress?: OnProgress): Inference['embed'] {
  return sharedInference(modelSettings(options), false, onProgress).embed;
}

function sharedInference(settings: ModelSettings, checks: boolean, onProgress?: OnProgress): LocalInference {
  const key = JSON.stringify([settings, checks]);
  let entry = shared.get(key);
  if (!entry) {
    const listeners = new Set<OnProgress>();
    const report = (progress: Progress) => {
      for (const listener of listeners) listener(progress);
    };
    entry = { inference: createInference(settings, checks, report), listeners };
    shared.set(key, entry);
  }
  if (onProgress) entry.listeners.add(onProgress);
  return entry.inference;
}

function createInference(settings: ModelSettings, checks: boolean, onProgress: OnProgress): LocalInference {
  const turns = new Turns();
  const thread = new Lazy((signal) =>
    startThread(settings, checks, { cacheDir: settings.cacheDir, onProgress, signal }),
  );
  const requests = new Set<Promise<unknown>>();

  function tracked<T>(request: Promise<T>): Promise<T> {
    requests.add(request);
    return request.finally(() => requests.delete(request));
  }

  async function onThread<T>(work: (running: ModelThread) => Promise<T>): Promise<T> {
    const running = await thread.get();
    try {
      return await work(running);
    } catch (error) {
      if (running.alive) throw error;
      log().warn("The models' thread stopped, and is being started again.");
      await thread.take();
      return work(await thread.get());
    }
  }

  const classify = cachedQueue<Pair, Logits>({
    turns,
    perTurn: 1,
    cacheSize: 20_000,
    compute: (pairs) => onThread((running) => running.call('classify', pairs)),
  });
  const embed = cachedQueue<string, Float32Array>({
    turns,
    // About as long as one pair takes.
    perTurn: 24,
    cacheSize: 20_000,
    compute: (texts) => onThread((running) => running.call('embed', texts)),
  });

  return {
    async ready() {
      await thread.get();
    },
    classify(pairs, signal) {
      // Any other fields of the caller's objects would spoil the cache key.
      const plain = pairs.map(({ premise, hypothesis }) => ({ premise, hypothesis }));
      return tracked(classify(plain, signal));
    },
    embed: (texts, signal) => tracked(embed(texts, signal)),
    async close() {
      thread.cancel();
      await Promise.allSettled(requests);
      await turns.run(async () => (await thread.take())?.close());
    },
  };
}

async function startThread(settings: ModelSettings, checks: boolean, store: Store): Promise<ModelThread> {
  const checker = checks ? await prepareChecker(settings, store) : undefined;
  const encoder = await prepareEncoder(settings, store);
  const thread = new ModelThread();
  try {
    const kind = await thread.call('load', {
      checker,
      encoder,
      runtime: settings.runtime,
      threads: settings.threads,
    });
    if (kind === 'wasm' && settings.runtime === 'auto' && !warnedOfWasm) {
      warnedOfWasm = true;
      log().warn(`The local models run on WebAssembly, which is several times slower. ${NATIVE_HINT}`);
    }
    return thread;
  } catch (error) {
    await thread.close();
    throw error;
  }
}
