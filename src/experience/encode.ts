import type { Inference } from '../models/inference.ts';
import { unit, weightedSum } from '../stats/vector.ts';

// The embedder reads only the start of a long input, so text is cut into passages that fit even at a
// token a character: at the end of a line or sentence, else at a space, else anywhere.
const PASSAGE = /\S.{0,239}(?:$|(?=\n)|(?<=[.!?])(?=\s))|\S.{0,239}(?=\s)|\S.{0,239}/gsu;

export interface Passage {
  readonly vector: Float32Array;
  /** In UTF-16 units. */
  readonly length: number;
}

/** The embeddings of passages that together cover the text. */
export async function encodePassages(
  text: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Passage[]> {
  const passages = text.match(PASSAGE) ?? [];
  const vectors = await inference.embed(passages, signal);
  return vectors.map((vector, index) => ({ vector, length: passages[index]?.length ?? 0 }));
}

/** What a text of any length means, as a unit vector; null for an empty text. */
export async function encode(
  text: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<number[] | null> {
  const passages = await encodePassages(text, inference, signal);
  return unit(
    weightedSum(
      passages.map(({ vector }) => vector),
      passages.map(({ length }) => length),
    ),
  );
}
