import type { Estimate } from '../../../stats/bootstrap.ts';
import { type DecayFit, decayAt, fitDecay } from '../../../stats/decay-fit.ts';
import type { Point } from '../../../stats/regression.ts';
import { intervalFrom, positiveIntervalFrom, resampled } from './by-scenario.ts';
import { meanCurve, type Series } from './curves.ts';
import { type Diagnostics, decayDiagnostics, flawOf, SLOWEST_MEASURABLE } from './diagnostics.ts';
import { type Told, tooFew } from './told.ts';

/** e(t) = floor + amplitude · exp(−(t/τ)^β), fitted to the mean of the runs. */
export interface CurveFit extends Diagnostics {
  /** `high` is Infinity where the horizon is too short to bound it. */
  readonly tau: Estimate;
  readonly beta: Estimate;
  readonly floor: Estimate;
  readonly amplitude: Estimate;
}

const pointsOf = (curve: readonly number[]): Point[] => curve.map((y, x) => ({ x, y }));

export function fitCurve(curve: readonly number[], stretched = false): DecayFit | null {
  return fitDecay(pointsOf(curve), { stretched });
}

export function curveFitOf(series: readonly Series[], { stretched = false } = {}): Told<CurveFit> {
  const few = tooFew(series);
  if (few) return few;
  const curve = meanCurve(series);
  const horizon = curve.length - 1;
  const needed = stretched ? 5 : 4;
  if (horizon < needed) return { cannotTell: `this fit needs a horizon of ${needed} turns or more` };
  const fit = fitCurve(curve, stretched);
  if (!fit || fit.amplitude <= 0) return { cannotTell: 'the error does not fall' };
  const flaw = flawOf(fit, horizon);
  if (flaw) return { cannotTell: stretched && fit.atBound ? 'the curve does not settle both τ and β' : flaw };

  const draws = resampled(series, (sample) => fitCurve(meanCurve(sample), stretched));
  const fall = (draw: DecayFit | null): number => (draw ? decayAt(draw, 0) - decayAt(draw, horizon) : 0);
  if (intervalFrom(fall(fit), draws.map(fall), series).low <= 0)
    return { cannotTell: 'the fall in the error is within its noise' };
  const of = (name: 'tau' | 'beta' | 'floor' | 'amplitude', interval = intervalFrom): Estimate =>
    interval(
      fit[name],
      draws.map((draw) => draw?.[name]),
      series,
    );
  const tau = of('tau', positiveIntervalFrom);
  return {
    tau: { ...tau, high: tau.high > SLOWEST_MEASURABLE * horizon ? Infinity : tau.high },
    beta: of('beta', positiveIntervalFrom),
    floor: of('floor'),
    amplitude: of('amplitude'),
    ...decayDiagnostics(pointsOf(curve), fit),
  };
}
