import { describe, expect, it } from 'vitest';
import { changePointsOf } from '../../src/lab/ctrr/analysis/change-points.ts';
import { curveFitOf } from '../../src/lab/ctrr/analysis/curve-fits.ts';
import type { Series } from '../../src/lab/ctrr/analysis/curves.ts';
import { dampingOf } from '../../src/lab/ctrr/analysis/damping.ts';
import { isTold, solveOde } from '../../src/lab/ctrr/analysis/index.ts';
import { odeFitOf } from '../../src/lab/ctrr/analysis/ode-fit.ts';
import { runsOf } from '../../src/lab/ctrr/analysis/run.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { episodeOf, normal } from './ctrr-subjects.ts';

const GATED = { adaptation: 0.03, amplifier: 0.8, steepness: 20, threshold: 0.5 };

const curveOf = (turns: number, at: (t: number) => number): number[] =>
  Array.from({ length: turns }, (_, t) => at(t));

function noisy(curve: readonly number[], noise = 0.005): Series[] {
  const random = seededRandom(1);
  return curveOf(10, Number).map((index) => ({
    scenario: `s${index}`,
    values: curve.map((value) => value + noise * normal(random)),
  }));
}

describe('fits of the mean curve', () => {
  it('finds τ above a floor, and β of a stretched curve', () => {
    const plain = noisy(curveOf(13, (t) => 0.05 + 0.6 * Math.exp(-t / 3)));
    expect(curveFitOf(plain)).toMatchObject({
      tau: { value: expect.closeTo(3, 1) },
      floor: { value: expect.closeTo(0.05, 2) },
    });
    const stretched = curveFitOf(noisy(curveOf(21, (t) => 0.05 + 0.6 * Math.exp(-Math.sqrt(t / 2)))), {
      stretched: true,
    });
    expect(stretched).toMatchObject({
      beta: { value: expect.closeTo(0.5, 1), high: expect.closeTo(0.55, 1) },
    });
  });

  it('gives no τ for noise, a rise or a straight fall', () => {
    for (const at of [() => 0.4, (t: number) => 0.9 - 0.5 * Math.exp(-t / 3), (t: number) => 0.9 - t / 20])
      expect(curveFitOf(noisy(curveOf(9, at), 0.002))).toEqual({ cannotTell: expect.any(String) });
  });
});

describe('the ODE', () => {
  // Recorded from SciPy 1.17.1's solve_ivp, with rtol=1e-11.
  it('agrees with solve_ivp: the literal form passes 1, and the bounded one does not', () => {
    const ode = { adaptation: 0.02, amplifier: 0.3, steepness: 20, threshold: 0.5 };
    expect(solveOde(ode, 0.3, 50, 'literal')[10]).toBeCloseTo(1.81477, 3);
    expect(solveOde(ode, 0.3, 50)[10]).toBeCloseTo(0.535759, 5);
    expect(solveOde(ode, 0.3, 50).at(-1)).toBeLessThan(1);
    expect(solveOde({ ...ode, amplifier: (t) => t / 10 }, 0.3, 10).at(-1)).toBeCloseTo(0.87476, 4);
  });

  it('finds the constants of a gated recovery, which the literal form fits worse', () => {
    const series = noisy(solveOde(GATED, 0.2, 20));
    const [bounded, literal] = [odeFitOf(series, 'bounded'), odeFitOf(series, 'literal')];
    if (!isTold(bounded) || !isTold(literal)) throw new Error('No fit.');
    for (const name of ['adaptation', 'amplifier', 'steepness', 'threshold'] as const)
      expect(bounded[name].value / GATED[name], name).toBeCloseTo(1, 0.6);
    expect(bounded.threshold.value).toBeCloseTo(0.5, 1);
    expect(bounded.threshold.high - bounded.threshold.low).toBeLessThan(0.15);
    expect(bounded.turns[10]?.amplifier).toBeCloseTo(0.8, 1);
    expect(bounded.r2).toBeGreaterThan(literal.r2 + 0.02);
  });

  it('is not fitted to a Ĉ that does not rise', () => {
    expect(odeFitOf(noisy(curveOf(9, () => 0.5)), 'bounded')).toEqual({
      cannotTell: expect.stringContaining('rise'),
    });
  });
});

describe('change points', () => {
  const changesIn = (errors: readonly number[]) => {
    const found = changePointsOf(noisy(errors, 0.002));
    return isTold(found) ? found.tests : [];
  };

  it('finds where recovery speeds up, at every smoothing', () => {
    const tests = changesIn(curveOf(25, (t) => 0.8 * Math.exp(-0.02 * t - 0.25 * Math.max(0, t - 10))));
    const bySlope = tests.filter(({ series }) => series === 'log-slope');
    expect(bySlope.map(({ smoothing }) => smoothing)).toEqual([1, 3, 5]);
    for (const { change } of bySlope) expect(Math.abs((change?.turn.value ?? 0) - 10)).toBeLessThanOrEqual(1);
    expect(bySlope[0]?.change?.coherence.value).toBeCloseTo(1 - 0.8 * Math.exp(-0.2), 2);
    expect(tests.some(({ series, change }) => series === 'curvature' && change)).toBe(true);
  });

  it('finds none in a curve that merely levels off', () => {
    const tests = changesIn(curveOf(25, (t) => 0.1 + 0.7 * Math.exp(-t / 5)));
    expect(tests.map(({ change }) => change)).toEqual(Array(6).fill(null));
  });
});

describe('damping', () => {
  const of = (curve: number[]) =>
    dampingOf(runsOf(curveOf(6, Number).map((index) => episodeOf(curve, { scenario: `s${index}` }))));
  const value = (expected: number) => ({ value: expect.closeTo(expected, 9) });

  it('measures a response that rings', () => {
    expect(of([0.2, 0.6, 0.95, 0.7, 0.82, 0.8, 0.82, 0.78])).toMatchObject({
      overshoot: value(0.15),
      settlingTime: value(4),
      steadyVariance: value(0.0004),
      steadyError: value(0.2),
    });
  });

  it('does not call a collapse an overshoot, or a steady climb settled', () => {
    expect(of([0.9, 0.5, 0.3, 0.2, 0.2, 0.2])).toMatchObject({ overshoot: value(0) });
    expect(of(curveOf(8, (t) => t / 12))).toMatchObject({ settlingTime: { cannotTell: expect.any(String) } });
  });
});
