import fc from 'fast-check';
import { expect, it } from 'vitest';
import { klDivergence } from '../../../src/lab/ctrr/gaps/kl.ts';
import { bottleneckDistance, type Diagram, persistenceOf } from '../../../src/lab/ctrr/gaps/persistence.ts';
import { fewestRetractions } from '../../../src/lab/ctrr/gaps/retractions.ts';

const share = fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100);

it('bounds the whole KL from below when it has only the likeliest tokens', () => {
  const distribution = fc.array(share, { minLength: 8, maxLength: 8 }).map((weights) => {
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight, token) => [token, weight / total] as const);
  });
  const top = (all: (readonly [number, number])[]) =>
    Object.fromEntries(all.toSorted((a, b) => b[1] - a[1]).slice(0, 3));
  const property = fc.property(distribution, distribution, (p, q) => {
    const whole = p.reduce((sum, [token, value]) => sum + value * Math.log(value / (q[token]?.[1] ?? 0)), 0);
    expect(klDivergence(Object.fromEntries(p), Object.fromEntries(q))).toBeCloseTo(whole, 7);
    expect(klDivergence(top(p), top(q))).toBeLessThanOrEqual(whole + 1e-9);
  });
  fc.assert(property, { seed: 1 });
});

it('retracts as few statements as trying every subset does', () => {
  const conflict = fc.tuple(fc.nat(7), fc.nat(7)).filter(([a, b]) => a !== b);
  const property = fc.property(
    fc.array(conflict, { maxLength: 16 }),
    fc.boolean(),
    (conflicts, keepsFirst) => {
      const sizes = Array.from({ length: 256 }, (_, subset) => subset)
        .filter(
          (subset) =>
            !(keepsFirst && subset & 1) && conflicts.every(([a, b]) => subset & ((1 << a) | (1 << b))),
        )
        .map((subset) => subset.toString(2).replaceAll('0', '').length);
      expect(fewestRetractions(conflicts, keepsFirst ? 0 : undefined)).toBe(Math.min(...sizes));
    },
  );
  fc.assert(property, { seed: 1 });
});

it('has components die as their strongest link joins them', () => {
  const links = [
    { from: 0, to: 1, support: 0.25 },
    { from: 1, to: 2, support: 0.75 },
    { from: 0, to: 2, support: 0.5 },
  ];
  expect(persistenceOf(4, links).map(([, death]) => death)).toEqual([0.25, 0.5, 1, 1]);
});

it('finds the bottleneck that trying every matching does', () => {
  const toDiagonal = ([birth, death]: Diagram[number]): number => (death - birth) / 2;
  function tried([point, ...left]: Diagram, right: Diagram): number {
    if (!point) return Math.max(0, ...right.map(toDiagonal));
    const matched = right.map(([birth, death], index) =>
      Math.max(
        Math.abs(birth - point[0]),
        Math.abs(death - point[1]),
        tried(left, right.toSpliced(index, 1)),
      ),
    );
    return Math.min(Math.max(toDiagonal(point), tried(left, right)), ...matched);
  }
  const diagram = fc.array(
    fc.tuple(share, share).map(([birth, life]): Diagram[number] => [birth, birth + life]),
    { maxLength: 4 },
  );
  const property = fc.property(diagram, diagram, (left, right) => {
    expect(bottleneckDistance(left, right)).toBe(tried(left, right));
  });
  fc.assert(property, { seed: 1 });
});
