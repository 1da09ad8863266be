import { groupBy } from '../../../stats/group-by.ts';
import { ARMS, type StudyRecord } from '../log-format.ts';
import { type ArmAnalysis, analyseArm } from './analyse-arm.ts';
import { type Comparison, comparisonsOf } from './comparisons.ts';
import { type Gaps, gapsOf } from './gaps.ts';
import type { StudyLog } from './read-study.ts';
import { runsOf } from './run.ts';
import { TAU_BY_CURVE } from './tau-by-curve.ts';
import { TAU_BY_HAZARD } from './tau-by-hazard.ts';
import type { TauMethod } from './tau-method.ts';

export interface ModelAnalysis {
  readonly model: string;
  readonly gaps: Gaps;
  readonly arms: readonly ArmAnalysis[];
  readonly comparisons: readonly Comparison[];
}

export interface StudyAnalysis {
  readonly format: 'phaselock-ctrr-analysis';
  readonly version: 1;
  readonly study: StudyRecord;
  readonly episodes: number;
  readonly spent: StudyLog['spent'];
  readonly tauMethod: TauMethod['name'];
  readonly models: readonly ModelAnalysis[];
}

/** Every figure of a study, from its log alone. The same episodes give the same result, in any order. */
export function analyseStudy({ study, episodes, spent }: StudyLog): StudyAnalysis {
  const method = study.substrate === 'agents' ? TAU_BY_CURVE : TAU_BY_HAZARD;
  const runs = runsOf(episodes);
  const byModel = groupBy(runs, ({ model }) => model);
  const models = [...new Set([...study.models, ...byModel.keys()])].flatMap((model) => {
    const ofModel = byModel.get(model);
    if (!ofModel) return [];
    const byArm = groupBy(ofModel, ({ arm }) => arm);
    const gaps = gapsOf(ofModel, study.weights.gaps);
    const arms = ARMS.filter((arm) => byArm.has(arm)).map((arm) =>
      analyseArm(arm, { study, method, gaps, byArm }),
    );
    return { model, gaps, arms, comparisons: comparisonsOf(byArm) };
  });
  return {
    format: 'phaselock-ctrr-analysis',
    version: 1,
    study,
    episodes: episodes.length,
    spent,
    tauMethod: method.name,
    models,
  };
}
