import type { Table } from '../../../report/index.ts';
import type { StudyAnalysis } from '../analyse-study.ts';
import { ESTIMATORS } from '../gaps.ts';
import { armTable, ESTIMATOR_NAMES, modelTable, percent, reasonOf, tauCell, told } from './cells.ts';

export function gapTable(analysis: StudyAnalysis): Table {
  const caption =
    'The estimators of ΔΦ. Each is divided by its standard deviation, without centring. ρ is Spearman’s correlation with the designed level: near 0, the levels did not move that estimator.';
  const columns = [
    'Estimator',
    'Trials',
    'Zeros',
    'Divided by',
    { heading: 'ρ', decimals: 2 },
    'Mean at each level, lowest first',
  ];
  return modelTable(analysis, { name: 'gaps', caption, columns }, ({ gaps }) =>
    ESTIMATORS.filter((name) => name !== 'level').map((name) => {
      const scale = told(gaps[name]);
      const means = scale?.levels.map(({ gap }) => gap.toPrecision(3)).join(', ');
      return [
        ESTIMATOR_NAMES[name],
        scale?.trials,
        scale?.zeros,
        scale?.divisor,
        scale?.withLevel,
        means ?? reasonOf(gaps[name]),
      ];
    }),
  );
}

export function levelTable(analysis: StudyAnalysis): Table {
  const columns = ['Level', 'Runs', 'τ', 'Notes'];
  return armTable(
    analysis,
    { name: 'tau-by-level', caption: 'τ at each designed gap level.', columns },
    ({ scaling }) => scaling.levels.map(({ level, runs, tau }) => [level, runs, tauCell(tau), reasonOf(tau)]),
  );
}

export function trendTable(analysis: StudyAnalysis): Table {
  const caption =
    'The two-sided test of a trend in recovery over the gap levels. The inverse-gap law says “faster”.';
  const columns = ['Recovery from larger gaps', { heading: 'p', decimals: 3 }, 'Notes'];
  return armTable(analysis, { name: 'trend', caption, columns }, ({ scaling: { trend } }) => [
    [told(trend)?.largerGaps, told(trend)?.p, reasonOf(trend)],
  ]);
}

export function regressionTable(analysis: StudyAnalysis): Table {
  const caption =
    'τ on 1/ΔΦ by each estimator, beside simulated studies of the same runs in which τ is constant. The last column is the share of those with an R² as high.';
  const columns = [
    'Estimator',
    'Slope',
    'Intercept',
    { heading: 'R²', decimals: 2 },
    'Control slope',
    percent('Control reached R²'),
  ];
  return armTable(analysis, { name: 'regressions', caption, columns }, ({ scaling: { regressions } }) => {
    const rows = ESTIMATORS.flatMap((name) => {
      const line = told(regressions[name]);
      const control = line && told(line.control);
      return line
        ? [[ESTIMATOR_NAMES[name], line.slope, line.intercept, line.r2, control?.slope, control?.reachedR2]]
        : [];
    });
    return rows.length > 0 ? rows : [[reasonOf(regressions.level), null, null, null, null, null]];
  });
}
