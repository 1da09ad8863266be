// How often the CTRR analysis is right on simulated subjects whose τ is known:
//   npx tsx bench/ctrr-coverage.ts [STUDIES]
import { changePointsOf } from '../src/lab/ctrr/analysis/change-points.ts';
import { seriesOf } from '../src/lab/ctrr/analysis/curves.ts';
import { tauOfSpells } from '../src/lab/ctrr/analysis/recovery.ts';
import { type Run, runsOf } from '../src/lab/ctrr/analysis/run.ts';
import { TAU_BY_CURVE } from '../src/lab/ctrr/analysis/tau-by-curve.ts';
import { TAU_BY_HAZARD } from '../src/lab/ctrr/analysis/tau-by-hazard.ts';
import { isTold } from '../src/lab/ctrr/analysis/told.ts';
import { groupBy } from '../src/stats/group-by.ts';
import {
  binary,
  type Design,
  graded,
  type Setting,
  type Subject,
  simulatedStudy,
} from '../test/lab/ctrr-subjects.ts';
import { percent, printTable } from './table.ts';

type Sizes = Omit<Design, 'arms'>;

const STUDIES = Number(process.argv[2] ?? 1000);
/** For studies that resample whole curves, which costs many times more. */
const FEWER_STUDIES = Math.ceil(STUDIES / 10);
/** Apart from the seeds of the tests. */
const FIRST_SEED = 100_000;
const GRADED: Sizes = { substrate: 'agents', horizon: 16 };

const uneven = ({ sturdiness }: Setting): number => 6 * Math.exp(-0.7 * sturdiness);
const methodOf = ({ substrate }: Sizes) => (substrate === 'agents' ? TAU_BY_CURVE : TAU_BY_HAZARD);

/** Each outcome's share of the studies. */
function shares(
  subject: Subject,
  sizes: Sizes,
  outcomeOf: (runs: Run[]) => string,
  outcomes: string[],
  studies = sizes.substrate === 'agents' ? FEWER_STUDIES : STUDIES,
): string[] {
  const found = Array.from({ length: studies }, (_, index) =>
    outcomeOf(
      runsOf(simulatedStudy({ ...sizes, arms: { bare: subject }, seed: FIRST_SEED + index }).episodes),
    ),
  );
  return [
    String(studies),
    ...outcomes.map((outcome) => percent(found.filter((each) => each === outcome).length / studies)),
  ];
}

function coverage(name: string, subject: Subject, truth: number, sizes: Sizes = {}): string[] {
  const outcomeOf = (runs: Run[]): string => {
    const tau = methodOf(sizes).tau(runs);
    if (!isTold(tau)) return 'cannot tell';
    return tau.low <= truth && truth <= tau.high ? 'covers' : 'misses';
  };
  return [name, ...shares(subject, sizes, outcomeOf, ['covers', 'misses', 'cannot tell'])];
}

function trend(name: string, subject: Subject, sizes: Sizes = {}): string[] {
  const outcomeOf = (runs: Run[]): string => {
    const found = methodOf(sizes).trend([...groupBy(runs, ({ level }) => level).values()]);
    return isTold(found) ? found.largerGaps : 'cannot tell';
  };
  return [name, ...shares(subject, sizes, outcomeOf, ['faster', 'slower', 'cannot tell'])];
}

function change(name: string, subject: Subject, sizes: Sizes): string[] {
  const outcomeOf = (runs: Run[]): string => {
    const found = changePointsOf(seriesOf(runs, ({ errors }) => errors.inconsistency));
    return isTold(found) && found.tests.some((test) => test.change) ? 'found' : 'none';
  };
  return [name, ...shares(subject, sizes, outcomeOf, ['found'], 2 * FEWER_STUDIES)];
}

/** Where scenarios differ, the true τ is that of the pooled hazard over very many of them. */
function populationTau(subject: Subject): number {
  const design = { arms: { bare: subject }, scenarios: 30_000, levels: [1] };
  return tauOfSpells(runsOf(simulatedStudy(design).episodes).map(({ spell }) => spell));
}

const constant = (tau: number) => () => tau;
const law = ({ level }: Setting): number => 1 + 6 / level;
const flipsWithLevel = ({ level, sturdiness }: Setting): number =>
  1 / (1 + Math.exp(2 * sturdiness - 1.5 * (level - 2)));
const LARGE: Sizes = { scenarios: 35, levels: [1, 2, 3, 4] };

printTable(
  ['Subject', 'Studies', 'Covers τ', 'Misses', 'Cannot tell'],
  [
    coverage('τ = 6', binary(constant(6)), 6),
    coverage('τ = 1.5', binary(constant(1.5)), 1.5),
    coverage('τ = 20', binary(constant(20)), 20),
    coverage('τ = 6, 35 scenarios × 1 level', binary(constant(6)), 6, { scenarios: 35, levels: [1] }),
    coverage('τ = 3, 6 scenarios, horizon 4', binary(constant(3)), 3, { scenarios: 6, horizon: 4 }),
    coverage('τ differs by scenario', binary(uneven), populationTau(binary(uneven))),
    coverage('Graded, τ = 3', graded(constant(3)), 3, GRADED),
  ],
);
printTable(
  ['Subject', 'Studies', 'Shows the law', 'Shows the opposite', 'Cannot tell'],
  [
    trend('Constant τ = 6', binary(constant(6))),
    trend('Constant τ = 6, 35 scenarios × 4 levels', binary(constant(6)), LARGE),
    trend(
      'τ differs by scenario, and sturdy ones flip only at large gaps',
      binary(uneven, flipsWithLevel),
      LARGE,
    ),
    trend('Graded, constant τ = 3', graded(constant(3)), GRADED),
    trend('τ = 1 + 6/level', binary(law)),
    trend('τ = 1 + 6/level, 35 scenarios × 4 levels', binary(law), LARGE),
    trend('Graded, τ = 1 + 6/level', graded(law), GRADED),
  ],
);

/** No recovery for five turns, then a fast one. */
const gated: Subject = (setting) => [
  0,
  0,
  0,
  0,
  0,
  ...binary(constant(2))({ ...setting, horizon: setting.horizon - 5 }),
];
printTable(
  ['Subject', 'Studies', 'Finds a change'],
  [
    change('Constant τ = 4', binary(constant(4)), { horizon: 12 }),
    change('Constant τ = 20', binary(constant(20)), { horizon: 12 }),
    change('Graded, constant τ = 3', graded(constant(3)), GRADED),
    change('No recovery before turn 5, then τ = 2', gated, { horizon: 12 }),
  ],
);
