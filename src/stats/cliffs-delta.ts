import { auc } from './auc.ts';
import type { Estimate } from './bootstrap.ts';
import { quantile } from './quantile.ts';
import { seededRandom } from './random.ts';

/** P(first > second) − P(first < second), in [−1, 1]. NaN if either sample is empty. */
export function cliffsDelta(first: readonly number[], second: readonly number[]): number {
  return 2 * auc(first, second) - 1;
}

/** With a 95% percentile interval. Each sample is resampled apart, so that both keep their size. */
export function cliffsDeltaInterval(
  first: readonly number[],
  second: readonly number[],
  { draws = 2000, seed = 1 } = {},
): Estimate {
  const random = seededRandom(seed);
  const redrawn = (sample: readonly number[]): number[] => sample.map(() => random.pick(sample));
  const deltas = Array.from({ length: draws }, () => cliffsDelta(redrawn(first), redrawn(second)));
  return { value: cliffsDelta(first, second), low: quantile(deltas, 0.025), high: quantile(deltas, 0.975) };
}
