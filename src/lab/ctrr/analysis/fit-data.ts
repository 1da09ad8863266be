// Fits for data from elsewhere. They know of no scenarios, so their intervals take the rows as independent.
import type { Estimate } from '../../../stats/bootstrap.ts';
import { type DecayFit, fitDecay } from '../../../stats/decay-fit.ts';
import { nestedModelP } from '../../../stats/distributions.ts';
import { linearRegression, type Point } from '../../../stats/regression.ts';
import { variance } from '../../../stats/vector.ts';
import { type Diagnostics, decayDiagnostics, flawOf } from './diagnostics.ts';
import type { CannotTell } from './told.ts';

type Interval = readonly [low: number, high: number];

/** error = floor + amplitude · exp(−((t − origin) / tau)^beta) */
interface FittedDecay extends Diagnostics {
  readonly tau: number;
  readonly floor: number;
  readonly amplitude: number;
  readonly origin: number;
  readonly tauInterval: Interval;
  readonly floorInterval: Interval;
  /** Against the next simpler model: a constant for the exponential, the exponential for the stretched one. */
  readonly p: number;
}

export type RecoveryFit = { readonly n: number } & (
  | (FittedDecay & {
      /** The figures above are always the exponential's. */
      readonly betterModel: 'exponential' | 'stretched';
      readonly stretched: (FittedDecay & { readonly beta: number; readonly betaInterval: Interval }) | null;
    })
  | (CannotTell & { readonly tau: null; readonly floor: null })
);

export type GapLawFit = { readonly n: number; readonly zeroGaps: number } & (
  | (Readonly<Record<'slope' | 'intercept' | 'r2' | 'p', number>> &
      Readonly<Record<'slopeInterval' | 'interceptInterval', Interval>>)
  | (CannotTell & Readonly<Record<'slope' | 'intercept' | 'r2', null>>)
);

const ALPHA = 0.05;
/** Residuals below this share of the data's own squares are rounding, and no reason for a richer model. */
const ROUNDING = 1e-12;

const intervalOf = ({ low, high }: Estimate): Interval => [low, high];

function described(points: readonly Point[], fit: DecayFit, p: number): FittedDecay {
  const { tau, floor, amplitude, origin } = fit;
  const intervals = fit.intervals();
  const [tauInterval, floorInterval] = [intervalOf(intervals.tau), intervalOf(intervals.floor)];
  return { tau, floor, amplitude, origin, tauInterval, floorInterval, p, ...decayDiagnostics(points, fit) };
}

/** τ of an exponential with a free floor, in the unit of `t`, with the stretched fit beside it. */
export function fitRecovery(rows: readonly { readonly t: number; readonly error: number }[]): RecoveryFit {
  const points = rows.map(({ t, error }) => ({ x: t, y: error })).sort((a, b) => a.x - b.x);
  const n = points.length;
  const cannotTell = (reason: string): RecoveryFit => ({ tau: null, floor: null, n, cannotTell: reason });
  if (n < 4 || new Set(points.map(({ x }) => x)).size < 3)
    return cannotTell('a fit needs 4 rows, with at least 3 different times');
  const fit = fitDecay(points);
  if (!fit) return cannotTell('the error never changes');
  const constant = { squares: variance(points.map(({ y }) => y)) * n, freedom: n - 1 };
  const p = nestedModelP(constant, fit);
  if (!(p < ALPHA)) return cannotTell('the change in the error is within its noise');
  const span = (points.at(-1)?.x ?? 0) - fit.origin;
  const flaw = flawOf(fit, span);
  if (flaw) return cannotTell(flaw);

  // A stretched curve's shape depends on where time starts. Times far from 0 are clock readings, and start at the first.
  const origin = fit.origin >= 0 && fit.origin <= span ? 0 : fit.origin;
  const richer = fitDecay(points, { stretched: true, origin });
  const stretched =
    richer && !flawOf(richer, span)
      ? {
          ...described(
            points,
            richer,
            fit.squares < ROUNDING * constant.squares ? 1 : nestedModelP(fit, richer),
          ),
          beta: richer.beta,
          betaInterval: intervalOf(richer.intervals().beta),
        }
      : null;
  return {
    ...described(points, fit, p),
    n,
    betterModel: stretched && stretched.p < ALPHA ? 'stretched' : 'exponential',
    stretched,
  };
}

/** τ = intercept + slope / gap, by least squares. Rows with a gap of 0 are left out and counted. */
export function fitGapLaw(rows: readonly { readonly gap: number; readonly tau: number }[]): GapLawFit {
  const points = rows.map(({ gap, tau }) => ({ x: 1 / gap, y: tau })).filter(({ x }) => Number.isFinite(x));
  const counts = { n: points.length, zeroGaps: rows.length - points.length };
  const line = linearRegression(points);
  if (!line) {
    const cannotTell = 'a fit needs 3 rows, with at least 2 different gaps above 0';
    return { slope: null, intercept: null, r2: null, ...counts, cannotTell };
  }
  const { slope, intercept, r2, p } = line;
  return {
    slope: slope.value,
    intercept: intercept.value,
    r2,
    slopeInterval: intervalOf(slope),
    interceptInterval: intervalOf(intercept),
    p,
    ...counts,
  };
}
