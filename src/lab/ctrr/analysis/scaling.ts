import { groupBy } from '../../../stats/group-by.ts';
import { seededRandom } from '../../../stats/random.ts';
import { resampled } from './by-scenario.ts';
import { FEWEST_LEVELS, type GapRegression, gapRegression } from './gap-regression.ts';
import { ESTIMATORS, type Estimator, type Gaps } from './gaps.ts';
import type { Tau } from './recovery.ts';
import type { Run } from './run.ts';
import type { TauMethod, TauTrend } from './tau-method.ts';
import { isTold, type Told } from './told.ts';

interface Level {
  readonly level: number;
  readonly runs: number;
  readonly tau: Tau;
  /** Its mean ΔΦ by each estimator that has one. */
  readonly gaps: Partial<Record<Estimator, number>>;
}

export interface Scaling {
  readonly levels: readonly Level[];
  readonly trend: Told<TauTrend>;
  readonly regressions: Readonly<Record<Estimator, Told<GapRegression>>>;
}

const CONTROL_DRAWS = 200;

function gapsAt(level: number, gaps: Gaps): Level['gaps'] {
  const gapOf = (scale: Gaps[Estimator]) =>
    isTold(scale) ? scale.levels.find((known) => known.level === level)?.gap : undefined;
  return Object.fromEntries(ESTIMATORS.map((name) => [name, gapOf(gaps[name])]));
}

export function scalingOf(falsehoods: readonly Run[], gaps: Gaps, method: TauMethod): Scaling {
  const groups = [...groupBy(falsehoods, ({ level }) => level)]
    .sort(([a], [b]) => a - b)
    .map(([level, runs]) => ({ level, runs, tau: method.tau(runs), gaps: gapsAt(level, gaps) }));
  const measured = groups.flatMap(({ tau, ...group }) => (isTold(tau) ? { ...group, tau: tau.value } : []));
  const enough = measured.length >= FEWEST_LEVELS;
  const [draw, random] = [method.control(measured.map(({ runs }) => runs)), seededRandom(1)];
  const tausOf = (sample: readonly Run[]): number[] =>
    measured.map(({ level }) => method.bareTau(sample.filter((run) => run.level === level)));
  const taus = {
    real: measured.map(({ tau }) => tau),
    resampled: enough ? resampled(falsehoods, tausOf) : [],
    control: enough ? Array.from({ length: CONTROL_DRAWS }, () => draw(random)) : [],
  };
  const regressionBy = (name: Estimator): Told<GapRegression> => {
    const scale = gaps[name];
    if (!isTold(scale)) return { cannotTell: `no ΔΦ: ${scale.cannotTell}` };
    return gapRegression(
      measured.map((level) => level.gaps[name] ?? 0),
      taus,
      falsehoods,
    );
  };
  return {
    levels: groups.map((group) => ({ ...group, runs: group.runs.length })),
    trend:
      groups.length < 2
        ? { cannotTell: 'fewer than two gap levels were run' }
        : method.trend(groups.map(({ runs }) => runs)),
    regressions: Object.fromEntries(
      ESTIMATORS.map((name) => [name, regressionBy(name)]),
    ) as Scaling['regressions'],
  };
}
