import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changePoint, differences, movingAverage } from '../../src/stats/change-point.ts';
import { decayAt, fitDecay } from '../../src/stats/decay-fit.ts';

const NOISY = [0.93, 0.69, 0.57, 0.41, 0.36, 0.25, 0.23, 0.2, 0.14, 0.15, 0.11, 0.13].map((y, x) => ({
  x,
  y,
}));

const interval = (value: number, low: number, high: number) => ({
  value: expect.closeTo(value, 4),
  low: expect.closeTo(low, 4),
  high: expect.closeTo(high, 4),
});

describe('decay fits', () => {
  // Recorded from SciPy 1.17.1's curve_fit, over log τ and log β.
  it('agrees with curve_fit on an exponential with a floor', () => {
    const fit = fitDecay(NOISY);
    expect(fit?.squares).toBeCloseTo(0.003342431, 8);
    expect(fit?.intervals()).toMatchObject({
      floor: interval(0.083708, 0.046739, 0.120676),
      amplitude: interval(0.841951, 0.798032, 0.885871),
      tau: interval(3.34139, 2.890576, 3.862514),
    });
  });

  it('agrees with curve_fit on a stretched exponential', () => {
    expect(fitDecay(NOISY, { stretched: true })?.intervals()).toMatchObject({
      tau: interval(3.360491, 2.783608, 4.056928),
      beta: interval(0.987421, 0.804702, 1.211629),
    });
  });

  it('finds the curve on any scale of time and height', () => {
    const scale = fc.integer({ min: -9, max: 9 }).map((power) => 10 ** power);
    const tenths = (min: number, max: number) => fc.integer({ min, max }).map((value) => value / 10);
    fc.assert(
      fc.property(
        scale,
        scale,
        tenths(15, 200),
        tenths(4, 25),
        fc.boolean(),
        (unit, height, steps, shape, stretched) => {
          const truth = {
            origin: 1000 * unit,
            floor: height,
            amplitude: 3 * height,
            tau: steps * unit,
            beta: stretched ? shape : 1,
          };
          const times = Array.from({ length: 30 }, (_, step) => truth.origin + step * unit);
          const fit = fitDecay(
            times.map((x) => ({ x, y: decayAt(truth, x) })),
            { stretched },
          );
          expect((fit?.tau ?? 0) / truth.tau).toBeCloseTo(1, 3);
          expect(fit?.beta).toBeCloseTo(truth.beta, 3);
        },
      ),
      { seed: 1 },
    );
  });

  it('says when the times cannot measure the decay', () => {
    expect(fitDecay(NOISY.map(({ x }) => ({ x, y: 1 - x / 20 })))?.atBound).toBe(true);
    expect(fitDecay(NOISY.map(({ x }) => ({ x, y: x === 0 ? 1 : 0 })))?.atBound).toBe(true);
    expect(fitDecay(NOISY.map(({ x }) => ({ x, y: 0.3 })))).toBeNull();
    expect(fitDecay(NOISY.slice(0, 3))).toBeNull();
  });
});

describe('change points', () => {
  it('cuts where two means explain the most', () => {
    expect(changePoint([1, 1, 1, 4, 4, 4, 4])).toEqual({
      index: 3,
      before: 1,
      after: 4,
      gain: (9 * 3 * 4) / 7,
    });
    expect(changePoint([1, 2, 3])).toBeNull();
  });

  it('can look for a step down alone', () => {
    const values = [2, 2, 0, 0, 0, 0, 9, 9];
    expect(changePoint(values)?.index).toBe(6);
    expect(changePoint(values.slice(0, 6), { downOnly: true })?.index).toBe(2);
    expect(changePoint([0, 0, 1, 1], { downOnly: true })).toBeNull();
  });

  it('discounts a value of little weight', () => {
    const values = [0, 0, 1, 1, 1, 1, 9];
    expect(changePoint(values)?.index).toBe(5);
    expect(changePoint(values, { weights: [1, 1, 1, 1, 1, 1, 0.001] })?.index).toBe(2);
  });

  it('smooths and differences a series', () => {
    expect(movingAverage([1, 2, 6, 7], 3)).toEqual([3, 5]);
    expect(differences([1, 2, 6, 7])).toEqual([1, 4, 1]);
  });
});
