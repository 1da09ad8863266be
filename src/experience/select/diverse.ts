import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { dot, unit, type Vector } from '../../stats/vector.ts';
import { zeros } from '../numeric.ts';
import { checkVectors, refuse } from '../validate.ts';
import { placesFor } from './best.ts';

/** A candidate with less of its own than this lies in the span of those chosen. */
const LEAST_NOVELTY = 1e-12;

const mmrSchema = z.strictObject({ lambda: z.number().min(0).max(1).default(0.7) });
const dppSchema = z.strictObject({ beta: z.number().nonnegative().default(5) });

function directionsOf(vectors: readonly Vector[], scores: Vector): number[][] {
  const size = checkVectors(vectors, 'vectors');
  if (vectors.length !== scores.length)
    refuse(`There are ${scores.length} scores for ${vectors.length} vectors.`);
  return vectors.map((vector) => unit(vector) ?? zeros(size));
}

/** Takes the candidate of the greatest gain, k times. Ties go to the higher score, then to the earliest. */
function greedily(
  scores: Vector,
  k: number,
  gain: (index: number) => number,
  took: (index: number) => void,
): number[] {
  const left = new Set(scores.keys());
  return Array.from({ length: placesFor(scores, k) }, () => {
    const { index } = [...left]
      .map((index) => ({ index, gain: gain(index), score: scores[index] as number }))
      .reduce((best, next) => ((next.gain - best.gain || next.score - best.score) > 0 ? next : best));
    left.delete(index);
    took(index);
    return index;
  });
}

/** Maximal marginal relevance: λ · score − (1 − λ) · the greatest cosine to one already chosen. */
export function mmr(
  scores: Vector,
  vectors: readonly Vector[],
  k: number,
  options: z.input<typeof mmrSchema> = {},
): number[] {
  const { lambda } = parseWith(mmrSchema, options, 'mmr');
  const directions = directionsOf(vectors, scores);
  let likeness = directions.map(() => -1);
  return greedily(
    scores,
    k,
    (index) => lambda * (scores[index] as number) - (1 - lambda) * (likeness[index] as number),
    (taken) => {
      likeness = directions.map((direction, index) =>
        Math.max(likeness[index] as number, dot(direction, directions[taken] as number[])),
      );
    },
  );
}

/**
 * The greedy mode of a determinantal point process with Lᵢⱼ = qᵢqⱼ(1 + cosᵢⱼ) / 2 and q = exp(β · score), by
 * incremental Cholesky (Chen, Zhang and Zhou). With a plain cosine, opposites would count as duplicates.
 */
export function dpp(
  scores: Vector,
  vectors: readonly Vector[],
  k: number,
  options: z.input<typeof dppSchema> = {},
): number[] {
  const { beta } = parseWith(dppSchema, options, 'dpp');
  const items = directionsOf(vectors, scores).map((direction) => ({
    direction,
    factors: [] as number[],
    novelty: 1,
  }));
  type Item = (typeof items)[number];
  return greedily(
    scores,
    k,
    (index) => {
      const { novelty } = items[index] as Item;
      return novelty < LEAST_NOVELTY ? -Infinity : 2 * beta * (scores[index] as number) + Math.log(novelty);
    },
    (index) => {
      const taken = structuredClone(items[index] as Item);
      if (taken.novelty < LEAST_NOVELTY) return;
      for (const item of items) {
        const likeness = (1 + dot(item.direction, taken.direction)) / 2;
        const factor = (likeness - dot(item.factors, taken.factors)) / Math.sqrt(taken.novelty);
        item.factors.push(factor);
        item.novelty -= factor ** 2;
      }
    },
  );
}
