import type { Random } from '../stats/random.ts';
import type { Vector } from '../stats/vector.ts';

/** ln(1 + eˣ), without overflow. */
export function softplus(value: number): number {
  return Math.max(value, 0) + Math.log1p(Math.exp(-Math.abs(value)));
}

export function logSumExp(values: readonly number[]): number {
  const largest = values.reduce((most, value) => Math.max(most, value), -Infinity);
  if (!Number.isFinite(largest)) return largest;
  return largest + Math.log(values.reduce((total, value) => total + Math.exp(value - largest), 0));
}

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

/** left + times · right. */
export function plus(left: Vector, right: Vector, times = 1): number[] {
  const result: number[] = [];
  for (let at = 0; at < left.length; at++) result.push((left[at] as number) + times * (right[at] as number));
  return result;
}

export function minus(left: Vector, right: Vector): number[] {
  return plus(left, right, -1);
}

/** Adds times · `row` to `total` from `offset` on, in place. */
export function addInto(total: number[], row: Vector, times: number, offset = 0): void {
  for (let at = 0; at < row.length; at++)
    total[offset + at] = (total[offset + at] as number) + times * (row[at] as number);
}

/** The dot product of `row` with as many of `flat`'s numbers, from `offset` on. */
export function dotAt(flat: readonly number[], offset: number, row: Vector): number {
  let total = 0;
  for (let at = 0; at < row.length; at++) total += (flat[offset + at] as number) * (row[at] as number);
  return total;
}

export function squaredDistance(left: Vector, right: Vector): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += ((left[at] as number) - (right[at] as number)) ** 2;
  return total;
}

/** Independent standard normal draws, by Box and Muller's method. */
export function normalVector(length: number, random: Random): number[] {
  return Array.from(
    { length },
    () => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction()),
  );
}
