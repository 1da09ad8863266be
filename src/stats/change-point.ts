import { dot, mean, sum } from './vector.ts';

export interface ChangePoint {
  /** The first value of the second segment. */
  readonly index: number;
  readonly before: number;
  readonly after: number;
  /** The sum of squares that two means explain and one does not. */
  readonly gain: number;
}

const SHORTEST_SEGMENT = 2;

/**
 * The best cut of a series into two segments with a mean each, by weighted least squares; null if there is none.
 * Any series has a best cut: judge its gain against that of series made with no change.
 */
export function changePoint(
  values: readonly number[],
  {
    weights = values.map(() => 1),
    downOnly = false,
  }: { weights?: readonly number[]; downOnly?: boolean } = {},
): ChangePoint | null {
  const [allWeight, allTotal] = [sum(weights), dot(values, weights)];
  let [weight, total] = [0, 0];
  let best: ChangePoint | null = null;
  for (let index = 1; index <= values.length - SHORTEST_SEGMENT; index++) {
    weight += weights[index - 1] ?? 0;
    total += (weights[index - 1] ?? 0) * (values[index - 1] ?? 0);
    const [before, after] = [total / weight, (allTotal - total) / (allWeight - weight)];
    const gain = ((after - before) ** 2 * weight * (allWeight - weight)) / allWeight;
    if (index < SHORTEST_SEGMENT || (downOnly && after >= before)) continue;
    if (gain > (best?.gain ?? -1)) best = { index, before, after, gain };
  }
  return best;
}

/** The means of each `width` values running, so `width − 1` fewer than were given. */
export function movingAverage(values: readonly number[], width: number): number[] {
  return values.slice(width - 1).map((_, start) => mean(values.slice(start, start + width)));
}

/** Each value less the one before it. */
export function differences(values: readonly number[]): number[] {
  return values.slice(1).map((value, index) => value - (values[index] ?? 0));
}
