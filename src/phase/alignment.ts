import type { Inference } from '../models/inference.ts';
import { centroid, cosine, unit, type Vector } from '../stats/vector.ts';
import { shippedBackground, standardise } from './background.ts';
import { features } from './features.ts';

/** A text's φ, standardised against the shipped background; null for an empty text. */
export async function phaseVector(
  text: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<number[] | null> {
  const raw = await features(text, inference, signal);
  return raw && standardise(raw, shippedBackground());
}

/** G, the mean φ of a voice's texts. Null if there are none, or if they average to the background. */
export function signature(vectors: readonly (Vector | null)[]): number[] | null {
  const centre = centroid(vectors.filter((vector) => vector !== null));
  return unit(centre) && centre;
}

/** P in [−1, 1], the cosine of φ and G. Null if either is missing or has no direction. */
export function phaseAlignment(vector: Vector | null, voice: Vector | null): number | null {
  return vector && voice && cosine(vector, voice);
}
