import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Turns } from './turns.ts';

export interface QueueOptions<Input, Output> {
  readonly turns: Turns;
  /** How many inputs a request may have computed before the next request has its turn. */
  readonly perTurn: number;
  readonly cacheSize: number;
  readonly compute: (inputs: Input[]) => Promise<Output[]>;
}

/**
 * A request waits for only one turn at a time, so concurrent requests go round in a ring. The cache is
 * read again at each turn, so that requests for the same input share one computation.
 */
export function cachedQueue<Input, Output extends object>(options: QueueOptions<Input, Output>) {
  const cache = new LRUCache<string, Output>({ max: options.cacheSize });

  return async (inputs: readonly Input[], signal?: AbortSignal): Promise<Output[]> => {
    signal?.throwIfAborted();
    // A digest as the key keeps no chat text in memory.
    const keyed = inputs.map((input) => [digest(input), input] as const);
    const outputs = new Map<string, Output>();
    const isMissing = ([key]: readonly [string, Input]) => {
      const output = cache.get(key);
      if (output) outputs.set(key, output);
      return !output;
    };
    const waiting = [...new Map(keyed)].filter(isMissing);
    for (let at = 0; at < waiting.length; at += options.perTurn) {
      await options.turns.run(async () => {
        const batch = waiting.slice(at, at + options.perTurn).filter(isMissing);
        if (batch.length === 0) return;
        const computed = await options.compute(batch.map(([, input]) => input));
        for (const [index, [key]] of batch.entries()) {
          cache.set(key, computed[index]);
          outputs.set(key, computed[index] as Output);
        }
      }, signal);
    }
    // Copies, so that a caller who changes a result does not change the cache.
    return keyed.map(([key]) => structuredClone(outputs.get(key) as Output));
  };
}

function digest(input: unknown): string {
  return createHash('sha256').update(JSON.stringify(input)).digest('base64');
}
