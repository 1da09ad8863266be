import type { Inference } from '../models/inference.ts';
import { dot, mean } from '../stats/vector.ts';
import type { Measures } from './measures.ts';

/** These give 496 pairs, enough for a mean, and bound what a long text costs. */
const MOST_SENTENCES = 32;

/** The mean cosine distance between a text's sentences, taken evenly from all of it. Null below two. */
export async function dispersionMeasures(
  sentences: readonly string[],
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Measures> {
  if (sentences.length < 2) return { meanDistance: null };
  const stride = Math.ceil(sentences.length / MOST_SENTENCES);
  const vectors = await inference.embed(
    sentences.filter((_, index) => index % stride === 0),
    signal,
  );
  const distances = vectors.flatMap((left, index) =>
    vectors.slice(index + 1).map((right) => 1 - dot(left, right)),
  );
  return { meanDistance: mean(distances) };
}
