import { z } from 'zod';
import { inputError } from '../../files/file-error.ts';
import { quoted } from '../../files/table/columns.ts';
import { parseWith } from '../../read-yaml.ts';
import type { Estimate } from '../../stats/bootstrap.ts';
import { studentReach } from '../../stats/distributions.ts';
import { groupBy } from '../../stats/group-by.ts';
import { seededRandom } from '../../stats/random.ts';
import { standardDeviation } from '../../stats/spread.ts';
import { mean } from '../../stats/vector.ts';
import { freshSeedSchema } from '../validate.ts';
import { readAnswers } from './answers.ts';
import { cellSchema, keyItemSchema, pathsSchema, readKey, writeStudy } from './study.ts';

const FORMAT = 'phaselock-rating-key';
const TEXT_COLUMNS = ['reply'];
const TAKEN_NAMES = ['item', 'prompt', 'reply', 'rater', 'place'];
const NO_RATING = /^(?:#?n\/?a|[-–—])$/i;

const criteriaSchema = z
  .array(z.string().regex(/^\p{L}+(?: \p{L}+)*$/u, 'must be words of letters only'))
  .min(1)
  .refine(
    (names) => {
      const all = [...TAKEN_NAMES, ...names].map((name) => name.toLowerCase().replaceAll(' ', ''));
      return new Set(all).size === all.length;
    },
    `must differ from one another and from ${TAKEN_NAMES.join(', ')}`,
  );

const outputsSchema = z
  .array(z.object({ system: z.string().min(1), prompt: cellSchema.optional(), text: cellSchema }))
  .min(1);
const optionsSchema = pathsSchema.extend({
  criteria: criteriaSchema.default(['alignment', 'novelty', 'coherence']),
  /** Ratings run from 1 to this. */
  scale: z.int().min(2).max(100).default(5),
  seed: freshSeedSchema,
});
const keySchema = z.object({
  criteria: criteriaSchema,
  scale: z.int(),
  items: z.array(keyItemSchema.extend({ index: z.int(), system: z.string() })),
});

export type RatedOutput = z.input<typeof outputsSchema>[number];

export interface RatingResult {
  /** The mean over a system's outputs, each counting once, with Student's 95% interval cut to the scale. */
  readonly systems: (Estimate & {
    readonly system: string;
    readonly criterion: string;
    readonly outputs: number;
  })[];
  /** Each output's mean over its raters. `index` is its place in the list that was exported. */
  readonly outputs: {
    readonly index: number;
    readonly system: string;
    readonly criterion: string;
    readonly rating: number;
  }[];
  /** Outputs that nobody rated. */
  readonly unanswered: number;
}

/** Writes a blind sheet, with the outputs shuffled and their systems left out, and its key. */
export async function exportRatingSheet(
  outputs: readonly RatedOutput[],
  options: z.input<typeof optionsSchema>,
): Promise<void> {
  const { criteria, scale, seed, ...paths } = parseWith(optionsSchema, options, 'exportRatingSheet');
  const rows = seededRandom(seed)
    .shuffled([...parseWith(outputsSchema, outputs, 'outputs').entries()])
    .map(([index, { system, prompt, text }]) => ({ prompt, texts: [text], secret: { index, system } }));
  const answerColumns = criteria.map((criterion) => `${criterion} (1 worst to ${scale} best)`);
  await writeStudy(
    { format: FORMAT, terms: { criteria, scale }, textColumns: TEXT_COLUMNS, answerColumns, rows },
    paths,
  );
}

/** No rating reaches a thousand, so a comma is always a decimal mark. */
function ratingOf(cell: string, scale: number): number | undefined {
  const [, number, outOf = scale] =
    /^(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)(?: *\/ *(\d+))?$/i.exec(cell.normalize('NFKC')) ?? [];
  const rating = Number(number?.replace(',', '.'));
  return rating >= 1 && rating <= scale && Number(outOf) === scale ? rating : undefined;
}

function meanRating(ratings: readonly number[], scale: number): Estimate {
  const [value, count] = [mean(ratings), ratings.length];
  const reach = count > 1 ? (studentReach(count - 1) * standardDeviation(ratings)) / Math.sqrt(count) : scale;
  return { value, low: Math.max(1, value - reach), high: Math.min(scale, value + reach) };
}

/** Reads filled copies of a sheet, one for each rater, and unblinds them with its key. */
export async function importRatingSheets(
  sheets: string | readonly string[],
  key: string,
): Promise<RatingResult> {
  const { criteria, scale, items } = await readKey(key, FORMAT, keySchema);
  const answers = await readAnswers(sheets, items, TEXT_COLUMNS, criteria);
  const outputs = [...groupBy(answers, ({ item }) => item)]
    .sort(([a], [b]) => a.index - b.index)
    .flatMap(([{ index, system }, own]) =>
      criteria.flatMap((criterion, column) => {
        const ratings = own.flatMap(({ place, cells: { [column]: cell } }) => {
          if (cell === undefined || NO_RATING.test(cell)) return [];
          const rating = ratingOf(cell, scale);
          if (rating !== undefined) return rating;
          throw inputError(
            place,
            `${criterion} is ${quoted(cell)}; write a number from 1 to ${scale}, or leave it blank`,
          );
        });
        return ratings.length > 0 ? { index, system, criterion, rating: mean(ratings) } : [];
      }),
    );
  const systems = [...groupBy(outputs, ({ system }) => system)].flatMap(([system, own]) =>
    criteria.flatMap((criterion) => {
      const ratings = own.filter((output) => output.criterion === criterion).map(({ rating }) => rating);
      return ratings.length > 0
        ? { system, criterion, outputs: ratings.length, ...meanRating(ratings, scale) }
        : [];
    }),
  );
  return { systems, outputs, unanswered: items.length - new Set(outputs.map(({ index }) => index)).size };
}
