import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { z } from 'zod';
import { packageFile } from '../../package-file.ts';
import { parseWith } from '../../read-yaml.ts';
import type * as Calls from './worker.ts';

export interface ThreadOptions {
  /** By default one for each core, up to 8. No result depends on it. */
  readonly threads?: number | undefined;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A run takes milliseconds, so further threads would cost more to start than they save. */
const MOST_DEFAULT_THREADS = 8;
const threadsSchema = z.int().min(1).max(256).optional();

/** From source a thread needs tsx, whose hooks it does not inherit. */
function workerUrl(): string {
  if (!import.meta.url.endsWith('.ts')) return new URL('worker.js', import.meta.url).href;
  const tsx = JSON.stringify(pathToFileURL(packageFile('node_modules/tsx/dist/esm/api/index.mjs')));
  const entry = JSON.stringify(new URL('worker.ts', import.meta.url));
  const code = `(await import(${tsx})).register(); export default await import(${entry});`;
  return `data:text/javascript,${encodeURIComponent(code)}`;
}

/** Gives the jobs' results in the jobs' order. */
export async function* acrossThreads<Name extends keyof typeof Calls>(
  name: Name,
  jobs: readonly Parameters<(typeof Calls)[Name]>[0][],
  { threads, onProgress }: ThreadOptions,
): AsyncGenerator<ReturnType<(typeof Calls)[Name]>> {
  const wanted =
    parseWith(threadsSchema, threads, 'threads') ?? Math.min(availableParallelism(), MOST_DEFAULT_THREADS);
  const count = Math.max(1, Math.min(wanted, jobs.length));
  // The host's flags, such as --input-type, are not meant for these threads.
  const pool = new Tinypool({
    filename: workerUrl(),
    name,
    minThreads: count,
    maxThreads: count,
    execArgv: [],
  });
  const queued: Promise<ReturnType<(typeof Calls)[Name]>>[] = [];
  try {
    for (let done = 0; done < jobs.length; done++) {
      // Only a few run ahead, so that results do not pile up behind a slow reader.
      for (const job of jobs.slice(done + queued.length, done + 4 * count)) {
        const result = pool.run(job);
        result.catch(() => undefined);
        queued.push(result);
      }
      yield await (queued.shift() as (typeof queued)[number]);
      onProgress?.(done + 1, jobs.length);
    }
  } finally {
    await Promise.allSettled(queued);
    await pool.destroy();
  }
}
