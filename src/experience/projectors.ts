import { cosine, type Vector } from '../stats/vector.ts';
import { argmax } from './select/best.ts';
import type { Awaitable } from './select/scored.ts';
import { type Transform, transformer } from './transform.ts';
import { checkColumns, checkVector } from './validate.ts';

/** Turns selected experiences, best first, into outputs in the same order. */
export type Projector<In, Out> = (selected: readonly In[]) => Promise<Out[]>;

export async function identityProjector<T>(selected: readonly T[]): Promise<T[]> {
  return [...selected];
}

/** Renders each experience with any function, such as a call to a language model. */
export function decoderProjector<In, Out>(decode: (experience: In) => Awaitable<Out>): Projector<In, Out> {
  return async (selected) => Promise.all(selected.map((experience) => decode(experience)));
}

export function transformProjector(transform: Transform): Projector<Vector, number[]> {
  return decoderProjector(transformer(transform));
}

/** Decodes a vector to the output of the entry that is nearest by cosine. */
export function nearestProjector<Out>(
  entries: readonly { readonly vector: Vector; readonly output: Out }[],
): Projector<Vector, Out> {
  const size = checkColumns(entries, 'entries', ['vector']);
  return decoderProjector((x) => {
    checkVector(x, 'The experience', size);
    return entries[argmax(entries.map(({ vector }) => cosine(x, vector) ?? 0))]?.output as Out;
  });
}

/** Drops what `allows` refuses. If nothing is left it gives the fallback, or with none an empty list. */
export function filterProjector<T>(
  allows: (experience: T) => Awaitable<boolean>,
  fallback?: T,
): Projector<T, T> {
  return async (selected) => {
    const verdicts = await decoderProjector(allows)(selected);
    const kept = selected.filter((_, index) => verdicts[index]);
    return kept.length > 0 || fallback === undefined ? kept : [fallback];
  };
}
