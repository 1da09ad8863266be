import { expect } from 'vitest';
import { normalVector, plus } from '../../src/experience/numeric.ts';
import type { Objective } from '../../src/experience/train/optimise.ts';
import { auc } from '../../src/stats/auc.ts';
import { seededRandom } from '../../src/stats/random.ts';

/** Seeded draws. No point is ever drawn twice, so a later draw is held out from an earlier one. */
export function sampler(seed: number) {
  const random = seededRandom(seed);
  const normal = (size: number, spread = 1) => normalVector(size, random).map((draw) => draw * spread);
  const near = (centre: readonly number[], spread = 1) => plus(centre, normal(centre.length, spread));
  return { random, normal, near };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function aucOf<T>(score: (x: T) => number, positives: readonly T[], negatives: readonly T[]): number {
  return auc(positives.map(score), negatives.map(score));
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Compares every component of the gradient with a central difference. */
export function expectExactGradient(objective: Objective, weights: readonly number[]): void {
  const step = 1e-5;
  const { gradient } = objective(weights);
  const numeric = weights.map(
    (weight, at) =>
      (objective(weights.with(at, weight + step)).loss - objective(weights.with(at, weight - step)).loss) /
      (2 * step),
  );
  expect(Math.hypot(...numeric)).toBeGreaterThan(0.01);
  expect(gradient).toEqual(numeric.map((slope) => expect.closeTo(slope, 6)));
}
