import { seededRandom } from '../src/stats/random.ts';
import { dot, sigmoid, type Vector } from '../src/stats/vector.ts';

const BATCH = 128;

/** Adds a multiple of a row to the gradient, from the weight at `from` on. */
export type AddToGradient = (row: Vector, times: number, from?: number) => void;

/** Fits weights by Adam. `gradient` gives, for the weights of a step, a function that adds one example's gradient. */
export function descend<Example>(
  start: readonly number[],
  examples: readonly Example[],
  { penalty, steps = 1500, rate = 0.06 }: { penalty: number; steps?: number; rate?: number },
  gradient: (weights: readonly number[], add: AddToGradient) => (example: Example) => void,
): number[] {
  const random = seededRandom(1);
  let weights = start;
  let drift = start.map(() => 0);
  let spread = drift;
  for (let step = 1; step <= steps; step += 1) {
    const slope = weights.map((weight) => penalty * weight);
    const learn = gradient(weights, (row, times, from = 0) => {
      for (let at = 0; at < row.length; at += 1)
        slope[from + at] = (slope[from + at] ?? 0) + ((row[at] ?? 0) * times) / BATCH;
    });
    for (let drawn = 0; drawn < BATCH; drawn += 1) learn(random.pick(examples));
    drift = slope.map((part, at) => 0.9 * (drift[at] ?? 0) + 0.1 * part);
    spread = slope.map((part, at) => 0.99 * (spread[at] ?? 0) + 0.01 * part ** 2);
    const stride = rate * (1 - step / steps);
    weights = weights.map(
      (weight, at) => weight - (stride * (drift[at] ?? 0)) / (Math.sqrt(spread[at] ?? 0) + 1e-8),
    );
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

export type Row = readonly [signals: number[], label: boolean];

export function fitLogistic(rows: readonly Row[], penalty: number): number[] {
  const zeros = rows[0]?.[0].map(() => 0) ?? [];
  return descend(zeros, rows, { penalty }, (weights, add) => ([signals, label]) => {
    add(signals, sigmoid(dot(signals, weights)) - Number(label));
  });
}
