import { groupBy } from './group-by.ts';

/** Ranks from 1, in the order given; equal values share the mean of their places. */
export function ranks(values: readonly number[]): number[] {
  const rankOf = new Map<number, number>();
  let below = 0;
  for (const [value, { length }] of [...groupBy(values, (value) => value)].sort(([a], [b]) => a - b)) {
    rankOf.set(value, below + (length + 1) / 2);
    below += length;
  }
  return values.map((value) => rankOf.get(value) ?? Number.NaN);
}
