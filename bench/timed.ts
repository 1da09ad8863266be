import { setTimeout as sleep } from 'node:timers/promises';

/** An engine's threads spin for a moment after its work, and would slow whatever is timed next. */
const REST_MS = 50;

export async function timed<Result>(work: () => Promise<Result>): Promise<{ ms: number; result: Result }> {
  await sleep(REST_MS);
  const started = performance.now();
  const result = await work();
  return { ms: performance.now() - started, result };
}
