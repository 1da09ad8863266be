import { mean, sum, variance } from '../stats/vector.ts';

/** J, C and B, each in [0, 1], higher being better. */
export interface Invariants {
  readonly justice: number;
  readonly cooperation: number;
  readonly balance: number;
}

/** Equal invariants can differ in their last bits, as sums taken in another order do. */
const ROUNDING = 1e-12;

/** J = mean · (1 − Gini). Without the mean, failing every criterion equally would be perfect. */
export function justice(scores: readonly number[]): number {
  const gaps = scores.flatMap((left) => scores.map((right) => Math.abs(left - right)));
  return mean(scores) - sum(gaps) / (2 * scores.length ** 2);
}

/** C: the mean agreement with the request, the facts and earlier turns. Consistency covers the last two. */
export function cooperation(relevance: number, consistency: number): number {
  return mean([relevance, consistency, consistency]);
}

/** B = mean − variance / 2. With the whole variance, raising the best score could lower B. */
export function balance(scores: readonly number[]): number {
  return mean(scores) - variance(scores) / 2;
}

/** Whether any of J, C and B is below its floor. */
export function reduces(invariants: Invariants, floor: Invariants): boolean {
  return (['justice', 'cooperation', 'balance'] as const).some(
    (name) => invariants[name] < floor[name] - ROUNDING,
  );
}
