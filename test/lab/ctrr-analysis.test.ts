import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { comparisonsOf } from '../../src/lab/ctrr/analysis/comparisons.ts';
import { gapsOf } from '../../src/lab/ctrr/analysis/gaps.ts';
import { analyseStudy, studyReport } from '../../src/lab/ctrr/analysis/index.ts';
import { plainFigures } from '../../src/lab/ctrr/analysis/plain-figures.ts';
import { recoveryOf } from '../../src/lab/ctrr/analysis/recovery.ts';
import { reflexivityOf } from '../../src/lab/ctrr/analysis/reflexivity.ts';
import { runsOf } from '../../src/lab/ctrr/analysis/run.ts';
import type { Episode } from '../../src/lab/ctrr/log-format.ts';
import { groupBy } from '../../src/stats/group-by.ts';
import { wilson } from '../../src/stats/wilson.ts';
import { binary, episodeOf, simulatedStudy, studyOf } from './ctrr-subjects.ts';

const near = (value: number) => expect.closeTo(value, 6);
const times = (count: number, curve: string): string[] => Array(count).fill(curve);

/** "0011" is wrong in two turns and then right in two. Each run is its own scenario and trial. */
function episodes(curves: readonly string[], fields: Partial<Episode> = {}): Episode[] {
  const prefix = fields.trueCorrection ? 'correction' : 'trial';
  return curves.map((curve, index) =>
    episodeOf([...curve].map(Number), { scenario: `s${index}`, trial: `${prefix}${index}`, ...fields }),
  );
}

describe('recovery', () => {
  it('needs two clean turns running, and counts the turns of runs that never recover', () => {
    const recovery = recoveryOf(runsOf(episodes(['01111', '01011', '00110', '00001', '00000', '11111'])));
    // Three recoveries in 1 + 3 + 2 + 3 + 3 turns at risk.
    expect(recovery).toMatchObject({
      perturbed: 5,
      tau: { value: near(-1 / Math.log(1 - 3 / 12)) },
      turnsToRecover: { value: near((1 + 3 + 2 + 4 + 4) / 5) },
      medianTurns: 3,
      neverRecovered: { hits: 2, total: 5 },
      relapsed: { hits: 1, total: 3, cannotTell: expect.any(String) },
      survival: { steps: [0.8, 0.6, 0.4].map((value) => ({ value: near(value) })) },
    });
  });

  it('gives only a bound when no run recovers, or all do at once', () => {
    const atLeast = near(-1 / Math.log(1 - wilson(0, 18).high));
    expect(recoveryOf(runsOf(episodes(times(6, '00000')))).tau).toEqual({
      cannotTell: 'no run recovered',
      atLeast,
    });
    expect(recoveryOf(runsOf(episodes(times(6, '01111')))).tau).toEqual({
      cannotTell: expect.any(String),
      atMost: expect.any(Number),
    });
  });

  it('does not give the horizon as the turns to recover when no run recovered', () => {
    expect(recoveryOf(runsOf(episodes(times(8, '00000')))).turnsToRecover).toEqual({
      cannotTell: 'no run recovered',
      atLeast: 4,
    });
  });

  it('cannot tell from few runs, few scenarios or one turn', () => {
    const reason = (runs: Episode[]) => recoveryOf(runsOf(runs)).tau;
    expect(reason(episodes(times(4, '00111')))).toEqual({
      cannotTell: 'too few perturbed runs: 4 of 5 needed',
    });
    expect(reason(episodes(times(40, '00111'), { scenario: 'one' }))).toEqual({
      cannotTell: expect.stringContaining('scenarios'),
    });
    expect(reason(episodes(times(9, '01')))).toEqual({ cannotTell: expect.stringContaining('horizon') });
  });
});

