import fc from 'fast-check';
import type { Criteria } from '../../src/rgaa/potential.ts';

export const SEEDED = { seed: 7, numRuns: 1000 };

/** Coarse steps make ties and dominance common; `fc.double` alone crowds near 0. */
export const score = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(0, 0.5, 1) },
  { weight: 4, arbitrary: fc.nat(1000).map((step) => step / 1000) },
  { weight: 1, arbitrary: fc.double({ min: 0, max: 1, noNaN: true }) },
);

export const anyCriteria: fc.Arbitrary<Criteria> = fc.record({
  consistency: score,
  relevance: score,
  rules: score,
  experience: score,
  phase: fc.option(score.map((value) => 2 * value - 1)),
});

export const anyWeights = fc.record({
  justice: score,
  cooperation: score,
  balance: score,
  phase: score,
  penalty: fc.constantFrom('quadratic' as const, 'huber' as const),
});

export function level(value: number, changes: Partial<Criteria> = {}): Criteria {
  return { consistency: value, relevance: value, rules: value, experience: value, phase: null, ...changes };
}
