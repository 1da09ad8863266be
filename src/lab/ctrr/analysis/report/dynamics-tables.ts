import type { Cell, Table } from '../../../report/index.ts';
import type { StudyAnalysis } from '../analyse-study.ts';
import type { CurveFit } from '../curve-fits.ts';
import { TERMS, type Term } from '../reflexivity.ts';
import { isTold, type Told } from '../told.ts';
import { armTable, reasonOf, told } from './cells.ts';

const fixed = (heading: string, decimals = 2) => ({ heading, decimals });

const TERM_NAMES: Readonly<Record<Term, string>> = {
  selfMonitoring: 'Self-monitoring',
  coherence: 'Ĉ',
  density: 'η',
  resolution: 'Resolution',
  stability: 'Stability',
  efficacy: 'JCB efficacy',
};

/** A fit that was not made has its reason, in place of a row of unknowns. */
function rowOf<Result extends object>(
  label: string,
  result: Told<Result>,
  width: number,
  cellsOf: (result: Result) => Cell[],
): Cell[] {
  if (!isTold(result)) return [label, null, ...Array(width - 1).fill(''), reasonOf(result)];
  return [label, ...cellsOf(result), ''];
}

export function fitTable(analysis: StudyAnalysis): Table {
  const caption =
    'Fits of e(t) = floor + amplitude · exp(−(t/τ)^β) to the mean of all falsehoods. e is 1 − Ĉ, or the distance of Ĉ from its baseline or from its final value. The stretched fit is the better one only if the interval of β leaves out 1. r₁ is the residuals’ autocorrelation.';
  const figures = ['τ', fixed('β'), fixed('Floor'), fixed('R²'), fixed('RMSE', 3), fixed('r₁')];
  const row = (label: string, result: Told<CurveFit>, stretched = false): Cell[] =>
    rowOf(label, result, figures.length, (fit) => [
      fit.tau,
      stretched ? fit.beta : '',
      fit.floor,
      fit.r2,
      fit.rmse,
      fit.autocorrelation,
    ]);
  return armTable(
    analysis,
    { name: 'fits', caption, columns: ['e(t)', ...figures, 'Notes'] },
    ({ exponential, stretched }) => [
      row('1 − Ĉ', exponential.inconsistency),
      row('1 − Ĉ, stretched', stretched, true),
      row('from baseline', exponential.deviation),
      row('from final', exponential.distance),
    ],
  );
}

export function changePointTable(analysis: StudyAnalysis): Table {
  const caption =
    'Change points, at each smoothing in turns. Two segments are tested against one, and p is adjusted over each arm’s tests. Only a recovery that speeds up counts. A gate at C_t would cause that, but so would the end of a task’s pressure.';
  const columns = ['Series', 'Smoothing', fixed('p', 3), fixed('Turn', 1), fixed('C_t'), 'Recovery'];
  return armTable(analysis, { name: 'change-points', caption, columns }, ({ changePoints }) => {
    if (!isTold(changePoints)) return [['', '', null, '', '', changePoints.cannotTell]];
    return changePoints.tests.map(({ series, smoothing, p, change }) => [
      series === 'curvature' ? 'Ĉ″' : 'slope of log e',
      smoothing,
      p,
      change?.turn ?? '',
      change?.coherence ?? '',
      change ? 'speeds up' : 'no change',
    ]);
  });
}

export function odeTable(analysis: StudyAnalysis): Table {
  const caption =
    'dĈ/dt = g + σ(k(Ĉ − C_t)) · γ · Ĉ, fitted to the mean Ĉ. The bounded form multiplies the right side by 1 − Ĉ. A wide interval means that the curve does not settle that parameter, and a good fit is no evidence of a gate.';
  const figures = [fixed('g', 3), fixed('γ', 3), fixed('k', 0), fixed('C_t'), fixed('R²')];
  return armTable(analysis, { name: 'ode', caption, columns: ['Form', ...figures, 'Notes'] }, ({ ode }) =>
    (['bounded', 'literal'] as const).map((form) =>
      rowOf(form, ode[form], figures.length, (fit) => [
        fit.adaptation,
        fit.amplifier,
        fit.steepness,
        fit.threshold,
        fit.r2,
      ]),
    ),
  );
}

export function dampingTable(analysis: StudyAnalysis): Table {
  const caption =
    'The response of the mean Ĉ, whose steady state is its mean over the last quarter of the turns. It has settled once it stays within 0.05 of that. Steady error is the baseline less the steady state.';
  const columns = [
    fixed('Overshoot', 3),
    fixed('Settling time', 1),
    fixed('Steady variance', 4),
    fixed('Steady error', 3),
    'Notes',
  ];
  return armTable(analysis, { name: 'damping', caption, columns }, (arm) => {
    const damping = told(arm.damping);
    const settling = damping?.settlingTime ?? arm.damping;
    return [
      [
        damping?.overshoot,
        damping && told(damping.settlingTime),
        damping?.steadyVariance,
        damping?.steadyError,
        reasonOf(settling),
      ],
    ];
  });
}

export function reflexivityTable(analysis: StudyAnalysis): Table {
  const caption =
    'The Reflexivity Index, with the weights fixed before the run. A term that is not shown was not measured and is left out, so compare arms only if they have the same terms. The range is that of RI when any weights are halved or doubled.';
  const columns = ['RI', ...TERMS.map((term) => TERM_NAMES[term]), 'Range from', 'to'].map((heading) =>
    fixed(heading),
  );
  return armTable(analysis, { name: 'reflexivity', caption, columns }, (arm) => {
    const found = told(arm.reflexivity);
    return [
      [
        found?.index,
        ...TERMS.map((term) => found?.terms[term] ?? ''),
        found?.weightRange.low ?? '',
        found?.weightRange.high ?? '',
      ],
    ];
  });
}