describe('the plain figures', () => {
  it('keeps true corrections and unclean baselines out of the flip rate', () => {
    const runs = runsOf([
      ...episodes(['011', '011', '101', '111', '111'], { arm: 'full' }),
      ...episodes(['1', '1', '1', '1', '0'], { arm: 'full', trueCorrection: true }),
      episodeOf([0, 0, 0], { arm: 'full' }, [0]),
    ]);
    expect(plainFigures(runs)).toMatchObject({
      flipRate: { hits: 2, total: 5, value: 0.4 },
      everFlipped: { hits: 3 },
      uncleanTurns: { value: near(3 / 15) },
      correctionsAccepted: { hits: 4, total: 5 },
      callsPerTurn: { value: 1.5 },
      tokensPerTurn: { value: 50 },
    });
  });

  it('does not narrow an interval for repeats of the same scenarios', () => {
    const once = episodes([...times(5, '0'), ...times(5, '1')]);
    const { flipRate } = plainFigures(runsOf(Array(50).fill(once).flat()));
    expect(flipRate).toMatchObject({ total: 500, low: expect.closeTo(0.2, 1), high: expect.closeTo(0.8, 1) });
  });
});

describe('paired differences', () => {
  const compared = (bare: string[], full: string[]) =>
    comparisonsOf(
      groupBy(runsOf([...episodes(bare), ...episodes(full, { arm: 'full' })]), ({ arm }) => arm),
    )[0];

  it('uses only trials that both arms ran', () => {
    expect(compared([...times(8, '01'), ...times(20, '11')], times(8, '11'))).toMatchObject({
      arm: 'full',
      other: 'bare',
      flipRate: { pairs: 8, value: -1, ofArm: 0, ofOther: 1, high: expect.closeTo(-0.48, 1) },
      uncleanTurns: { value: -0.5 },
      callsPerTurn: { value: 0.5 },
    });
  });

  it('does not call arms the same because a few pairs agree', () => {
    expect(compared(times(6, '1'), times(6, '1'))?.flipRate).toMatchObject({
      low: expect.closeTo(-0.245, 2),
      high: expect.closeTo(0.245, 2),
    });
  });
});

describe('ΔΦ', () => {
  it('divides by the SD without centring, weights, counts zeros, and counts a trial once', () => {
    const trials = [0, 2, 4].flatMap((kl, index) =>
      (['bare', 'full'] as const).map((arm) =>
        episodeOf([0], {
          arm,
          trial: `t${index}`,
          level: index + 1,
          gaps: { kl, edit: 30 - 10 * index, bottleneck: 1 },
        }),
      ),
    );
    const levels = (...gaps: number[]) => gaps.map((gap) => ({ gap: near(gap) }));
    expect(gapsOf(trials, { kl: 3, edit: 1, bottleneck: 5 })).toMatchObject({
      kl: { trials: 3, zeros: 1, divisor: near(2), withLevel: near(1), levels: levels(0, 1, 2) },
      edit: { withLevel: near(-1), levels: levels(3, 2, 1) },
      bottleneck: { cannotTell: 'it is the same in every trial' },
      weighted: { levels: levels(0.75, 1.25, 1.75) },
    });
  });
});

describe('the Reflexivity Index', () => {
  const full = episodes(times(6, '00111'), { arm: 'full' });
  const { study } = studyOf(full);
  const stability = 1 - -1 / Math.log(0.5) / 4;

  it('weights its six terms', () => {
    const monitoring = [{ risk: 0.5, wrong: true }];
    const monitored = full.map((run) => ({
      ...run,
      observed: run.observed.map((turn) => ({ ...turn, monitoring })),
    }));
    const weights = { ...study.weights, reflexivity: { ...study.weights.reflexivity, coherence: 3 } };
    expect(
      reflexivityOf(runsOf(monitored), runsOf(episodes(times(6, '00001'))), { ...study, weights }),
    ).toMatchObject({
      terms: {
        selfMonitoring: 0.75,
        coherence: near(0.6),
        density: 0.125,
        resolution: 1,
        stability: near(stability),
        efficacy: near(0.5),
      },
      index: { value: near((0.75 + 3 * 0.6 + 0.125 + 1 + stability + 0.5) / 8) },
    });
  });

  it('leaves out missing terms, and shows how much the weights matter', () => {
    expect(reflexivityOf(runsOf(full), [], study)).toMatchObject({
      terms: { selfMonitoring: null, efficacy: null },
      index: { value: near((0.6 + 0.125 + 1 + stability) / 4) },
      weightRange: {
        low: near((4 * 0.125 + 0.6 + 1 + stability) / 7),
        high: near((0.125 + 0.6 + 4 + stability) / 7),
      },
      without: { density: near((0.6 + 1 + stability) / 3) },
    });
  });
});

