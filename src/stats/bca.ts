import { auc } from './auc.ts';
import type { Estimate } from './bootstrap.ts';
import { normalCdf, normalQuantile } from './distributions.ts';
import { quantile } from './quantile.ts';
import { seededRandom } from './random.ts';
import { clamp, mean, sum } from './vector.ts';

/** Past this many rows the jackknife leaves out a block at a time, or its cost would be quadratic. */
const MOST_JACKKNIFE_BLOCKS = 1000;

/** A statistic with its 95% bias-corrected and accelerated bootstrap interval. Rows must be independent. */
export function bcaInterval<Row>(
  rows: readonly Row[],
  statistic: (sample: readonly Row[]) => number,
  { draws = 2000, seed = 1 } = {},
): Estimate {
  const value = statistic(rows);
  const random = seededRandom(seed);
  const redrawn = (): Row[] => rows.map(() => random.pick(rows));
  const values = Array.from({ length: draws }, () => statistic(redrawn())).filter(Number.isFinite);
  if (!Number.isFinite(value) || values.length === 0) return { value, low: Number.NaN, high: Number.NaN };
  const bias = normalQuantile(clamp(auc([value], values), 0.5 / draws, 1 - 0.5 / draws));
  const skew = acceleration(random.shuffled(rows), statistic);
  const end = (share: number): number => {
    const z = bias + normalQuantile(share);
    return quantile(values, normalCdf(bias + z / (1 - skew * z)));
  };
  return { value, low: end(0.025), high: end(0.975) };
}

function acceleration<Row>(rows: readonly Row[], statistic: (sample: readonly Row[]) => number): number {
  const blocks = Math.min(rows.length, MOST_JACKKNIFE_BLOCKS);
  const leftOut = Array.from({ length: blocks }, (_, block) =>
    statistic(rows.filter((_, index) => index % blocks !== block)),
  ).filter(Number.isFinite);
  const centre = mean(leftOut);
  const moment = (power: number): number => sum(leftOut.map((value) => (centre - value) ** power));
  return moment(3) / (6 * moment(2) ** 1.5) || 0;
}
