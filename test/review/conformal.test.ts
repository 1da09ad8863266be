import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fewestLabels, type Levelled, lowestFlag, usefulFlag } from '../../src/review/calibrate/conformal.ts';
import { requireEnoughLabels, weighted } from '../../src/review/calibrate/sampling.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { mean } from '../../src/stats/vector.ts';
import { times } from './labelling.ts';

const right = (level: number | null): Levelled => ({ wrong: false, level, weight: 1 });
const wrong = (level: number): Levelled => ({ wrong: true, level, weight: 1 });
const clean = (count: number): Levelled[] => times(count, () => right(0));

describe('the threshold', () => {
  it('flags at most the share asked for of replies left out in turn, whatever the ties', () => {
    const level = fc.oneof(
      fc.constantFrom(0, 0.9, 1),
      fc.integer({ min: 500, max: 9999 }).map((step) => step / 1e4),
    );
    const holds = fc.property(
      fc.array(level, { minLength: 2, maxLength: 60, size: 'max' }),
      fc.constantFrom(0.05, 0.1, 0.3, 0.5),
      (levels, asked) => {
        const isFlagged = (own: number, index: number) =>
          own >= (lowestFlag(levels.toSpliced(index, 1).map(right), asked) ?? Infinity);
        expect(levels.filter(isFlagged).length).toBeLessThanOrEqual(asked * levels.length + 1e-9);
      },
    );
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });

  it('is just above the right replies that the promise cannot afford', () => {
    const flagged = [right(0.9), right(0.8), right(0.8), right(0.6)];
    expect([0.01, 0.02, 0.03, 0.04].map((asked) => lowestFlag([...clean(95), ...flagged], asked))).toEqual([
      0.9001, 0.8001, 0.8001, 0.6001,
    ]);
  });

  it.each([0.01, 0.02, 0.03, 0.05, 0.1, 0.2])(
    'for %d needs exactly the labels that are said to be needed',
    (asked) => {
      expect(lowestFlag(clean(fewestLabels(asked)), asked)).toBeDefined();
      expect(lowestFlag([...clean(fewestLabels(asked) - 1), right(null), wrong(0.9)], asked)).toBeUndefined();
    },
  );

  it('goes under doubt only to catch a mistake', () => {
    expect(usefulFlag(0.1, [wrong(0.07), wrong(0.9)], 0.5)).toBe(0.5);
    expect(usefulFlag(0.1, [wrong(0.07), wrong(0.3)], 0.5)).toBe(0.3);
    expect(usefulFlag(0.7, [wrong(0.3), wrong(0.9)], 0.5)).toBe(0.7);
  });
});

describe("review's sampling", () => {
  it.each([
    ['passed turns are seldom labelled', 1, 0.1],
    ['most flagged turns are left too', 0.2, 0.5],
  ])('is corrected for where %s', (_, ofFlagged, ofPassed) => {
    const random = seededRandom(1);
    // A right reply reaches a threshold t with a chance of (1 − t) / 2.
    const rates = times(100, () => {
      const turns = times(2000, () => {
        const level = Math.max(0, 2 * random.fraction() - 1);
        return { wrong: false, level, stratum: level > 0.7 ? 'flag' : 'pass' } as const;
      });
      const sample = turns.filter(
        ({ stratum }) => random.fraction() < (stratum === 'flag' ? ofFlagged : ofPassed),
      );
      return (1 - (lowestFlag(weighted(sample, turns), 0.05) ?? 1)) / 2;
    });
    expect(mean(rates)).toBeLessThan(0.05);
    expect(mean(rates)).toBeGreaterThan(0.04);
  });

  it('says how many labels each kind of turn needs, and is then content', () => {
    const turns = (passed: number, flagged: number) => [
      ...times(passed, () => ({ ...right(0), stratum: 'pass' }) as const),
      ...times(flagged, () => ({ ...right(0.9), stratum: 'flag' }) as const),
    ];
    const log = turns(900, 100);
    expect(() => requireEnoughLabels(turns(10, 0), log, 0.02, '')).toThrow(
      '45 passed (it has 10), 5 flagged (it has 0)',
    );
    requireEnoughLabels(turns(45, 5), log, 0.02, '');
    expect(lowestFlag(weighted(turns(45, 5), log), 0.02)).toBe(0.9001);
    expect(() => requireEnoughLabels(turns(30, 2), turns(30, 2), 0.02, '')).toThrow(
      /49 .* 32 at most. Log more/,
    );
  });
});
