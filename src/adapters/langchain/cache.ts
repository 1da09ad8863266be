import { createHash } from 'node:crypto';
import type { BaseCache } from '@langchain/core/caches';
import type { Generation } from '@langchain/core/outputs';
import type { Settings } from '../../guard/options.ts';
import { overriding, valueAt } from './objects.ts';

/**
 * A model's cache as its guarded form uses it. A hit skips the check, so it must be a reply that passed under the same
 * settings: never one of the bare model's, and never the fallback of a bad moment.
 */
export function guardedCache(cache: BaseCache, settings: Settings): BaseCache {
  if (settings.mode === 'observe') return cache;
  const suffix = `,phaselock:${createHash('sha256').update(JSON.stringify(settings)).digest('hex')}`;
  const passed = (generation: Generation): boolean =>
    valueAt(generation, 'message', 'response_metadata', 'phaselock', 'verdict') === 'pass';
  return overriding(cache, {
    lookup: (prompt: string, key: string) => cache.lookup(prompt, key + suffix),
    async update(prompt: string, key: string, generations: Generation[]) {
      if (generations.every(passed)) await cache.update(prompt, key + suffix, generations);
    },
  });
}
