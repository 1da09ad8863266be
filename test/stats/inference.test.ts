// The expected values were recorded from SciPy 1.17.1; each test names the call.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bcaInterval } from '../../src/stats/bca.ts';
import { benjaminiHochberg } from '../../src/stats/benjamini-hochberg.ts';
import { cliffsDelta, cliffsDeltaInterval } from '../../src/stats/cliffs-delta.ts';
import { nestedModelP } from '../../src/stats/distributions.ts';
import { kaplanMeier, medianSurvival } from '../../src/stats/kaplan-meier.ts';
import { mannWhitney } from '../../src/stats/mann-whitney.ts';
import { correlationPower, mannWhitneyPower, sampleSizeFor } from '../../src/stats/power.ts';
import { ranks } from '../../src/stats/ranks.ts';
import { linearRegression } from '../../src/stats/regression.ts';
import { spearman } from '../../src/stats/spearman.ts';
import { iqr, mad, standardDeviation } from '../../src/stats/spread.ts';
import { trendTest } from '../../src/stats/trend-test.ts';
import { mean } from '../../src/stats/vector.ts';

const TIED = [1, 2, 2, 3, 3, 3, 4, 5, 5, 7, 8, 8];
const HIGHER = [2, 3, 4, 4, 5, 6, 6, 8, 9, 9, 10, 12];
const XS = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3, 2, 3, 8, 4];
const YS = [2, 2, 6, 1, 4, 8, 4, 5, 9, 1, 3, 6, 7, 9, 5, 5, 1, 4, 9, 2];
const POINTS = XS.map((x, index) => ({ x, y: YS[index] ?? 0 }));
const SKEWED = [0.1, 0.2, 0.2, 0.4, 0.5, 0.7, 0.9, 1.3, 1.8, 2.2, 3.1, 4.9, 7.5, 14];

const near = (value: number, digits = 6) => expect.closeTo(value, digits);

describe('rank tests', () => {
  it('agrees with mannwhitneyu, exact and with ties', () => {
    const exact = mannWhitney([1.1, 2.3, 2.9, 4.4, 5, 7.7, 9.1], [0.2, 0.9, 1.5, 2.1, 2.5, 3.3, 4, 4.2, 6]);
    expect(exact).toEqual({ u: 45, p: near(0.1737762237762238, 12) });
    expect(mannWhitney(TIED, HIGHER)).toEqual({ u: 39.5, p: near(0.06304551456048939, 12) });
    expect(mannWhitney([1, 1], [1, 1]).p).toBe(1);
    expect(mannWhitney([], [1]).p).toBeNaN();
  });

  it('gives the same p and the opposite δ when the samples swap', () => {
    const sample = fc.array(fc.integer({ min: 0, max: 50 }), { minLength: 1 });
    fc.assert(
      fc.property(sample, sample, (a, b) => {
        expect(mannWhitney(a, b).p).toBeCloseTo(mannWhitney(b, a).p, 12);
        expect(cliffsDelta(a, b)).toBeCloseTo(-cliffsDelta(b, a), 12);
      }),
      { seed: 1 },
    );
  });

  it("agrees with a percentile bootstrap of Cliff's δ", () => {
    expect(cliffsDeltaInterval(TIED, HIGHER)).toEqual({
      value: near((2 * 39.5) / 144 - 1),
      low: near(-0.806, 1),
      high: near(-0.014, 1),
    });
  });

  it('agrees with rankdata and spearmanr', () => {
    expect(ranks(TIED)).toEqual([1, 2.5, 2.5, 5, 5, 5, 7, 8.5, 8.5, 10, 11.5, 11.5]);
    expect(spearman(XS, YS)).toEqual({ rho: near(0.7520061687723151, 12), p: near(0.000131341582, 9) });
    expect(spearman([1, 2, 3, 4], [1, 10, 100, 1000]).p).toBeCloseTo(0, 9);
    expect(spearman([1, 2, 3], [5, 5, 5]).rho).toBeNaN();
  });
});

