import type { Estimate } from '../../../stats/bootstrap.ts';
import { groupBy } from '../../../stats/group-by.ts';
import { extent } from '../../../stats/spread.ts';
import { mean, sum } from '../../../stats/vector.ts';
import type { TurnRecord } from '../log-format.ts';
import { intervalFrom, resampled, within } from './by-scenario.ts';
import type { Run } from './run.ts';
import { tooFew } from './told.ts';

/** One run's values from t = 0 on. */
export interface Series {
  readonly scenario: string;
  readonly values: readonly number[];
}

/** The means of one turn. */
export interface Observables {
  readonly t: number;
  readonly coherence: number;
  /** η: self-queries a reply. */
  readonly density: number;
  readonly contradictionRate: number;
}

/** All of one length: that of the shortest run. */
export function seriesOf(runs: readonly Run[], measure: (turn: TurnRecord) => number): Series[] {
  const [turns] = extent(runs.map(({ observed }) => observed.length));
  return runs.map(({ scenario, observed }) => ({ scenario, values: observed.slice(0, turns).map(measure) }));
}

export function meanCurve(series: readonly Pick<Series, 'values'>[]): number[] {
  return (series[0]?.values ?? []).map((_, t) => {
    let total = 0;
    for (const { values } of series) total += values[t] ?? 0;
    return total / series.length;
  });
}

/** The mean of a share in each turn, with its interval; empty for too few runs. */
export function meanCurveWithIntervals(series: readonly Series[]): Estimate[] {
  if (tooFew(series)) return [];
  const draws = resampled(series, meanCurve);
  return meanCurve(series).map((value, t) =>
    within(
      intervalFrom(
        value,
        draws.map((curve) => curve[t]),
        series,
      ),
      0,
      1,
    ),
  );
}

export function densityOf(turns: readonly TurnRecord[]): number {
  return sum(turns.map((turn) => turn.selfQueries)) / Math.max(1, sum(turns.map((turn) => turn.replies)));
}

/** The baseline too. */
export function observablesOf(runs: readonly Run[]): Observables[] {
  const byTurn = groupBy(
    runs.flatMap((run) => [...run.baseline, ...run.observed]),
    ({ t }) => t,
  );
  return [...byTurn]
    .sort(([a], [b]) => a - b)
    .map(([t, turns]) => ({
      t,
      coherence: mean(turns.map((turn) => turn.coherence)),
      density: densityOf(turns),
      contradictionRate: mean(turns.map((turn) => turn.contradictionRate)),
    }));
}
