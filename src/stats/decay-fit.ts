import type { Estimate } from './bootstrap.ts';
import { type Residuals, studentReach } from './distributions.ts';
import { leastSquares, type Model, residualSquares, standardErrors } from './least-squares.ts';
import type { Point } from './regression.ts';
import { extent } from './spread.ts';
import { dot, mean } from './vector.ts';

/** y = floor + amplitude · exp(−((x − origin) / τ)^β) */
export interface Decay {
  readonly origin: number;
  readonly floor: number;
  /** Negative for a curve that rises. */
  readonly amplitude: number;
  readonly tau: number;
  /** 1 for the plain exponential. */
  readonly beta: number;
}

export interface DecayFit extends Decay, Residuals {
  /** The search ended at a limit: the decay is too fast or too slow for these times to measure. */
  readonly atBound: boolean;
  /** 95% intervals that take the points as independent. Those of τ and β are symmetric in the logarithm. */
  intervals(): Record<'floor' | 'amplitude' | 'tau' | 'beta', Estimate>;
}

/** τ is sought from this share of the first time step up to this many times the whole span. */
const [FASTEST, SLOWEST] = [0.1, 100];
const [LOWEST_BETA, HIGHEST_BETA] = [0.1, 5];
const STARTS = 40;

export function decayAt({ origin, floor, amplitude, tau, beta }: Decay, x: number): number {
  return floor + amplitude * Math.exp(-(((x - origin) / tau) ** beta));
}

/**
 * An exponential or stretched exponential with a free floor, by least squares, on any scale of x and y.
 * `origin` is the earliest x unless given. Null if y is constant or there are too few points to leave a residual.
 */
export function fitDecay(
  points: readonly Point[],
  { stretched = false, origin = extent(points.map(({ x }) => x))[0] } = {},
): DecayFit | null {
  const count = stretched ? 4 : 3;
  const distinct = [...new Set(points.map(({ x }) => x))].sort((a, b) => a - b);
  const [bottom, top] = extent(points.map(({ y }) => y));
  if (points.length <= count || distinct.length < count || bottom === top) return null;
  const span = (distinct.at(-1) ?? 0) - origin;
  if (!Number.isFinite(span + top - bottom)) return null;
  const times = points.map(({ x }) => (x - origin) / span);
  const heights = points.map(({ y }) => (y - bottom) / (top - bottom));
  const shapeOf: Model = ([logTau = 0, logBeta = 0]) => {
    const [tau, beta] = [Math.exp(logTau), Math.exp(logBeta)];
    return times.map((time) => Math.exp(-(stretched ? (time / tau) ** beta : time / tau)));
  };
  const curveOf: Model = ([floor = 0, amplitude = 0, ...shape]) =>
    shapeOf(shape).map((value) => floor + amplitude * value);

  // Floor and amplitude follow exactly from τ and β, so only those two are searched for.
  const firstStep = Math.max(Number.EPSILON, ((distinct[1] ?? 0) - (distinct[0] ?? 0)) / span);
  const lowest = [Math.log(FASTEST * firstStep), Math.log(LOWEST_BETA)].slice(0, count - 2);
  const highest = [Math.log(SLOWEST), Math.log(HIGHEST_BETA)].slice(0, count - 2);
  const projected: Model = (shape) => {
    const values = shapeOf(shape);
    const [floor, amplitude] = levels(values, heights);
    return values.map((value) => floor + amplitude * value);
  };
  const shape = leastSquares(heights, projected, { starts: startsWithin(lowest, highest), lowest, highest });
  const best = [...levels(shapeOf(shape), heights), ...shape];

  const unscaled = ([floor = 0, amplitude = 0, logTau = 0, logBeta = 0]: readonly number[]) => ({
    floor: bottom + floor * (top - bottom),
    amplitude: amplitude * (top - bottom),
    tau: span * Math.exp(logTau),
    beta: Math.exp(logBeta),
  });
  const freedom = points.length - count;
  return {
    origin,
    ...unscaled(best),
    squares: residualSquares(heights, curveOf(best)) * (top - bottom) ** 2,
    freedom,
    atBound: shape.some(
      (value, axis) => value <= (lowest[axis] ?? 0) + 0.01 || value >= (highest[axis] ?? 0) - 0.01,
    ),
    intervals() {
      const reaches = standardErrors(heights, curveOf, best).map((error) => error * studentReach(freedom));
      const moved = (sign: number) =>
        unscaled(best.map((value, axis) => value + sign * (reaches[axis] ?? 0)));
      const [value, low, high] = [unscaled(best), moved(-1), moved(1)];
      const of = (name: keyof typeof value): Estimate => ({
        value: value[name],
        low: low[name],
        high: high[name],
      });
      return { floor: of('floor'), amplitude: of('amplitude'), tau: of('tau'), beta: of('beta') };
    },
  };
}

/** The floor and amplitude that bring a shape closest to the heights. */
function levels(shape: readonly number[], heights: readonly number[]): [number, number] {
  const centre = mean(shape);
  const centred = shape.map((value) => value - centre);
  const squares = dot(centred, centred);
  const amplitude = squares > 1e-24 ? dot(centred, heights) / squares : 0;
  return [mean(heights) - amplitude * centre, amplitude];
}

function startsWithin(lowest: readonly number[], highest: readonly number[]): number[][] {
  const [from = 0, to = 0] = [lowest[0], highest[0]];
  const logTaus = Array.from({ length: STARTS + 1 }, (_, step) => from + ((to - from) * step) / STARTS);
  if (lowest.length === 1) return logTaus.map((logTau) => [logTau]);
  return logTaus.flatMap((logTau) => [0.3, 0.6, 1, 1.7, 3].map((beta) => [logTau, Math.log(beta)]));
}
