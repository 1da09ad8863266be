import { auc } from './auc.ts';
import { normalCdf } from './distributions.ts';
import { groupBy } from './group-by.ts';
import { sum } from './vector.ts';

/** Up to this size of the smaller sample, and without ties, p is exact, as in SciPy. */
const EXACT_UP_TO = 8;

export interface MannWhitney {
  /** Pairs in which the first sample's value is the larger, ties counting half. */
  readonly u: number;
  /** Two-sided. */
  readonly p: number;
}

/** Both figures are NaN if either sample is empty. */
export function mannWhitney(first: readonly number[], second: readonly number[]): MannWhitney {
  const [pairs, total] = [first.length * second.length, first.length + second.length];
  if (pairs === 0) return { u: Number.NaN, p: Number.NaN };
  const u = Math.round(2 * auc(first, second) * pairs) / 2;
  const lesser = Math.min(u, pairs - u);
  const tied = [...groupBy([...first, ...second], (value) => value).values()];
  const ties = sum(tied.map(({ length }) => length ** 3 - length));
  const smaller = Math.min(first.length, second.length);
  const deviation = Math.sqrt((pairs / 12) * Math.max(0, total + 1 - ties / (total * (total - 1))));
  if (deviation === 0) return { u, p: 1 };
  const tail =
    ties === 0 && smaller <= EXACT_UP_TO
      ? exactTail(lesser, smaller, total - smaller)
      : normalCdf((lesser + 0.5 - pairs / 2) / deviation);
  return { u, p: Math.min(1, 2 * tail) };
}

/** P(U ≤ u). The counts are the coefficients of Π (1 − q^(larger+i)) / (1 − q^i), for i up to `smaller`. */
function exactTail(u: number, smaller: number, larger: number): number {
  const counts = Array.from({ length: u + 1 }, (_, at): number => (at === 0 ? 1 : 0));
  let orderings = 1;
  for (let i = 1; i <= smaller; i++) {
    for (let at = u; at >= larger + i; at--) counts[at] = (counts[at] ?? 0) - (counts[at - larger - i] ?? 0);
    for (let at = i; at <= u; at++) counts[at] = (counts[at] ?? 0) + (counts[at - i] ?? 0);
    orderings *= (larger + i) / i;
  }
  return sum(counts) / orderings;
}
