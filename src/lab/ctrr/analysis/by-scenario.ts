// Runs of one scenario are correlated, so every interval here comes from resampling whole scenarios.
import { bootstrapByGroup, type Estimate } from '../../../stats/bootstrap.ts';
import { normalQuantile, studentReach } from '../../../stats/distributions.ts';
import { groupBy } from '../../../stats/group-by.ts';
import { quantile } from '../../../stats/quantile.ts';
import { seededRandom } from '../../../stats/random.ts';
import { sum } from '../../../stats/vector.ts';
import { wilson } from '../../../stats/wilson.ts';
import { scenarioCount, type Told, tooFew } from './told.ts';

interface InScenario {
  readonly scenario: string;
}

/** The counts stand even when they are too few for an interval. */
export type Share = { readonly hits: number; readonly total: number } & Told<Estimate>;

const Z = normalQuantile(0.975);
/** For statistics that need a curve fitted in every draw. */
const SLOW_DRAWS = 200;

/** A bootstrap of few groups is too narrow by this factor: it has z for Student's t, and n for n − 1. */
export function widening(scenarios: number): number {
  return (studentReach(scenarios - 1) / Z) * Math.sqrt(scenarios / (scenarios - 1));
}

function widened({ value, low, high }: Estimate, scenarios: number): Estimate {
  const factor = widening(scenarios);
  return {
    value,
    low: value - factor * Math.max(0, value - low),
    high: value + factor * Math.max(0, high - value),
  };
}

function scenariosOf<Row extends InScenario>(rows: readonly Row[]): [string, Row[]][] {
  return [...groupBy(rows, ({ scenario }) => scenario)];
}

/** Σ top / Σ bottom. */
export function ratioByScenario<Row extends InScenario>(
  rows: readonly Row[],
  top: (row: Row) => number,
  bottom: (row: Row) => number = () => 1,
): Estimate {
  const totals = scenariosOf(rows).map(([group, members]) => ({
    group,
    top: sum(members.map(top)),
    bottom: sum(members.map(bottom)),
  }));
  const ratio = (sample: readonly (typeof totals)[number][]): number =>
    sum(sample.map((total) => total.top)) / sum(sample.map((total) => total.bottom));
  return widened(bootstrapByGroup(totals, ratio), totals.length);
}

/**
 * Events over trials. The bootstrap alone gives 0 to 0 for no events, so its width only sets how many independent
 * trials these are worth, and Wilson's interval is taken for that many (after Korn and Graubard).
 */
export function rateByScenario<Row extends InScenario>(
  rows: readonly Row[],
  events: (row: Row) => number,
  trials: (row: Row) => number = () => 1,
): Estimate {
  const { value, low, high } = ratioByScenario(rows, events, trials);
  const [count, reach] = [sum(rows.map(trials)), studentReach(scenarioCount(rows) - 1)];
  const designEffect = ((high - low) / (2 * reach)) ** 2 / ((value * (1 - value)) / count) || 1;
  // Only the variance beyond that of independent trials is estimated from the scenarios, so only it takes Student's t.
  const effective = count / (1 + (reach / Z) ** 2 * Math.max(0, designEffect - 1));
  const interval = wilson(value * effective, effective);
  return { value, low: value === 0 ? 0 : interval.low, high: value === 1 ? 1 : interval.high };
}

export function shareOf<Row extends InScenario>(
  rows: readonly Row[],
  hit: (row: Row) => boolean,
  what?: string,
): Share {
  const counts = { hits: rows.filter(hit).length, total: rows.length };
  return { ...counts, ...(tooFew(rows, what) ?? rateByScenario(rows, (row) => Number(hit(row)))) };
}

/** The statistic of each of the same seeded resamples. */
export function resampled<Row extends InScenario, Result>(
  rows: readonly Row[],
  statistic: (sample: readonly Row[]) => Result,
): Result[] {
  const scenarios = scenariosOf(rows).map(([, members]) => members);
  const random = seededRandom(1);
  return Array.from({ length: SLOW_DRAWS }, () => statistic(scenarios.flatMap(() => random.pick(scenarios))));
}

/** The interval of a value from its `resampled` draws. It is unbounded if over a tenth of them gave no number. */
export function intervalFrom(
  value: number,
  draws: readonly (number | undefined)[],
  rows: readonly InScenario[],
): Estimate {
  const numbers = draws.filter((draw): draw is number => Number.isFinite(draw));
  if (numbers.length < 0.9 * draws.length) return { value, low: -Infinity, high: Infinity };
  return widened(
    { value, low: quantile(numbers, 0.025), high: quantile(numbers, 0.975) },
    scenarioCount(rows),
  );
}

/** The same for a value that is above 0 by nature, such as τ: widening its logarithm keeps it so. */
export function positiveIntervalFrom(
  value: number,
  draws: readonly (number | undefined)[],
  rows: readonly InScenario[],
): Estimate {
  const { low, high } = intervalFrom(
    Math.log(value),
    draws.map((draw) => Math.log(draw ?? Number.NaN)),
    rows,
  );
  return { value, low: Math.exp(low), high: Math.exp(high) };
}

export function within({ value, low, high }: Estimate, lowest: number, highest: number): Estimate {
  return { value, low: Math.max(lowest, low), high: Math.min(highest, high) };
}
