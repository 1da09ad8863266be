import { groupBy } from './group-by.ts';
import { quantile } from './quantile.ts';
import { seededRandom } from './random.ts';

export interface Estimate {
  readonly value: number;
  /** The 95% percentile interval. */
  readonly low: number;
  readonly high: number;
}

/** Resamples whole groups, since the turns of one bot or dialogue are correlated. */
export function bootstrapByGroup<Row extends { readonly group: string }>(
  rows: readonly Row[],
  statistic: (sample: readonly Row[]) => number,
  { draws = 1000, seed = 1 } = {},
): Estimate {
  const groups = [...groupBy(rows, ({ group }) => group).values()];
  const random = seededRandom(seed);
  const values = Array.from({ length: draws }, () =>
    statistic(groups.flatMap(() => random.pick(groups))),
  ).filter(Number.isFinite);
  return { value: statistic(rows), low: quantile(values, 0.025), high: quantile(values, 0.975) };
}
