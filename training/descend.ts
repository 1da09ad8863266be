import { seededRandom } from '../src/stats/random.ts';
import { dot, sigmoid, type Vector } from '../src/stats/vector.ts';

const STEPS = 1500;
const BATCH = 128;

/** Fits a linear model's weights by Adam. `gradient` adds one example's gradient as multiples of feature rows. */
export function descend<Example>(
  size: number,
  examples: readonly Example[],
  { penalty }: { penalty: number },
  gradient: (example: Example, weights: readonly number[], add: (row: Vector, times: number) => void) => void,
): number[] {
  const random = seededRandom(1);
  let weights = new Array<number>(size).fill(0);
  let [drift, spread] = [weights, weights];
  for (let step = 1; step <= STEPS; step += 1) {
    const slope = weights.map((weight) => penalty * weight);
    for (let drawn = 0; drawn < BATCH; drawn += 1) {
      gradient(random.pick(examples), weights, (row, times) => {
        for (let at = 0; at < size; at += 1) slope[at] = (slope[at] ?? 0) + ((row[at] ?? 0) * times) / BATCH;
      });
    }
    drift = slope.map((part, at) => 0.9 * (drift[at] ?? 0) + 0.1 * part);
    spread = slope.map((part, at) => 0.99 * (spread[at] ?? 0) + 0.01 * part ** 2);
    const rate = 0.06 * (1 - step / STEPS);
    weights = weights.map(
      (weight, at) => weight - (rate * (drift[at] ?? 0)) / (Math.sqrt(spread[at] ?? 0) + 1e-8),
    );
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

export type Row = readonly [signals: number[], label: boolean];

export function fitLogistic(rows: readonly Row[], penalty: number): number[] {
  return descend(rows[0]?.[0].length ?? 0, rows, { penalty }, ([signals, label], weights, add) =>
    add(signals, sigmoid(dot(signals, weights)) - Number(label)),
  );
}
