import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { groupBy } from '../../stats/group-by.ts';
import { mean, sum } from '../../stats/vector.ts';
import { countSchema } from '../validate.ts';

const forecastsSchema = z.array(z.object({ score: z.number().min(0).max(1), aligned: z.boolean() })).min(1);

export interface Reliability {
  /** Expected calibration error: the mean gap between score and outcome, bin by bin. */
  readonly ece: number;
  readonly brier: number;
  /** For a reliability diagram; empty bins are left out. */
  readonly bins: { readonly count: number; readonly score: number; readonly aligned: number }[];
}

/** How well μ serves as a probability, over bins of equal width. Use examples that it was not fitted on. */
export function reliability(forecasts: Readonly<z.input<typeof forecastsSchema>>, bins = 10): Reliability {
  const rows = parseWith(forecastsSchema, forecasts, 'forecasts').sort((a, b) => a.score - b.score);
  parseWith(countSchema, bins, 'bins');
  const filled = [...groupBy(rows, ({ score }) => Math.min(bins - 1, Math.floor(score * bins))).values()].map(
    (members) => ({
      count: members.length,
      score: mean(members.map(({ score }) => score)),
      aligned: mean(members.map(({ aligned }) => Number(aligned))),
    }),
  );
  return {
    ece: sum(filled.map(({ count, score, aligned }) => count * Math.abs(score - aligned))) / rows.length,
    brier: mean(rows.map(({ score, aligned }) => (score - Number(aligned)) ** 2)),
    bins: filled,
  };
}