describe('intervals and corrections', () => {
  it("agrees with bootstrap(method='BCa')", () => {
    expect(bcaInterval(SKEWED, mean, { draws: 20_000 })).toMatchObject({
      low: near(1.307, 1),
      high: near(5.74, 0.5),
    });
    const rho = (sample: readonly (typeof POINTS)[number][]) =>
      spearman(
        sample.map(({ x }) => x),
        sample.map(({ y }) => y),
      ).rho;
    expect(bcaInterval(POINTS, rho)).toMatchObject({ low: near(0.565, 1), high: near(0.881, 1) });
    expect(bcaInterval([2, 2, 2], mean)).toEqual({ value: 2, low: 2, high: 2 });
  });

  it('agrees with false_discovery_control, and leaves out tests not made', () => {
    const adjusted = [0.035, 0.056, 0.056, 0.035, 0.2333333, 0.056, 0.9].map((p) => near(p));
    expect(benjaminiHochberg([0.01, 0.04, 0.03, 0.005, 0.2, 0.04, 0.9, Number.NaN])).toEqual([
      ...adjusted,
      Number.NaN,
    ]);
  });

  it('agrees with median_abs_deviation, iqr and std(ddof=1)', () => {
    expect([mad(SKEWED), iqr(SKEWED), standardDeviation(SKEWED)]).toEqual([
      near(0.9),
      near(2.45),
      near(3.8767552),
    ]);
  });

  it('agrees with the power of simulated mannwhitneyu and spearmanr tests', () => {
    expect(mannWhitneyPower(0.5, 35)).toBeCloseTo(0.972, 1.7);
    expect(mannWhitneyPower(0.2763, 35)).toBeCloseTo(0.502, 1.4);
    expect(correlationPower(0.4, 47)).toBeCloseTo(0.798, 1.7);
    expect(sampleSizeFor((size) => mannWhitneyPower(0.5, size))).toBe(26);
    // Cohen's d of 0.5.
    expect(sampleSizeFor((size) => mannWhitneyPower(0.2763, size))).toBe(90);
    expect(sampleSizeFor((size) => correlationPower(0.4, size))).toBe(62);
    expect(sampleSizeFor((size) => correlationPower(0, size))).toBe(Infinity);
  });

  it('agrees with f.sf', () => {
    expect(nestedModelP({ squares: 16, freedom: 11 }, { squares: 9, freedom: 9 })).toBeCloseTo(0.07508469, 6);
  });
});

describe('linear regression', () => {
  it('agrees with linregress, and with the band from polyfit', () => {
    const around = (value: number, reach: number) => ({
      value: near(value),
      low: near(value - reach),
      high: near(value + reach),
    });
    const line = linearRegression(POINTS);
    expect(line).toMatchObject({
      slope: around(0.743053049, 0.341913044),
      intercept: around(1.04619271, 1.886728101),
      r2: near(0.536634945),
      p: near(0.00023963057, 9),
    });
    expect(line?.at(7)).toEqual(around(6.247564056, 1.162001427));
  });

  it('has no line for one x, and explains nothing of a constant y', () => {
    expect(linearRegression(YS.map((y) => ({ x: 0.1, y })))).toBeNull();
    expect(linearRegression(XS.map((x) => ({ x, y: 0.1 })))).toMatchObject({ r2: 0, p: 1 });
  });
});

describe('survival', () => {
  it("agrees with ecdf(CensoredData) and its 'log-log' interval", () => {
    const steps = kaplanMeier([
      ...[6, 6, 6, 7, 10, 13, 16, 22, 23].map((time) => ({ time, ended: true })),
      ...[6, 9, 10, 11, 17, 19, 20, 25, 32, 32, 34, 35].map((time) => ({ time, ended: false })),
    ]);
    const at = (when: number) =>
      steps.filter(({ time }) => time === when).flatMap(({ value, low, high }) => [value, low, high]);
    expect(at(6)).toEqual([0.857143, 0.619718, 0.951552].map((value) => near(value, 5)));
    expect(at(10)).toEqual([0.752941, 0.5032, 0.889362].map((value) => near(value, 5)));
    expect(at(23)).toEqual([0.448179, 0.188052, 0.680143].map((value) => near(value, 5)));
    expect(medianSurvival(steps)).toBe(23);
    expect(medianSurvival(kaplanMeier([{ time: 3, ended: false }]))).toBeNull();
  });
});

describe('the trend test', () => {
  const rows = [
    { score: 1, events: 15, trials: 30 },
    { score: 2, events: 10, trials: 30 },
    { score: 4, events: 5, trials: 30 },
  ];

  it('agrees with √n times pearsonr of the single trials', () => {
    expect(trendTest(rows)).toEqual({ z: near(-2.689264371), p: near(0.007160968, 8) });
    expect(trendTest(rows.map((row) => ({ ...row, events: 0 })))).toBeNull();
    expect(trendTest(rows.map((row) => ({ ...row, score: 1 })))).toBeNull();
  });

  it('does not take one group for a trend of all', () => {
    const flat = ['b', 'c', 'd'].flatMap((group) =>
      rows.map((row) => ({ ...row, events: 100, trials: 300, group })),
    );
    const steep = rows.map(({ score, events }) => ({ score, events: events * 20, trials: 300, group: 'a' }));
    expect(trendTest([...flat, ...steep].map(({ group: _, ...row }) => row))?.p).toBeLessThan(0.001);
    expect(trendTest([...flat, ...steep])?.p).toBeGreaterThan(0.2);
  });
});
