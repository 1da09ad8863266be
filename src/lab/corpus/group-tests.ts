// The paper's plan for group differences, which the corpus study and the simulator share.
import { benjaminiHochberg } from '../../stats/benjamini-hochberg.ts';
import type { Estimate } from '../../stats/bootstrap.ts';
import { cliffsDeltaInterval } from '../../stats/cliffs-delta.ts';
import { mannWhitney } from '../../stats/mann-whitney.ts';
import { median } from '../../stats/quantile.ts';

export type Verdict = 'supported' | 'not supported' | 'cannot tell';

export interface GroupTest {
  readonly sizes: readonly [number, number];
  readonly medians: readonly [number, number];
  readonly u: number;
  readonly p: number;
  /** Cliff's δ: below 0, the first group is the lower. */
  readonly delta: Estimate;
}

export interface Thresholds {
  readonly falseDiscoveryRate: number;
  /** The smallest |δ| that counts as a difference. */
  readonly leastDelta: number;
}

export const THRESHOLDS: Thresholds = { falseDiscoveryRate: 0.05, leastDelta: 0.33 };

/** With fewer, a resampled interval is far too narrow. */
export const FEWEST_IN_A_GROUP = 5;

export function testGroups(first: readonly number[], second: readonly number[]): GroupTest {
  const groups = { sizes: [first.length, second.length], medians: [median(first), median(second)] } as const;
  if (Math.min(...groups.sizes) >= FEWEST_IN_A_GROUP)
    return { ...groups, ...mannWhitney(first, second), delta: cliffsDeltaInterval(first, second) };
  const unknown = Number.NaN;
  return { ...groups, u: unknown, p: unknown, delta: { value: unknown, low: unknown, high: unknown } };
}

/** Adds Benjamini and Hochberg's q to one family of tests. */
export function withQ<Test extends { readonly p: number }>(tests: readonly Test[]): (Test & { q: number })[] {
  const adjusted = benjaminiHochberg(tests.map(({ p }) => p));
  return tests.map((test, index) => ({ ...test, q: adjusted[index] ?? Number.NaN }));
}

/** A claim fails only if the interval rules out a difference that would count. Between the two, we cannot tell. */
export function verdictOn(
  claim: 'lower' | 'different',
  { delta, q }: Pick<GroupTest, 'delta'> & { readonly q: number },
  { falseDiscoveryRate, leastDelta }: Thresholds,
): Verdict {
  const sides = claim === 'lower' ? [-1] : [-1, 1];
  if (q <= falseDiscoveryRate && sides.some((side) => side * delta.value >= leastDelta)) return 'supported';
  const isRuledOut = sides.every((side) => Math.max(side * delta.low, side * delta.high) < leastDelta);
  return isRuledOut ? 'not supported' : 'cannot tell';
}

/** Of a claim that needs every part. */
export function allOf(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.includes('not supported')) return 'not supported';
  return verdicts.length === 0 || verdicts.includes('cannot tell') ? 'cannot tell' : 'supported';
}

/** Of a claim that needs one part. */
export function anyOf(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.includes('supported')) return 'supported';
  return verdicts.length === 0 || verdicts.includes('cannot tell') ? 'cannot tell' : 'not supported';
}
