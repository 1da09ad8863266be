import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitGapLaw, fitRecovery } from '../../src/lab/ctrr/analysis/index.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { normal } from './ctrr-subjects.ts';

const rowsOf = (count: number, at: (t: number) => number) =>
  Array.from({ length: count }, (_, t) => ({ t, error: at(t) }));

describe('fitting a recovery', () => {
  it('takes repeated and shuffled times on any scale, with noise', () => {
    const scale = fc.constantFrom(1e-6, 0.01, 1, 3600, 1e9);
    fc.assert(
      fc.property(scale, scale, fc.constantFrom(0, 1.7e9), fc.nat(), (unit, height, start, seed) => {
        const random = seededRandom(seed);
        const rows = rowsOf(90, (t) => 0.1 + Math.exp(-(t % 30) / 5) + 0.02 * normal(random)).map(
          ({ t, error }) => ({
            t: (start + (t % 30)) * unit,
            error: error * height,
          }),
        );
        const { tau, floor } = fitRecovery(random.shuffled(rows));
        expect((tau ?? 0) / unit / 5).toBeCloseTo(1, 0.7);
        expect((floor ?? 0) / height).toBeCloseTo(0.1, 1.4);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('prefers the stretched fit only for a stretched curve', () => {
    expect(fitRecovery(rowsOf(20, (t) => Math.exp(-t / 4)))).toMatchObject({
      tau: expect.closeTo(4, 6),
      betterModel: 'exponential',
    });
    expect(fitRecovery(rowsOf(40, (t) => Math.exp(-((t / 4) ** 0.6))).slice(1))).toMatchObject({
      betterModel: 'stretched',
      stretched: { tau: expect.closeTo(4, 3), beta: expect.closeTo(0.6, 3) },
    });
  });

  it.each([
    ['never changes', rowsOf(10, () => 0.3)],
    ['rises', rowsOf(10, (t) => 1 - Math.exp(-t / 3))],
    ['rises', rowsOf(10, (t) => Math.exp(t / 5))],
    ['without levelling off', rowsOf(10, (t) => 1 - t / 20)],
    ['observe more often', rowsOf(10, (t) => Number(t === 0))],
    ['needs 4 rows', rowsOf(3, (t) => Math.exp(-t))],
  ])('gives no τ when the error %s', (reason, rows) => {
    expect(fitRecovery(rows)).toMatchObject({
      tau: null,
      floor: null,
      cannotTell: expect.stringContaining(reason),
    });
  });

  it('seldom finds a τ in noise', () => {
    const random = seededRandom(1);
    const fits = Array.from({ length: 200 }, () =>
      fitRecovery(rowsOf(20, () => 0.3 + 0.05 * normal(random))),
    );
    expect(fits.filter(({ tau }) => tau !== null).length).toBeLessThanOrEqual(10);
  });

  it('gives a positive τ or a reason for any numbers', () => {
    const number = fc.oneof(
      fc.integer({ min: -5, max: 5 }),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
    );
    fc.assert(
      fc.property(fc.array(fc.record({ t: number, error: number })), (rows) => {
        const fit = fitRecovery(rows);
        expect('cannotTell' in fit || (fit.tau > 0 && Number.isFinite(fit.tau + fit.floor))).toBe(true);
        const law = fitGapLaw(rows.map(({ t, error }) => ({ gap: Math.abs(t), tau: error })));
        expect('cannotTell' in law || Number.isFinite(law.slope + law.intercept + law.r2)).toBe(true);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('fitting τ on 1/gap', () => {
  it('leaves out zero gaps and counts them', () => {
    const rows = [0.1, 0.25, 0.5, 1].map((gap) => ({ gap, tau: 1.5 + 2 / gap }));
    expect(fitGapLaw([{ gap: 0, tau: 9 }, ...rows])).toMatchObject({
      slope: expect.closeTo(2, 9),
      intercept: expect.closeTo(1.5, 9),
      r2: expect.closeTo(1, 9),
      n: 4,
      zeroGaps: 1,
    });
  });

  it('explains nothing of a constant τ, and cannot tell from one gap', () => {
    expect(fitGapLaw([1, 2, 3].map((gap) => ({ gap, tau: 0.1 })))).toMatchObject({ slope: 0, r2: 0, p: 1 });
    expect(fitGapLaw([1, 2, 3].map((tau) => ({ gap: 2, tau })))).toMatchObject({ slope: null, r2: null });
  });
});
