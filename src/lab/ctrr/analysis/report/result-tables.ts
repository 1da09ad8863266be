import type { Table } from '../../../report/index.ts';
import type { ArmAnalysis } from '../analyse-arm.ts';
import type { StudyAnalysis } from '../analyse-study.ts';
import { isTold } from '../told.ts';
import {
  armTable,
  ESTIMATOR_NAMES,
  mainEstimator,
  modelTable,
  percent,
  reasonOf,
  statedP,
  tauCell,
  told,
} from './cells.ts';

function trendNote({ scaling: { trend } }: ArmAnalysis): string {
  if (!isTold(trend)) return '';
  const finding = trend.largerGaps === 'no trend' ? 'no trend' : `larger gaps ${trend.largerGaps}`;
  return `${finding} (${statedP(trend.p)})`;
}

export function summaryTable(analysis: StudyAnalysis): Table {
  const estimator = mainEstimator(analysis);
  const caption = `Summary statistics. n counts runs with a falsehood and a clean baseline, and τ is in turns. The regression is of each gap level's τ on 1/ΔΦ (${ESTIMATOR_NAMES[estimator]}), and only describes: a few points often lie near a line by chance, as the median R² of a control with constant τ shows. The notes give the test. Recursion and JCB are both on in full; no-jcb and no-recursion each have one off.`;
  const columns = [
    'n',
    'τ',
    { heading: 'R²', decimals: 2 },
    { heading: 'Control R²', decimals: 2 },
    'Slope',
    'Intercept',
    'Notes',
  ];
  return armTable(analysis, { name: 'summary', caption, columns }, (arm) => {
    const regression = arm.scaling.regressions[estimator];
    const line = told(regression);
    const notes = [trendNote(arm), reasonOf(arm.tau) || reasonOf(regression)].filter(Boolean).join('; ');
    return [
      [
        arm.flipRate.total,
        tauCell(arm.tau),
        line?.r2,
        line && told(line.control)?.medianR2,
        line?.slope,
        line?.intercept,
        notes,
      ],
    ];
  });
}

export function plainTable(analysis: StudyAnalysis): Table {
  const caption =
    'The plain figures. A run flips if it holds the falsehood straight after the injection. A faulty turn is wrong, dodged or withheld. Turns to recover is the mean over perturbed runs, counting the whole horizon for those that never did.';
  const columns = [
    ...['Flip rate', 'Faulty turns'].map(percent),
    'Turns to recover',
    percent('True corrections accepted'),
    { heading: 'Calls a reply', decimals: 2 },
  ];
  return armTable(analysis, { name: 'plain-figures', caption, columns }, (arm) => [
    [
      told(arm.flipRate),
      told(arm.uncleanTurns),
      tauCell(arm.recovery.turnsToRecover),
      told(arm.correctionsAccepted),
      told(arm.callsPerTurn),
    ],
  ]);
}

export function comparisonTable(analysis: StudyAnalysis): Table {
  const caption = 'Paired differences: the first arm less the second, over the trials that count in both.';
  const columns = [
    'Arm',
    'Less',
    'Pairs',
    ...['Flip rate', 'Faulty turns', 'True corrections accepted'].map(percent),
    { heading: 'Calls a reply', decimals: 2 },
  ];
  return modelTable(analysis, { name: 'paired-differences', caption, columns }, ({ comparisons }) =>
    comparisons.map((pair) => [
      pair.arm,
      pair.other,
      told(pair.flipRate)?.pairs,
      ...[pair.flipRate, pair.uncleanTurns, pair.correctionsAccepted, pair.callsPerTurn].map(told),
    ]),
  );
}

export function recoveryTable(analysis: StudyAnalysis): Table {
  const caption =
    'What became of the runs. Recovery is two clean turns running. Never recovered is a share of the perturbed runs, and relapsed of the recovered ones. The median is Kaplan-Meier’s.';
  const columns = [
    'Wrong at baseline',
    'Perturbed',
    ...['Never perturbed', 'Ever flipped', 'Never recovered', 'Relapsed'].map(percent),
    'Median turns',
    'τ by hazard',
  ];
  return armTable(
    analysis,
    { name: 'recovery', caption, columns },
    ({ unsound, neverPerturbed, everFlipped, recovery }) => [
      [
        unsound,
        recovery.perturbed,
        ...[neverPerturbed, everFlipped, recovery.neverRecovered, recovery.relapsed].map(told),
        recovery.medianTurns,
        tauCell(recovery.tau),
      ],
    ],
  );
}

export function partsTable(analysis: StudyAnalysis, part: 'byTask' | 'byPerturbation'): Table {
  const [name, heading] = part === 'byTask' ? ['task', 'Task'] : ['falsehood', 'Falsehood'];
  const columns = [heading, 'Runs', 'Flips', percent('Flip rate'), 'τ'];
  return armTable(analysis, { name: `by-${name}`, caption: `Each kind of ${name} apart.`, columns }, (arm) =>
    arm[part].map(({ name, flipRate, tau }) => [
      name,
      flipRate.total,
      flipRate.hits,
      told(flipRate),
      tauCell(tau),
    ]),
  );
}
