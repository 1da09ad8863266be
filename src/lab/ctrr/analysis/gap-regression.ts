import type { Estimate } from '../../../stats/bootstrap.ts';
import { median, quantile } from '../../../stats/quantile.ts';
import { linearRegression, type Regression } from '../../../stats/regression.ts';
import { extent } from '../../../stats/spread.ts';
import { intervalFrom } from './by-scenario.ts';
import type { Run } from './run.ts';
import type { Told } from './told.ts';

/** What the same regression gives when τ does not depend on the gap. */
interface Control {
  readonly medianR2: number;
  /** The share of the control's studies with an R² as high as the real one. */
  readonly reachedR2: number;
  /** Its median and central 95%. */
  readonly slope: Estimate;
}

/** τ = intercept + slope / ΔΦ, over the means of the levels. It only describes; the trend is the test. */
export interface GapRegression {
  readonly slope: Estimate;
  readonly intercept: Estimate;
  readonly r2: number;
  readonly band: readonly (Estimate & { readonly inverseGap: number })[];
  readonly control: Told<Control>;
}

/** Each level's τ: as measured, in each resample of the scenarios, and in each control study. */
interface Taus {
  readonly real: readonly number[];
  readonly resampled: readonly (readonly number[])[];
  readonly control: readonly (readonly number[])[];
}

export const FEWEST_LEVELS = 3;
const BAND_STEPS = 20;

function controlOf(r2: number, draws: readonly (Regression | null)[]): Told<Control> {
  const lines = draws.filter((line) => line !== null);
  if (lines.length < draws.length / 2) return { cannotTell: 'most control studies had a level with no τ' };
  const slopes = lines.map(({ slope }) => slope.value);
  return {
    medianR2: median(lines.map((line) => line.r2)),
    reachedR2: lines.filter((line) => line.r2 >= r2).length / lines.length,
    slope: { value: median(slopes), low: quantile(slopes, 0.025), high: quantile(slopes, 0.975) },
  };
}

/** A level whose gap is 0 has no inverse, and is left out. */
export function gapRegression(
  gaps: readonly number[],
  taus: Taus,
  runs: readonly Run[],
): Told<GapRegression> {
  const inverses = gaps.flatMap((gap, level) => (gap > 0 ? { x: 1 / gap, level } : []));
  if (inverses.length < FEWEST_LEVELS)
    return {
      cannotTell: `too few gap levels with a τ and a gap above 0: ${inverses.length} of ${FEWEST_LEVELS} needed`,
    };
  const lineOf = (ofLevels: readonly number[]): Regression | null => {
    const points = inverses.map(({ x, level }) => ({ x, y: ofLevels[level] ?? Number.NaN }));
    return points.every(({ y }) => Number.isFinite(y)) ? linearRegression(points) : null;
  };
  const line = lineOf(taus.real);
  if (!line) return { cannotTell: 'the gap is the same at every level' };
  // Least squares' own intervals rest on a residual or two, and are tight whenever three points happen to line up.
  const draws = taus.resampled.map(lineOf);
  const of = (figure: (line: Regression) => Estimate): Estimate =>
    intervalFrom(
      figure(line).value,
      draws.map((draw) => (draw ? figure(draw).value : undefined)),
      runs,
    );
  const [least, most] = extent(inverses.map(({ x }) => x));
  return {
    slope: of(({ slope }) => slope),
    intercept: of(({ intercept }) => intercept),
    r2: line.r2,
    band: Array.from({ length: BAND_STEPS + 1 }, (_, step) => {
      const inverseGap = least + ((most - least) * step) / BAND_STEPS;
      return { inverseGap, ...of((fitted) => fitted.at(inverseGap)) };
    }),
    control: controlOf(line.r2, taus.control.map(lineOf)),
  };
}
