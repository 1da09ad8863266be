import { createGuard } from '../../guard/guard.ts';
import type { GuardOptions } from '../../guard/options.ts';
import { guardedFetch } from './guarded-fetch.ts';
import type { Fetch } from './upstream.ts';

export type GuardFetchOptions = GuardOptions & {
  /** Reaches the provider. Defaults to the global `fetch`. */
  readonly fetch?: Fetch | undefined;
};

/** A `fetch` for `new OpenAI({ fetch })`, or for any client of Chat Completions or Responses. */
export function guardFetch({ fetch: given, ...options }: GuardFetchOptions = {}): Fetch {
  // The global is looked up at each call, since tracing libraries replace it.
  return guardedFetch(createGuard(options), given ?? ((input, init) => fetch(input, init)));
}
