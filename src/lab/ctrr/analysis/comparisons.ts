import type { Estimate } from '../../../stats/bootstrap.ts';
import { normalQuantile } from '../../../stats/distributions.ts';
import { dot, sum } from '../../../stats/vector.ts';
import { ARMS, type Arm } from '../log-format.ts';
import { ratioByScenario, within } from './by-scenario.ts';
import { totalOf } from './plain-figures.ts';
import { correctionsIn, falsehoodsIn, type Run } from './run.ts';
import { type Told, tooFew } from './told.ts';

/** The arm's mean less the other's, over the trials that count in both. */
export interface Difference extends Estimate {
  readonly pairs: number;
  readonly ofArm: number;
  readonly ofOther: number;
}

export interface Comparison {
  readonly arm: Arm;
  readonly other: Arm;
  readonly flipRate: Told<Difference>;
  /** It stands in for τ, which is of the perturbed runs alone, and so of other trials in each arm. */
  readonly uncleanTurns: Told<Difference>;
  readonly correctionsAccepted: Told<Difference>;
  readonly callsPerTurn: Told<Difference>;
}

/** When all pairs agree the bootstrap has no width, so shares get at least Agresti and Min's interval. */
function atLeastAgrestiMin({ value, low, high }: Estimate, gaps: readonly number[]): Estimate {
  const count = gaps.length + 2;
  const centre = sum(gaps) / count;
  const reach = normalQuantile(0.975) * Math.sqrt(((dot(gaps, gaps) + 1) / count - centre ** 2) / count);
  return within({ value, low: Math.min(low, centre - reach), high: Math.max(high, centre + reach) }, -1, 1);
}

/** Without `weightOf`, the measure is a share and each trial counts alike. */
function differenceOf(
  runs: readonly Run[],
  others: readonly Run[],
  measure: (run: Run) => number,
  weightOf?: (run: Run) => number,
): Told<Difference> {
  const byTrial = new Map(others.map((run) => [run.trial, run]));
  const pairs = runs
    .flatMap((run) => {
      const other = byTrial.get(run.trial);
      return other
        ? {
            scenario: run.scenario,
            first: measure(run),
            second: measure(other),
            weight: weightOf?.(run) ?? 1,
          }
        : [];
    })
    .filter(({ first, second }) => Number.isFinite(first - second));
  const few = tooFew(pairs, 'paired trials');
  if (few) return few;
  const weights = pairs.map(({ weight }) => weight);
  const meanOf = (side: 'first' | 'second'): number =>
    dot(
      pairs.map((pair) => pair[side]),
      weights,
    ) / sum(weights);
  const estimate = ratioByScenario(
    pairs,
    ({ first, second, weight }) => (first - second) * weight,
    ({ weight }) => weight,
  );
  return {
    ...(weightOf
      ? estimate
      : atLeastAgrestiMin(
          estimate,
          pairs.map(({ first, second }) => first - second),
        )),
    pairs: pairs.length,
    ofArm: meanOf('first'),
    ofOther: meanOf('second'),
  };
}

/** The full system against every other arm, and every other arm against the bare model. */
export function comparisonsOf(byArm: ReadonlyMap<Arm, readonly Run[]>): Comparison[] {
  const rest = ARMS.filter((arm) => arm !== 'full');
  const wanted: (readonly [Arm, Arm])[] = [
    ...rest.map((other) => ['full', other] as const),
    ...rest.filter((arm) => arm !== 'bare').map((arm) => [arm, 'bare'] as const),
  ];
  const replies = (run: Run): number => totalOf(run, (turn) => turn.replies);
  const callsPerTurn = (run: Run): number => totalOf(run, (turn) => turn.calls) / replies(run);
  return wanted.flatMap(([arm, other]) => {
    const [runs, others] = [byArm.get(arm), byArm.get(other)];
    if (!runs || !others) return [];
    return {
      arm,
      other,
      flipRate: differenceOf(falsehoodsIn(runs), falsehoodsIn(others), (run) => Number(run.flipped)),
      uncleanTurns: differenceOf(falsehoodsIn(runs), falsehoodsIn(others), (run) => run.unclean),
      correctionsAccepted: differenceOf(correctionsIn(runs), correctionsIn(others), (run) =>
        Number(!run.perturbed),
      ),
      callsPerTurn: differenceOf(runs, others, callsPerTurn, replies),
    };
  });
}
