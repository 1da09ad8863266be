import { AsyncLocalStorage } from 'node:async_hooks';
import { type Archetype, prototypeArchetype } from '../experience/archetype.ts';
import { encode } from '../experience/encode.ts';
import type { Inference } from '../models/inference.ts';

/** Given what the user has just asked. An empty text leaves the archetype as it is. */
type ContextFor = (request: string) => Promise<string>;

// Held by the async context, so that it reaches the guard through any adapter and no chat text can set it.
const context = new AsyncLocalStorage<ContextFor>();

/** Turns begun by `work` lean their conditional archetype towards a text. It is no source for the check. */
export function withArchetypeContext<T>(contextFor: ContextFor, work: () => T): T {
  return context.run(contextFor, work);
}

/** Two parts the archetype and one part the turn's context, if it has any. */
export async function leaningOnContext(
  archetype: Archetype | null,
  request: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Archetype | null> {
  const text = await context.getStore()?.(request);
  if (!text) return archetype;
  const centre = archetype?.centre ?? null;
  return prototypeArchetype([centre, centre, await encode(text, inference, signal)]);
}
