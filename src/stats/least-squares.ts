import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { sum } from './vector.ts';

/** The predictions for all points at once. Parameters should be of the order of 1. */
export type Model = (parameters: readonly number[]) => readonly number[];

export interface Search {
  /** The best of these is refined, since the method alone only finds the nearest minimum. */
  readonly starts: readonly (readonly number[])[];
  readonly lowest: readonly number[];
  readonly highest: readonly number[];
}

const STEP = 1e-6;
const ITERATIONS_A_ROUND = 2;
const MOST_ROUNDS = 60;
const DAMPING = { first: 1e-2, least: 1e-9, most: 1e3 };
/** A round that lowers the squares by less than this share has converged. */
const LEAST_GAIN = 1e-7;

export function residualSquares(observed: readonly number[], predicted: readonly number[]): number {
  return sum(observed.map((value, index) => (value - (predicted[index] ?? Number.NaN)) ** 2));
}

/** The parameters, within bounds, that bring the model closest to what was observed. */
export function leastSquares(observed: readonly number[], model: Model, search: Search): number[] {
  let { start, squares } = search.starts
    .map((start) => ({ start, squares: residualSquares(observed, model(start)) }))
    .reduce((best, next) => (next.squares < best.squares || Number.isNaN(best.squares) ? next : best));
  const byIndex = (parameters: number[]): ((index: number) => number) => {
    const predicted = model(parameters);
    return (index) => predicted[index] ?? Number.NaN;
  };
  const data = { x: observed.map((_, index) => index), y: [...observed] };
  // The library takes uphill steps and never stops early, so it is run in short rounds from the best point so far.
  let damping = DAMPING.first;
  for (let round = 0; round < MOST_ROUNDS && damping <= DAMPING.most; round++) {
    const { parameterValues, parameterError } = levenbergMarquardt(data, byIndex, {
      initialValues: start,
      minValues: search.lowest,
      maxValues: search.highest,
      gradientDifference: STEP,
      errorTolerance: 0,
      maxIterations: ITERATIONS_A_ROUND,
      damping,
    });
    const gain = 1 - parameterError / squares;
    if (gain > 0) [start, squares] = [parameterValues, parameterError];
    if (gain > 0 && gain < LEAST_GAIN) break;
    damping = gain > 0 ? Math.max(DAMPING.least, damping / 10) : damping * 30;
  }
  return [...start];
}

/** From the model's slopes at its best fit, as SciPy's `curve_fit` has them. Huge where the data leave one free. */
export function standardErrors(observed: readonly number[], model: Model, best: readonly number[]): number[] {
  const moved = (axis: number, by: number): readonly number[] =>
    model(best.with(axis, (best[axis] ?? 0) + by));
  const slopes = best.map((_, axis) => {
    const below = moved(axis, -STEP);
    return moved(axis, STEP).map((above, index) => (above - (below[index] ?? 0)) / (2 * STEP));
  });
  const { diagonal, rightSingularVectors } = new SingularValueDecomposition(new Matrix(slopes).transpose(), {
    computeLeftSingularVectors: false,
  });
  const noise = residualSquares(observed, model(best)) / (observed.length - best.length);
  return best.map((_, axis) => {
    const parts = diagonal.map((size, at) => (rightSingularVectors.get(axis, at) / size) ** 2 || 0);
    return Math.sqrt(noise * sum(parts));
  });
}
