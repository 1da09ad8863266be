import { type DecayFit, decayAt } from '../../../stats/decay-fit.ts';
import type { Point } from '../../../stats/regression.ts';
import { dot, variance } from '../../../stats/vector.ts';

export interface Diagnostics {
  readonly r2: number;
  readonly rmse: number;
  /** Of each residual with the next. Far above 0, the curve has the wrong shape or the noise has memory. */
  readonly autocorrelation: number;
}

/** Past this many times the span, a decay cannot be told from a straight line. */
export const SLOWEST_MEASURABLE = 10;

export function diagnosticsOf(observed: readonly number[], predicted: readonly number[]): Diagnostics {
  const residuals = observed.map((value, index) => value - (predicted[index] ?? 0));
  const squares = dot(residuals, residuals);
  return {
    r2: 1 - squares / (variance(observed) * observed.length),
    rmse: Math.sqrt(squares / observed.length),
    autocorrelation: dot(residuals.slice(1), residuals.slice(0, -1)) / squares || 0,
  };
}

/** `points` are in order of time. */
export function decayDiagnostics(points: readonly Point[], fit: DecayFit): Diagnostics {
  return diagnosticsOf(
    points.map(({ y }) => y),
    points.map(({ x }) => decayAt(fit, x)),
  );
}

/** Why an exponential fit's τ is no recovery time, if it is none. */
export function flawOf(fit: DecayFit, span: number): string | null {
  if (fit.amplitude <= 0) return 'the error rises';
  if (fit.tau / span > SLOWEST_MEASURABLE) return 'the error falls without levelling off; observe for longer';
  return fit.atBound ? 'the error has settled by the second time; observe more often' : null;
}