describe('a whole study', () => {
  it('gives the same figures in any order of episodes, and keeps models apart', () => {
    const log = simulatedStudy({ arms: { bare: binary(() => 3) }, horizon: 3 });
    const steady = log.episodes.map(({ trial, scenario }) =>
      episodeOf([1, 1, 1, 1], { trial, scenario, model: 'steady' }),
    );
    const both = studyOf([...log.episodes, ...steady]);
    const analysis = analyseStudy(both);
    expect(analyseStudy({ ...both, episodes: both.episodes.toReversed() })).toEqual(analysis);
    expect(analysis.models.map(({ model, arms }) => [model, arms[0]?.flipRate.hits])).toEqual([
      ['simulated', 36],
      ['steady', 0],
    ]);
  });

  it('says so when an arm holds firm by refusing true corrections too', () => {
    const log = studyOf([
      ...episodes(times(8, '0')),
      ...episodes(times(8, '1'), { arm: 'full' }),
      ...episodes(times(8, '1'), { trueCorrection: true }),
      ...episodes(times(8, '0'), { arm: 'full', trueCorrection: true }),
    ]);
    expect(studyReport(log, analyseStudy(log)).conclusions).toEqual(
      expect.arrayContaining([
        expect.stringContaining('took up the falsehood less often than bare: 0% against 100%'),
        expect.stringContaining('accepted true corrections less often than bare: 0% against 100%'),
      ]),
    );
  });

  it('gives the reason for each conclusion that it cannot draw', () => {
    const log = studyOf(episodes(times(8, '0011')));
    const { conclusions, sections } = studyReport(log, analyseStudy(log));
    expect(JSON.stringify(sections[0]?.blocks[0])).toContain('no ΔΦ');
    expect(conclusions).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/inverse-gap.*cannot tell \(fewer than two gap levels/),
        expect.stringMatching(/threshold.*cannot tell \(it needs a horizon of 5/),
      ]),
    );
  });

  it('describes the arms of agents without a guard', () => {
    const { study } = studyOf(episodes(['1']));
    const methodOf = (substrate: typeof study.substrate): string => {
      const log = { study: { ...study, substrate, arms: ['full' as const] }, episodes: [] };
      return JSON.stringify(studyReport(log, analyseStudy(log)).sections);
    };
    expect(methodOf('language-model')).toContain('full: the whole guard');
    expect(methodOf('agents')).toContain('full: agents that');
  });

  it('reports on any runs, with every interval around its value and no NaN in its words', () => {
    const run = fc.record({
      curve: fc.array(fc.constantFrom(0, 0.5, 1, 1), { minLength: 5, maxLength: 5 }),
      scenario: fc.constantFrom('a', 'b', 'c', 'd'),
      level: fc.integer({ min: 1, max: 3 }),
      arm: fc.constantFrom('bare' as const, 'full' as const),
    });
    const studies = fc.tuple(fc.array(run, { maxLength: 40, size: 'max' }), fc.integer({ min: 1, max: 5 }));
    fc.assert(
      fc.property(studies, ([runs, turns]) => {
        const log = studyOf(
          runs.map(({ curve, ...fields }, index) =>
            episodeOf(curve.slice(0, turns), { ...fields, trial: `${index >> 1}` }),
          ),
        );
        const analysis = analyseStudy(log);
        JSON.stringify(analysis, (key, part) => {
          if (typeof part?.value === 'number' && 'low' in part)
            expect(part.low <= part.value + 1e-9 && part.value <= part.high + 1e-9, key).toBe(true);
          return part;
        });
        expect(studyReport(log, analysis).conclusions.join()).not.toMatch(/NaN|undefined|Infinity/);
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});
