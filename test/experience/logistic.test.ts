import { describe, expect, it } from 'vitest';
import {
  calibrated,
  percentileCalibration,
  plattCalibration,
  scorer,
  trainLogistic,
} from '../../src/experience/index.ts';
import { logisticObjective } from '../../src/experience/train/logistic.ts';
import { dot, mean, sum } from '../../src/stats/vector.ts';
import { aucOf, expectExactGradient, sampler, throughJson, times } from './points.ts';

describe('trainLogistic', () => {
  it('has an exact gradient', () => {
    const { normal, random } = sampler(1);
    const rows = times(6, () => ({ x: normal(3), target: random.fraction(), weight: 2 * random.fraction() }));
    const flat = Float64Array.from(rows.flatMap(({ x }) => [...x, 1]));
    expectExactGradient(logisticObjective(flat, rows, 0.7), normal(4));
  });

  it('learns 400 dimensions, on held-out points', () => {
    const { normal, near } = sampler(2);
    const [here, there] = [normal(400, 0.12), normal(400, 0.12)];
    const draw = (count: number) =>
      [times(count, () => near(here)), times(count, () => near(there))] as const;
    const mu = throughJson(trainLogistic(...draw(1000), { penalty: 100 }));
    expect(aucOf(scorer(mu), ...draw(200))).toBeGreaterThan(0.96);
  });

  it.each([true, false])('ends at the optimum, with axes of unlike scales (balanced: %s)', (balanced) => {
    const { normal } = sampler(3);
    const point = (shift: number) => normal(4).map((value, axis) => (value + shift + 5) * 30 ** (axis - 1));
    const [positives, negatives] = [times(20, () => point(0.5)), times(80, () => point(0))];
    const mu = trainLogistic(positives, negatives, { penalty: 2, balanced });
    const chance = scorer(mu);
    const errors = [
      ...positives.map((x) => (chance(x) - 1) * (balanced ? 2.5 : 1)),
      ...negatives.map((x) => chance(x) * (balanced ? 0.625 : 1)),
    ];
    expect(sum(errors)).toBeCloseTo(0, 2);
    for (const [axis, weight] of mu.weights.entries()) {
      const column = [...positives, ...negatives].map((x) => x[axis] as number);
      expect((dot(errors, column) + 2 * weight) / mean(column)).toBeCloseTo(0, 2);
    }
  });

  it('gives even odds where nothing tells the sides apart, and refuses an empty side', () => {
    expect(scorer(trainLogistic([[1]], [[1], [1]]))([1])).toBeCloseTo(0.5, 6);
    expect(() => trainLogistic([[1]], [])).toThrow(/negatives is empty/);
  });
});

describe('calibration', () => {
  const { near } = sampler(4);
  const scores = (count: number, centre: number) => near(new Array(count).fill(centre), 0.01);

  // Two normals d apart have the log-odds d/σ² · (score − midpoint) + ln(prior odds).
  it.each([
    [false, 0.2],
    [true, 0.5],
  ])('recovers the true chances (balanced: %s)', (balanced, atMidpoint) => {
    const calibration = plattCalibration(scores(2000, 0.91), scores(8000, 0.89), { balanced });
    expect(calibration.slope / 200).toBeCloseTo(1, 1);
    expect(calibrated(0.9, calibration)).toBeCloseTo(atMidpoint, 1);
  });

  it('claims no certainty from a few separable scores, and never reverses an order', () => {
    expect(calibrated(1, plattCalibration([1, 1, 1], [0, 0, 0]))).toBeCloseTo(0.8, 4);
    expect(plattCalibration([0, 0.1], [0.9, 1])).toEqual({ slope: 0, intercept: 0 });
    expect(calibrated(5, plattCalibration([5], [5, 5, 5]))).toBeCloseTo(0.25, 1);
  });

  it('gives percentiles without negatives', () => {
    const calibration = percentileCalibration(scores(2000, 0.9));
    expect([0.89, 0.9, 0.92].map((score) => calibrated(score, calibration))).toEqual(
      [0.16, 0.5, 0.98].map((share) => expect.closeTo(share, 1)),
    );
    expect(() => percentileCalibration([0.1, 0.1, 0.1])).toThrow(/two scores that differ/);
  });
});
