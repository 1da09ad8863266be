import type { Inference } from '../models/inference.ts';
import { centroid, dot, softmax, unit, type Vector, weightedSum } from '../stats/vector.ts';
import { encode, encodePassages } from './encode.ts';

/** What a reply should mean. */
export interface Archetype {
  /** Of unit length, in the embedder's space. */
  readonly centre: readonly number[];
}

export interface Situation {
  readonly system: string;
  readonly request: string;
}

/** A passage whose cosine to the request is higher by this much counts e times as much. */
const ATTENTION_TEMPERATURE = 0.05;

/** The mean direction of encoded examples; null if there are none, or if they cancel out. */
export function prototypeArchetype(examples: readonly (Vector | null)[]): Archetype | null {
  const centre = unit(centroid(examples.filter((example) => example !== null)));
  return centre && { centre };
}

/**
 * Halfway between the request and the system prompt; null if both are empty. The whole prompt is read,
 * but passages count by their bearing on the request: the plain mean of a long prompt says little.
 */
export async function conditionalArchetype(
  { system, request }: Situation,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Archetype | null> {
  const [asked, passages] = await Promise.all([
    encode(request, inference, signal),
    encodePassages(system, inference, signal),
  ]);
  const vectors = passages.map(({ vector }) => vector);
  const attention = softmax(
    vectors.map((vector) => (asked ? dot(vector, asked) / ATTENTION_TEMPERATURE : 0)),
  );
  return prototypeArchetype([asked, unit(weightedSum(vectors, attention))]);
}
