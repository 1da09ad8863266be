import { decayAt } from '../../../stats/decay-fit.ts';
import { studentP, studentReach } from '../../../stats/distributions.ts';
import { groupBy } from '../../../stats/group-by.ts';
import { mean, sum } from '../../../stats/vector.ts';
import { intervalFrom, resampled } from './by-scenario.ts';
import { curveFitOf, fitCurve } from './curve-fits.ts';
import { meanCurve, type Series, seriesOf } from './curves.ts';
import type { Run } from './run.ts';
import { type Levels, type TauMethod, type TauTrend, tauTrend } from './tau-method.ts';
import { isTold, scenarioCount, type Told } from './told.ts';

const errorsOf = (runs: readonly Run[]): Series[] => seriesOf(runs, ({ errors }) => errors.inconsistency);
const fittedTau = (series: readonly Pick<Series, 'values'>[]): number =>
  fitCurve(meanCurve(series))?.tau ?? Number.NaN;

function curveTrend(allLevels: Levels): Told<TauTrend> {
  const levels = allLevels.map(errorsOf).filter((series) => isTold(curveFitOf(series)));
  if (levels.length < 2) return { cannotTell: 'fewer than two gap levels have a τ' };
  const rows = levels.flatMap((series, rank) => series.map((one) => ({ ...one, rank })));
  const contrast = (sample: readonly (typeof rows)[number][]): number => {
    const byRank = groupBy(sample, ({ rank }) => rank);
    return sum(
      levels.map((_, rank) => (rank - (levels.length - 1) / 2) * Math.log(fittedTau(byRank.get(rank) ?? []))),
    );
  };
  const { value, low, high } = intervalFrom(contrast(rows), resampled(rows, contrast), rows);
  if (high === Infinity) return { cannotTell: 'too few scenarios share the gap levels' };
  const freedom = scenarioCount(rows) - 1;
  // Runs with no noise at all must not turn the fit's rounding into a trend.
  const error = Math.max(1e-4, (high - low) / (2 * studentReach(freedom)));
  return tauTrend(studentP(value / error, freedom), value < 0);
}

/**
 * For graded coherence: τ of an exponential with a free floor, fitted to the mean error. The wait for a clean turn
 * will not do there, since a larger gap takes longer to cross a threshold even at one and the same τ.
 */
export const TAU_BY_CURVE: TauMethod = {
  name: 'curve',
  tau(runs) {
    const fit = curveFitOf(errorsOf(runs));
    return isTold(fit) ? fit.tau : fit;
  },
  bareTau: (runs) => fittedTau(errorsOf(runs)),
  trend: curveTrend,
  control(levels) {
    const fitted = levels.map(errorsOf).map((series) => {
      const curve = meanCurve(series);
      return { series, curve, fit: fitCurve(curve) };
    });
    const tau = Math.exp(mean(fitted.flatMap(({ fit }) => (fit ? Math.log(fit.tau) : []))));
    // Each run keeps its own departure from its level's mean, with a random sign.
    return (random) =>
      fitted.map(({ series, curve, fit }) => {
        if (!fit) return Number.NaN;
        const shared = curve.map((_, t) => decayAt({ ...fit, tau }, t));
        return fittedTau(
          series.map(({ values }) => {
            const sign = random.pick([-1, 1]);
            return { values: values.map((value, t) => (shared[t] ?? 0) + sign * (value - (curve[t] ?? 0))) };
          }),
        );
      });
  },
};
