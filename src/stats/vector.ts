import { PhaselockError } from '../errors.ts';

export type Vector = readonly number[] | Float32Array;

/** A vector shorter than this is rounding error, and its direction means nothing. */
const NEGLIGIBLE_NORM = 1e-9;

export function sum(values: Vector): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** NaN for no values. */
export function mean(values: Vector): number {
  return sum(values) / values.length;
}

/** The population variance; NaN for no values. */
export function variance(values: Vector): number {
  const centre = mean(values);
  return mean(Array.from(values, (value) => (value - centre) ** 2));
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

export function dot(left: Vector, right: Vector): number {
  requireLength(right, left.length);
  let total = 0;
  for (let index = 0; index < left.length; index++) total += (left[index] ?? 0) * (right[index] ?? 0);
  return total;
}

export function norm(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

/** The vector at length 1, or null if it has no direction. */
export function unit(vector: Vector): number[] | null {
  const length = norm(vector);
  return length < NEGLIGIBLE_NORM ? null : Array.from(vector, (value) => value / length);
}

/** In [−1, 1], or null if either vector has no direction. */
export function cosine(left: Vector, right: Vector): number | null {
  const [first, second] = [unit(left), unit(right)];
  return first && second && clamp(dot(first, second), -1, 1);
}

/** Σ weightᵢ · vectorᵢ; empty for no vectors. */
export function weightedSum(vectors: readonly Vector[], weights: Vector): number[] {
  requireLength(weights, vectors.length);
  const length = vectors[0]?.length ?? 0;
  for (const vector of vectors) requireLength(vector, length);
  return Array.from({ length }, (_, axis) =>
    dot(
      vectors.map((vector) => vector[axis] ?? 0),
      weights,
    ),
  );
}

/** The mean of the vectors; empty for none. */
export function centroid(vectors: readonly Vector[]): number[] {
  return weightedSum(
    vectors,
    vectors.map(() => 1 / vectors.length),
  );
}

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Weights that sum to 1, in proportion to exp(value). */
export function softmax(values: readonly number[]): number[] {
  // Shifting by the largest keeps exp from overflowing, or from leaving only zeros.
  const largest = values.reduce((most, value) => Math.max(most, value), -Infinity);
  const powers = values.map((value) => Math.exp(value - largest));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

function requireLength(vector: Vector, length: number): void {
  if (vector.length === length) return;
  throw new PhaselockError(
    'failure',
    `Cannot combine vectors of ${length} and ${vector.length} numbers; make both with the same model and features.`,
  );
}
