// bench/ctrr-coverage.ts has more subjects, and more studies of each.
import { describe, expect, it } from 'vitest';
import { gapsOf } from '../../src/lab/ctrr/analysis/gaps.ts';
import { isTold } from '../../src/lab/ctrr/analysis/index.ts';
import { type Run, runsOf } from '../../src/lab/ctrr/analysis/run.ts';
import { scalingOf } from '../../src/lab/ctrr/analysis/scaling.ts';
import { TAU_BY_CURVE } from '../../src/lab/ctrr/analysis/tau-by-curve.ts';
import { TAU_BY_HAZARD } from '../../src/lab/ctrr/analysis/tau-by-hazard.ts';
import type { TauMethod } from '../../src/lab/ctrr/analysis/tau-method.ts';
import { groupBy } from '../../src/stats/group-by.ts';
import { binary, type Design, graded, simulatedStudy } from './ctrr-subjects.ts';

const runsBy = (design: Design): Run[] => runsOf(simulatedStudy(design).episodes);

function shareOf(studies: number, design: Design, holds: (runs: Run[]) => boolean): number {
  return (
    Array.from({ length: studies }, (_, seed) => holds(runsBy({ ...design, seed }))).filter(Boolean).length /
    studies
  );
}

function showsLaw(runs: Run[]): boolean {
  const trend = TAU_BY_HAZARD.trend([...groupBy(runs, ({ level }) => level).values()]);
  return isTold(trend) && trend.largerGaps === 'faster';
}

function scaling(design: Design, method: TauMethod) {
  const runs = runsBy(design);
  return scalingOf(runs, gapsOf(runs, { kl: 1, edit: 1, bottleneck: 1 }), method);
}

describe('on simulated subjects', () => {
  it('covers a known τ 90-98% of the time', () => {
    const covered = shareOf(400, { arms: { bare: binary(() => 6) } }, (runs) => {
      const tau = TAU_BY_HAZARD.tau(runs);
      return isTold(tau) && tau.low <= 6 && tau.high >= 6;
    });
    expect(covered).toBeGreaterThanOrEqual(0.9);
    expect(covered).toBeLessThanOrEqual(0.98);
  });

  it('shows the inverse-gap law in at most 8% of studies with a constant τ', () => {
    expect(shareOf(300, { arms: { bare: binary(() => 6) } }, showsLaw)).toBeLessThanOrEqual(0.08);
  });

  it('is not misled when only large gaps perturb the scenarios that recover fast', () => {
    const bare = binary(
      ({ sturdiness }) => 6 * Math.exp(-sturdiness),
      ({ level, sturdiness }) => Number(level > 2 + 1.5 * sturdiness),
    );
    expect(
      shareOf(100, { arms: { bare }, scenarios: 35, levels: [1, 2, 3, 4] }, showsLaw),
    ).toBeLessThanOrEqual(0.08);
  });

  it('finds a true law, its slope, and a control without one', () => {
    const found = scaling(
      { arms: { bare: binary(({ level }) => 1 + 6 / level) }, scenarios: 150 },
      TAU_BY_HAZARD,
    );
    expect(found.trend).toMatchObject({ largerGaps: 'faster' });
    const line = found.regressions.level;
    if (!isTold(line) || !isTold(line.control)) throw new Error('No regression.');
    expect([line.slope.low < 6, line.slope.high > 6, line.slope.low > line.control.slope.high]).toEqual([
      true,
      true,
      true,
    ]);
    expect(line.control.slope.value).toBeCloseTo(0, 0);
  });

  it('tells a slower recovery from larger gaps apart from the law', () => {
    const found = scaling({ arms: { bare: binary(({ level }) => 2 * level) }, scenarios: 40 }, TAU_BY_HAZARD);
    expect(found.trend).toMatchObject({ largerGaps: 'slower' });
  });

  it('gives graded runs one τ at every level, although larger gaps take longer to come clean', () => {
    const design = { arms: { bare: graded(() => 3) }, horizon: 16 };
    const found = scaling(design, TAU_BY_CURVE);
    expect(found.levels).toMatchObject(Array(3).fill({ tau: { value: expect.closeTo(3, 0) } }));
    expect(found.trend).toMatchObject({ largerGaps: 'no trend' });
    expect(found.regressions.level).toMatchObject({ control: { slope: { value: expect.closeTo(0, 0.7) } } });
    const waitAt = (level: number) =>
      TAU_BY_HAZARD.bareTau(runsBy(design).filter((run) => run.level === level));
    expect(waitAt(3)).toBeGreaterThan(1.5 * waitAt(1));
  });
});
