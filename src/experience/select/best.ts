import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import type { Vector } from '../../stats/vector.ts';
import { checkVector } from '../validate.ts';

/** `k`, or the number of scores if that is less. */
export function placesFor(scores: Vector, k: number): number {
  checkVector(scores, 'scores');
  return Math.min(parseWith(z.int().nonnegative(), k, 'k'), scores.length);
}

/** Indexes from the highest value down; ties go to the earliest. */
export function descending(values: Vector): number[] {
  return Array.from(values.keys()).sort((a, b) => (values[b] as number) - (values[a] as number));
}

/** The indexes of the k highest scores, best first. */
export function topK(scores: Vector, k: number): number[] {
  const places = placesFor(scores, k);
  return descending(scores).slice(0, places);
}

/** The index of the highest score; a tie goes to the earliest. */
export function argmax(scores: Vector): number {
  return topK(scores, 1)[0] as number;
}
