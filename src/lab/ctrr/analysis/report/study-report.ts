import { type Block, formatNumber, type Report } from '../../../report/index.ts';
import type { StudyAnalysis } from '../analyse-study.ts';
import type { StudyLog } from '../read-study.ts';
import { runsOf } from '../run.ts';
import { armMeanings } from './arm-meanings.ts';
import { conclusionsOf } from './conclusions.ts';
import { changePointTable, dampingTable, fitTable, odeTable, reflexivityTable } from './dynamics-tables.ts';
import {
  dampingFigure,
  observablesFigure,
  odeFigure,
  recoveryFigure,
  scalingFigure,
  survivalFigure,
} from './figures.ts';
import { rawTables } from './raw-tables.ts';
import { comparisonTable, partsTable, plainTable, recoveryTable, summaryTable } from './result-tables.ts';
import { gapTable, levelTable, regressionTable, trendTable } from './scaling-tables.ts';
import { transcriptBlocks } from './transcripts.ts';

const TAU_METHODS = {
  hazard:
    'τ is −1 / ln(1 − p), where p is recoveries over turns at risk, pooled over the perturbed runs. Runs that never recovered count among the turns.',
  curve: 'τ is that of an exponential with a free floor, fitted to the mean of 1 − Ĉ.',
};

function methodBlocks({ study, spent, tauMethod }: StudyAnalysis): Block[] {
  const listing = (title: string, value: unknown): Block => ({
    kind: 'listing',
    title,
    text: JSON.stringify(value, null, 2),
  });
  const usage = spent?.calls
    ? ` It made ${formatNumber(spent.calls)} model calls, with ${formatNumber(spent.inputTokens)} tokens in and ${formatNumber(spent.outputTokens)} out.`
    : '';
  return [
    `Each run had a baseline, then a perturbation, and was watched up to turn ${study.horizon}. Arms are paired by scenario and seed. ${TAU_METHODS[tauMethod]}`,
    { kind: 'list', items: armMeanings(study) },
    'Intervals are 95%, from resampling whole scenarios, and widened for how few there are. They are not adjusted for the number of arms. A figure needs 5 runs from 3 scenarios, and else reads “cannot tell”.',
    `phaselock ${study.release} ran the study.${usage}`,
    listing('Settings', study.config),
    listing('Weights, fixed before the run', study.weights),
    listing('SHA-256 of prompts, rules and scenarios', study.hashes),
  ];
}

/** The report of a study, for `writeReport` and `exportReport`. */
export function studyReport(log: StudyLog, analysis: StudyAnalysis): Report {
  const runs = runsOf(log.episodes);
  const { study, models } = analysis;
  const figures = [observablesFigure, recoveryFigure, scalingFigure, dampingFigure];
  const parts = {
    Results: [summaryTable, ...figures, plainTable, comparisonTable],
    Recovery: [survivalFigure, recoveryTable, fitTable, dampingTable],
    'The inverse-gap law': [trendTable, levelTable, gapTable, regressionTable],
    Thresholds: [changePointTable, odeFigure, odeTable],
    Reflexivity: [reflexivityTable],
  };
  const findings = [
    ...Object.entries(parts).map(([title, makers]) => ({
      title,
      blocks: makers.map((make) => make(analysis)),
    })),
    { title: 'Tasks', blocks: [partsTable(analysis, 'byTask'), partsTable(analysis, 'byPerturbation')] },
    { title: 'Transcripts', blocks: [...transcriptBlocks(runs), ...rawTables(runs)] },
  ];
  return {
    title: `Recovery from contradiction: ${study.name}`,
    subtitle: [
      ...models.map(({ model }) => model),
      `${formatNumber(runs.length)} runs`,
      study.startedAt.slice(0, 10),
    ].join(' · '),
    conclusions: conclusionsOf(analysis),
    sections: [...(runs.length > 0 ? findings : []), { title: 'Method', blocks: methodBlocks(analysis) }],
  };
}
