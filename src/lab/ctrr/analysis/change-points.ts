// In a plain recovery both Ĉ″ and the slope of log e only ever rise, towards 0. A gate that opens makes them fall.
// So only a step down counts as a change: the bend of a curve that levels off does not.
import { benjaminiHochberg } from '../../../stats/benjamini-hochberg.ts';
import type { Estimate } from '../../../stats/bootstrap.ts';
import { changePoint, differences, movingAverage } from '../../../stats/change-point.ts';
import { seededRandom } from '../../../stats/random.ts';
import { extent } from '../../../stats/spread.ts';
import { mean, variance } from '../../../stats/vector.ts';
import { intervalFrom, resampled, widening, within } from './by-scenario.ts';
import { meanCurve, type Series } from './curves.ts';
import { scenarioCount, type Told, tooFew } from './told.ts';

export interface ChangeTest {
  /** `curvature` is Ĉ″; `log-slope` is the slope of log e(t). */
  readonly series: 'log-slope' | 'curvature';
  /** The width of the moving average, in turns. */
  readonly smoothing: number;
  /** Adjusted over all of the arm's tests, by Benjamini-Hochberg. */
  readonly p: number;
  /** Null when one segment does as well as two. `coherence` is Ĉ at that turn: the threshold C_t. */
  readonly change: { readonly turn: Estimate; readonly coherence: Estimate } | null;
}

type Curve = readonly number[];

/** Keeps log e defined at e = 0, and the noise of a tiny error from swamping the rest. */
const ERROR_OFFSET = 0.02;
/** Steps below this are not worth a name, however steady the runs. */
const LEAST_NOISE = 1e-3;
const SMOOTHINGS = [1, 3, 5];
const SHORTEST_SERIES = 4;
const SHORTEST_HORIZON = SHORTEST_SERIES + 1;

const SERIES: Readonly<Record<ChangeTest['series'], (errors: Curve) => number[]>> = {
  'log-slope': (errors) => differences(errors.map((error) => Math.log(error + ERROR_OFFSET))),
  curvature: (errors) => differences(differences(errors)).map((value) => -value),
};

/** Up to nine tenths of the fall: a long flat tail would hide a change before it. */
function turnsOfRecovery(curve: Curve): number {
  const [least, most] = extent(curve);
  const peak = curve.indexOf(most);
  const done = curve.findIndex((error, t) => t > peak && error <= least + 0.1 * (most - least));
  return done < 0 ? curve.length : Math.max(done, SHORTEST_HORIZON) + 1;
}

/**
 * Series with no change: the noise of the resamples. A turn in which no run happened to move shows none, so each is
 * topped up to the mean.
 */
function unchanged(real: Curve, redrawn: readonly Curve[], factor: number): number[][] {
  const noise = redrawn.map((draw) => draw.map((value, index) => factor * (value - (real[index] ?? 0))));
  const variances = variancesOf(noise);
  const typical = Math.max(mean(variances), LEAST_NOISE ** 2);
  const lacking = variances.map((own) => Math.sqrt(Math.max(0, typical - own)));
  const random = seededRandom(1);
  return noise.map((row) => row.map((value, index) => value + random.pick([-1, 1]) * (lacking[index] ?? 0)));
}

function variancesOf(rows: readonly Curve[]): number[] {
  return (rows[0] ?? []).map((_, index) => variance(rows.map((row) => row[index] ?? 0)));
}

function testsOf(
  series: ChangeTest['series'],
  curve: Curve,
  draws: readonly Curve[],
  errors: readonly Series[],
): ChangeTest[] {
  const of = SERIES[series];
  const nulls = unchanged(of(curve), draws.map(of), widening(scenarioCount(errors)));
  const widths = SMOOTHINGS.filter((width) => of(curve).length - width + 1 >= SHORTEST_SERIES);
  return widths.map((smoothing) => {
    const weights = variancesOf(nulls.map((row) => movingAverage(row, smoothing))).map(
      (spread) => 1 / spread,
    );
    const cutOf = (values: Curve) =>
      changePoint(movingAverage(values, smoothing), { weights, downOnly: true });
    const gain = cutOf(of(curve))?.gain ?? 0;
    const p = (nulls.filter((row) => (cutOf(row)?.gain ?? 0) >= gain).length + 1) / (nulls.length + 1);
    // Differences and averages are centred, so half of the turns that they use up lie before the first value.
    const turnOf = (draw: Curve): number =>
      (cutOf(of(draw))?.index ?? Number.NaN) + (curve.length - weights.length - 1) / 2;
    const coherenceOf = (draw: Curve): number =>
      1 - mean([Math.floor, Math.ceil].map((round) => draw[round(turnOf(draw))] ?? Number.NaN));
    const turn = within(intervalFrom(turnOf(curve), draws.map(turnOf), errors), 0, curve.length - 1);
    const coherence = within(intervalFrom(coherenceOf(curve), draws.map(coherenceOf), errors), 0, 1);
    return { series, smoothing, p, change: { turn, coherence } };
  });
}

/** Tests two segments against one in the mean of 1 − Ĉ, by both series and at each smoothing that fits. */
export function changePointsOf(errors: readonly Series[]): Told<{ readonly tests: readonly ChangeTest[] }> {
  const few = tooFew(errors);
  if (few) return few;
  const whole = meanCurve(errors);
  if (whole.length <= SHORTEST_HORIZON)
    return { cannotTell: `it needs a horizon of ${SHORTEST_HORIZON} turns or more` };
  if (whole.every((error) => error >= (whole[0] ?? 0) && error <= (whole.at(-1) ?? 0)))
    return { cannotTell: 'the error does not fall' };
  const curve = whole.slice(0, turnsOfRecovery(whole));
  const draws = resampled(errors, (sample) => meanCurve(sample).slice(0, curve.length));
  const tests = (['log-slope', 'curvature'] as const).flatMap((series) =>
    testsOf(series, curve, draws, errors),
  );
  const adjusted = benjaminiHochberg(tests.map(({ p }) => p));
  return {
    tests: tests.map((test, index) => {
      const p = adjusted[index] ?? 1;
      return { ...test, p, change: p < 0.05 ? test.change : null };
    }),
  };
}
