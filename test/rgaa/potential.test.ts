import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { balance, justice } from '../../src/rgaa/invariants.ts';
import { phasePenalty, potential } from '../../src/rgaa/potential.ts';
import { weightsSchema } from '../../src/rgaa/weights.ts';
import { level, SEEDED, score } from './criteria.ts';

const defaults = weightsSchema.parse({});

describe.each([
  ['J', justice],
  ['B', balance],
])('%s', (_, invariant) => {
  it('stays in [0, 1] and never falls when a score rises', () => {
    fc.assert(
      fc.property(fc.array(score, { maxLength: 7 }), score, score, (others, one, other) => {
        const lower = invariant([...others, Math.min(one, other)]);
        const higher = invariant([...others, Math.max(one, other)]);
        expect(lower).toBeGreaterThanOrEqual(0);
        expect(higher).toBeGreaterThanOrEqual(lower - 1e-12);
        expect(higher).toBeLessThanOrEqual(1);
      }),
      SEEDED,
    );
  });

  it('prefers even scores, but not even failure', () => {
    expect(invariant([0.5, 0.5])).toBeGreaterThan(invariant([0.9, 0.1]));
    expect(invariant([0.9, 0.9, 0.2])).toBeGreaterThan(invariant([0.1, 0.1, 0.1]));
  });
});

describe('potential', () => {
  // Mean 0.75, gaps 2 × 1.8, variance 0.0675.
  const criteria = { consistency: 0.9, relevance: 0.3, rules: 0.9, experience: 0.9, phase: 0.2 };

  it('matches a worked example', () => {
    const weights = weightsSchema.parse({ justice: 2, cooperation: 3, balance: 4, phase: 5 });
    expect(potential(criteria, weights)).toEqual({
      justice: expect.closeTo(0.6375, 12),
      cooperation: expect.closeTo(0.7, 12),
      balance: expect.closeTo(0.71625, 12),
      total: expect.closeTo(2 * 0.3625 ** 2 + 3 * 0.3 ** 2 + 4 * 0.28375 ** 2 + 5 * 0.4 ** 2, 12),
    });
  });

  it('runs from 0 to the sum of the weights', () => {
    expect(potential(level(1, { phase: 1 }), defaults).total).toBe(0);
    expect(potential(level(0, { phase: -1 }), defaults).total).toBe(3.5);
  });

  it('has a Huber penalty that is quadratic near the signature and linear far from it', () => {
    expect([0.125, 0.25, 0.5, 0.75].map((distance) => phasePenalty(distance, 'huber'))).toEqual([
      0.015625, 0.0625, 0.1875, 0.3125,
    ]);
    expect(potential(level(1, { phase: -1 }), { ...defaults, penalty: 'huber' }).total).toBe(0.5 * 0.4375);
  });

  it.each(['relevance', 'phase'])('refuses a %s of NaN', (name) => {
    expect(() => potential({ ...criteria, [name]: Number.NaN }, defaults)).toThrow(/finite number/);
  });
});

it.each([{ justice: -1 }, { phase: Infinity }, { penalty: 'cubic' }, { justise: 1 }])(
  'refuses the weights %o',
  (weights) => {
    expect(weightsSchema.safeParse(weights).success).toBe(false);
  },
);
