import { groupBy } from '../../../stats/group-by.ts';
import { spearman } from '../../../stats/spearman.ts';
import { extent, standardDeviation } from '../../../stats/spread.ts';
import { mean, sum } from '../../../stats/vector.ts';
import type { Episode, StudyRecord } from '../log-format.ts';
import { isTold, type Told } from './told.ts';

const MEASURED = ['kl', 'edit', 'bottleneck'] as const;
/** `level` is the designed gap itself, which needs no estimate. */
export const ESTIMATORS = ['weighted', ...MEASURED, 'level'] as const;

export type Estimator = (typeof ESTIMATORS)[number];
type Trial = Pick<Episode, 'level' | 'gaps'>;

interface GapScale {
  /** What the estimates were divided by. */
  readonly divisor: number;
  readonly trials: number;
  readonly zeros: number;
  /** Spearman's ρ with the designed level. Near 0, the levels did not move this estimator. */
  readonly withLevel: number;
  readonly levels: readonly { readonly level: number; readonly gap: number }[];
}

export type Gaps = Readonly<Record<Estimator, Told<GapScale>>>;

function scaleOf(
  trials: readonly Trial[],
  gapOf: (trial: Trial) => number | null,
  standardised: boolean,
): Told<GapScale> {
  const measured = trials.flatMap((trial) => {
    const gap = gapOf(trial);
    return gap === null ? [] : { level: trial.level, gap };
  });
  const gaps = measured.map(({ gap }) => gap);
  if (gaps.length < Math.max(2, trials.length / 2))
    return { cannotTell: 'it was measured in too few trials' };
  const [least, most] = extent(gaps);
  if (most - least <= most * 1e-9) return { cannotTell: 'it is the same in every trial' };
  // Not centred: that would make half of the gaps negative, and give 1/ΔΦ a pole at the mean.
  const divisor = standardised ? standardDeviation(gaps) : 1;
  return {
    divisor,
    trials: gaps.length,
    zeros: gaps.filter((gap) => gap === 0).length,
    withLevel: spearman(
      measured.map(({ level }) => level),
      gaps,
    ).rho,
    levels: [...groupBy(measured, ({ level }) => level)]
      .sort(([a], [b]) => a - b)
      .map(([level, members]) => ({ level, gap: mean(members.map(({ gap }) => gap)) / divisor })),
  };
}

/** ΔΦ at each designed level of one model's falsehoods, by each estimator alone and by their weighted mean. */
export function gapsOf(episodes: readonly Episode[], weights: StudyRecord['weights']['gaps']): Gaps {
  const falsehoods = episodes.filter(({ trueCorrection }) => !trueCorrection);
  const trials = [...new Map(falsehoods.map((episode) => [episode.trial, episode])).values()];
  const alone = (name: (typeof MEASURED)[number]) => scaleOf(trials, ({ gaps }) => gaps[name], true);
  const scales = { kl: alone('kl'), edit: alone('edit'), bottleneck: alone('bottleneck') };
  const parts = MEASURED.flatMap((name) => {
    const scale = scales[name];
    return isTold(scale) && weights[name] > 0 ? { name, weight: weights[name], divisor: scale.divisor } : [];
  });
  // Uncentred estimators differ in size, so a trial that lacks one cannot be set beside the others.
  const weighted = ({ gaps }: Trial): number | null =>
    parts.some(({ name }) => gaps[name] === null)
      ? null
      : sum(parts.map(({ name, weight, divisor }) => (weight * (gaps[name] ?? 0)) / divisor)) /
        sum(parts.map(({ weight }) => weight));
  return {
    weighted:
      parts.length > 0 ? scaleOf(trials, weighted, false) : { cannotTell: 'no weighted estimator varies' },
    ...scales,
    level: scaleOf(trials, ({ level }) => level, false),
  };
}
