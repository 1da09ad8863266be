import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Criteria, potential } from '../../src/rgaa/potential.ts';
import { type Candidate, rerank, rerankOptionsSchema } from '../../src/rgaa/rerank.ts';
import { sum } from '../../src/stats/vector.ts';
import { anyCriteria, anyWeights, level, SEEDED, score } from './criteria.ts';

const defaults = rerankOptionsSchema.parse({});
const oneTier = (...pool: Criteria[]) => pool.map((criteria) => ({ tier: 0, criteria }));
const orderOf = (...pool: Criteria[]) => rerank(oneTier(...pool), defaults).order;
const bestTier = (pool: Candidate[]) => Math.min(...pool.map(({ tier }) => tier));

const anyCandidate = fc.record({ tier: fc.constantFrom(0, 0, 1, 2), criteria: anyCriteria });
const anyPool = fc.array(anyCandidate, { minLength: 1, maxLength: 8 });
const anyOptions = fc.record({
  epsilon: score.filter((value) => value > 0),
  eta: fc.constantFrom(0.1, 10, 1e4),
  weights: anyWeights,
});

describe('for any pool', () => {
  it('lists every candidate once, lower tiers first', () => {
    fc.assert(
      fc.property(anyPool, anyOptions, (pool, options) => {
        const { order } = rerank(pool, options);
        expect(order.toSorted()).toEqual([...pool.keys()]);
        expect(order.map((index) => pool[index]?.tier)).toEqual(pool.map(({ tier }) => tier).sort());
      }),
      SEEDED,
    );
  });

  it('never raises the expected potential, and gives the winner the largest share', () => {
    fc.assert(
      fc.property(anyPool, anyOptions, (pool, options) => {
        const { order, weights, expected } = rerank(pool, options);
        expect(expected.after).toBeLessThanOrEqual(expected.before + 1e-9);
        expect(sum(weights)).toBeCloseTo(1, 9);
        expect(weights[order[0]]).toBeCloseTo(Math.max(...weights), 9);
      }),
      SEEDED,
    );
  });

  it('picks no higher potential, and no lower J, C or B, than a first sample in the best tier', () => {
    fc.assert(
      fc.property(anyPool, anyOptions, (pool, options) => {
        fc.pre(pool[0].tier === bestTier(pool));
        const { order, potentials } = rerank(pool, options);
        const [first, winner] = [potentials[0], potentials[order[0]]];
        expect(winner.total).toBeLessThanOrEqual(first.total + 1e-9);
        for (const name of ['justice', 'cooperation', 'balance'] as const) {
          expect(winner[name]).toBeGreaterThanOrEqual(first[name] - 1e-9);
        }
      }),
      SEEDED,
    );
  });

  it('never does worse in a tier when a later round adds candidates', () => {
    fc.assert(
      fc.property(anyPool, anyPool, anyOptions, (pool, added, options) => {
        const grown = [...pool, ...added].map(({ tier, criteria }) => ({
          tier,
          criteria: { ...criteria, phase: criteria.phase ?? 0 },
        }));
        const incumbent = rerank(grown.slice(0, pool.length), options).order[0];
        const { order, potentials } = rerank(grown, options);
        fc.pre(grown[order[0]].tier === grown[incumbent].tier);
        expect(potentials[order[0]].total).toBeLessThanOrEqual(potentials[incumbent].total + 1e-9);
      }),
      SEEDED,
    );
  });

  it('ranks a dominated candidate below the one that dominates it', () => {
    const anyName = fc.constantFrom('consistency', 'relevance', 'rules', 'experience', 'phase' as const);
    fc.assert(
      fc.property(anyPool, fc.nat(), anyName, score, anyOptions, (pool, pick, name, raised, options) => {
        const worse = pick % pool.length;
        const { tier, criteria } = pool[worse];
        fc.pre(raised > (criteria[name] ?? 1));
        // The better one comes last, where a tie would go against it.
        const { order } = rerank([...pool, { tier, criteria: { ...criteria, [name]: raised } }], options);
        expect(order.indexOf(pool.length)).toBeLessThan(order.indexOf(worse));
      }),
      SEEDED,
    );
  });

  it('returns the first sample of the best tier at ε = 0', () => {
    fc.assert(
      fc.property(anyPool, anyOptions, (pool, options) => {
        const { order, expected } = rerank(pool, { ...options, epsilon: 0 });
        expect(order[0]).toBe(pool.findIndex(({ tier }) => tier === bestTier(pool)));
        expect(expected.after).toBe(expected.before);
      }),
      SEEDED,
    );
  });
});

it('blends the shares as in a worked example', () => {
  // The totals are 0.75 and 0, so at η = ln 3 / 0.75 the descent gives shares of 1 to 3.
  const ranking = rerank(oneTier(level(0.5), level(1)), {
    ...defaults,
    epsilon: 0.4,
    eta: Math.log(3) / 0.75,
  });
  expect(ranking.weights).toEqual([expect.closeTo(0.4, 12), expect.closeTo(0.6, 12)]);
  expect(ranking.expected).toEqual({ before: 0.375, after: expect.closeTo(0.3, 12) });
});

it('gives a tie to the earliest', () => {
  expect(orderOf(level(0.2), level(0.8), level(0.8), level(0.8))).toEqual([1, 2, 3, 0]);
});

it('ranks an empty pool', () => {
  expect(orderOf()).toEqual([]);
});

describe('the no-reduction rule', () => {
  const first = level(0.6);
  const lessCooperative = level(1, { consistency: 0.55, relevance: 0.6 });

  it('keeps the first sample against a lower total that costs cooperation', () => {
    expect(potential(lessCooperative, defaults.weights).total).toBeLessThan(
      potential(first, defaults.weights).total,
    );
    expect(rerank(oneTier(first, lessCooperative), defaults)).toMatchObject({
      order: [0, 1],
      weights: [1, 0],
      admitted: [true, false],
    });
  });

  it('does not bind when the first sample is in a worse tier', () => {
    const pool = [{ tier: 2, criteria: level(1) }, ...oneTier(first, lessCooperative)];
    expect(rerank(pool, defaults).order).toEqual([2, 1, 0]);
  });
});

describe('a null P', () => {
  it.each([-1, 0, 1])('neither beats nor loses to a P of %d', (phase) => {
    expect(orderOf(level(0.7, { phase }), level(0.7))).toEqual([0, 1]);
    expect(orderOf(level(0.7), level(0.7, { phase }))).toEqual([0, 1]);
  });

  it('leaves the other criteria to decide', () => {
    expect(orderOf(level(0.5, { phase: -1 }), level(0.7, { phase: 1 }), level(0.71), level(0.69))).toEqual([
      2, 1, 3, 0,
    ]);
  });

  it('does not turn the phase term off in another tier', () => {
    const pool = [...oneTier(level(0.1, { phase: 0 }), level(0.71, { phase: -1 }), level(0.7, { phase: 1 }))];
    expect(rerank([...pool, { tier: 1, criteria: level(1) }], defaults).order).toEqual([2, 1, 0, 3]);
  });
});
