import type { Estimate } from '../../../../stats/bootstrap.ts';
import { type Cell, formatP, type Table } from '../../../report/index.ts';
import type { ArmAnalysis } from '../analyse-arm.ts';
import type { ModelAnalysis, StudyAnalysis } from '../analyse-study.ts';
import type { Estimator } from '../gaps.ts';
import type { Tau } from '../recovery.ts';
import { type CannotTell, isTold } from '../told.ts';

type Rows = readonly (readonly Cell[])[];

export const ESTIMATOR_NAMES: Readonly<Record<Estimator, string>> = {
  weighted: 'weighted',
  kl: 'predictive KL',
  edit: 'edit distance',
  bottleneck: 'bottleneck distance',
  level: 'designed level',
};

export const percent = (heading: string) => ({ heading, percent: true, decimals: 0 });

export const statedP = (p: number): string => `p ${formatP(p).replace(/^(?=\d)/, '= ')}`;

export function told<Result extends object>(result: Result): Exclude<Result, CannotTell> | undefined {
  return isTold(result) ? result : undefined;
}

export function reasonOf(result: object): string {
  return 'cannotTell' in result ? String(result.cannotTell) : '';
}

export function tauCell(tau: Tau): Estimate | { value: null; low?: number; high?: number } {
  return isTold(tau) ? tau : { value: null, low: tau.atLeast, high: tau.atMost };
}

/** A table with rows for each model. The model has a column only when there are several. */
export function modelTable(
  { models }: StudyAnalysis,
  { columns, ...table }: Omit<Table, 'kind' | 'rows'>,
  rowsOf: (model: ModelAnalysis) => Rows,
): Table {
  const several = models.length > 1;
  return {
    kind: 'table',
    ...table,
    columns: several ? ['Model', ...columns] : columns,
    rows: models.flatMap((model) => rowsOf(model).map((row) => (several ? [model.model, ...row] : row))),
  };
}

export function armTable(
  analysis: StudyAnalysis,
  table: Omit<Table, 'kind' | 'rows'>,
  rowsOf: (arm: ArmAnalysis) => Rows,
): Table {
  return modelTable(analysis, { ...table, columns: ['Arm', ...table.columns] }, ({ arms }) =>
    arms.flatMap((arm) => rowsOf(arm).map((row) => [arm.arm, ...row])),
  );
}

/** Which ΔΦ Table 1 and Figure 3 use: the weighted estimate, or the designed level if a model has none. */
export function mainEstimator({ models }: StudyAnalysis): Estimator {
  return models.every(({ gaps }) => isTold(gaps.weighted)) ? 'weighted' : 'level';
}
