import { z } from 'zod';
import type { Inference } from '../models/inference.ts';
import { parseWith } from '../read-yaml.ts';
import { unit, weightedSum } from '../stats/vector.ts';
import { refuse } from './validate.ts';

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

function meaningOf(passages: readonly Passage[]): number[] | null {
  return unit(
    weightedSum(
      passages.map(({ vector }) => vector),
      passages.map(({ length }) => length),
    ),
  );
}

/** What a text of any length means, as a unit vector; null for an empty text. */
export async function encode(
  text: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<number[] | null> {
  return meaningOf(await encodePassages(text, inference, signal));
}

/** As `encode`, for many texts in one call to the embedder. An empty text is refused. */
export async function encodeAll(
  texts: readonly string[],
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<number[][]> {
  const cut = parseWith(z.array(z.string()), texts, 'texts').map(
    (text, index) => text.match(PASSAGE) ?? refuse(`texts[${index}] is empty; leave it out.`),
  );
  const vectors = await inference.embed(cut.flat(), signal);
  let next = 0;
  return cut.map(
    (passages, index) =>
      meaningOf(passages.map(({ length }) => ({ vector: vectors[next++] as Float32Array, length }))) ??
      refuse(`The passages of texts[${index}] cancel out; leave it out.`),
  );
}
