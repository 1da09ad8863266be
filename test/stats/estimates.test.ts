import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { auc } from '../../src/stats/auc.ts';
import { bootstrapByGroup } from '../../src/stats/bootstrap.ts';
import { quantile } from '../../src/stats/quantile.ts';
import { mean } from '../../src/stats/vector.ts';
import { wilson } from '../../src/stats/wilson.ts';

describe('estimates', () => {
  it('gives the AUC of comparing every pair', () => {
    const scores = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1 });
    fc.assert(
      fc.property(scores, scores, (positives, negatives) => {
        const wins = positives.flatMap((a) => negatives.map((b) => (1 + Math.sign(a - b)) / 2));
        expect(auc(positives, negatives)).toBeCloseTo(mean(wins), 12);
      }),
      { seed: 1 },
    );
  });

  it('interpolates quantiles', () => {
    expect([0, 0.25, 1].map((share) => quantile([10, 1, 4, 2], share))).toEqual([1, 1.75, 10]);
  });

  it("puts Wilson's limits where the score statistic is 1.96", () => {
    const { value, low, high } = wilson(3, 40);
    for (const limit of [low, high])
      expect(Math.abs(value - limit) / Math.sqrt((limit * (1 - limit)) / 40)).toBeCloseTo(1.96, 3);
  });

  it('does not take the rows of one group for independent evidence', () => {
    const width = (groups: number): number => {
      const rows = Array.from({ length: 200 }, (_, row) => ({ group: `${row % groups}`, score: row % 2 }));
      const { low, high } = bootstrapByGroup(rows, (sample) => mean(sample.map(({ score }) => score)));
      return high - low;
    };
    expect(width(8)).toBeGreaterThan(3 * width(200));
  });
});
