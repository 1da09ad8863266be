import { z } from 'zod';
import { inputError } from '../../files/file-error.ts';
import { quoted } from '../../files/table/columns.ts';
import { parseWith } from '../../read-yaml.ts';
import type { Estimate } from '../../stats/bootstrap.ts';
import { groupBy } from '../../stats/group-by.ts';
import { seededRandom } from '../../stats/random.ts';
import { mean, sum } from '../../stats/vector.ts';
import { wilson } from '../../stats/wilson.ts';
import { freshSeedSchema } from '../validate.ts';
import { readAnswers } from './answers.ts';
import { cellSchema, keyItemSchema, pathsSchema, readKey, writeStudy } from './study.ts';

const FORMAT = 'phaselock-ab-key';
const TEXT_COLUMNS = ['reply A', 'reply B'];
/** Each spelling of an answer, and how far it favours A. */
const ANSWERS: readonly [RegExp, number][] = [
  [/^(?:reply )?a\.?$/, 1],
  [/^(?:reply )?b\.?$/, 0],
  [/^(?:tied?|t|same|equal|draw|both|neither|=)\.?$/, 0.5],
];

const pairsSchema = z
  .array(z.object({ prompt: cellSchema.optional(), baseline: cellSchema, aligned: cellSchema }))
  .min(1);
const optionsSchema = pathsSchema.extend({ seed: freshSeedSchema });
const keySchema = z.object({
  items: z.array(keyItemSchema.extend({ index: z.int(), aligned: z.enum(['A', 'B']) })),
});

export type AbPair = z.input<typeof pairsSchema>[number];

export interface AbResult {
  /** Answers for the aligned text, for the baseline, and for neither. */
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  /** The aligned text's share, ties counting half. Each pair counts once, however many people rated it. */
  readonly preference: Estimate;
  /** The two-sided sign test, over pairs. */
  readonly p: number;
  /** Column A's share; far from 0.5, the raters went by position. */
  readonly leftShare: number;
  /** Pairs that nobody answered. */
  readonly unanswered: number;
  /** `index` is the pair's place in the list that was exported. */
  readonly pairs: { readonly index: number; readonly answers: number; readonly preference: number }[];
}

/** Writes a blind sheet, with the pairs shuffled and the aligned text in column A for half of them, and its key. */
export async function exportAbSheet(
  pairs: readonly AbPair[],
  options: z.input<typeof optionsSchema>,
): Promise<void> {
  const { seed, ...paths } = parseWith(optionsSchema, options, 'exportAbSheet');
  const random = seededRandom(seed);
  const oddOne = random.integer(0, 1);
  const sided = random
    .shuffled([...parseWith(pairsSchema, pairs, 'pairs').entries()])
    .map(([index, { prompt, baseline, aligned }], place) =>
      place % 2 === oddOne
        ? { prompt, texts: [aligned, baseline], secret: { index, aligned: 'A' } }
        : { prompt, texts: [baseline, aligned], secret: { index, aligned: 'B' } },
    );
  const columns = { textColumns: TEXT_COLUMNS, answerColumns: ['better (A/B/tie)'] };
  await writeStudy({ format: FORMAT, terms: {}, ...columns, rows: random.shuffled(sided) }, paths);
}

function signTest(wins: number, losses: number): number {
  const total = wins + losses;
  let [logChance, tail] = [-total * Math.LN2, 0];
  for (let count = 0; count <= Math.min(wins, losses); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((total - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** Reads filled copies of a sheet, one for each rater, and unblinds them with its key. */
export async function importAbSheets(sheets: string | readonly string[], key: string): Promise<AbResult> {
  const { items } = await readKey(key, FORMAT, keySchema);
  const votes = (await readAnswers(sheets, items, TEXT_COLUMNS, ['better'])).map(({ item, place, cells }) => {
    const answer = cells[0]?.normalize('NFKC').toLowerCase() ?? '';
    const left = ANSWERS.find(([spelling]) => spelling.test(answer))?.[1];
    if (left === undefined)
      throw inputError(place, `better is ${quoted(cells[0])}; write A, B or tie, or leave it blank`);
    return { index: item.index, left, won: item.aligned === 'A' ? left : 1 - left };
  });
  const pairs = [...groupBy(votes, ({ index }) => index)]
    .map(([index, own]) => ({ index, answers: own.length, preference: mean(own.map(({ won }) => won)) }))
    .sort((a, b) => a.index - b.index);
  const shares = pairs.map(({ preference }) => preference);
  const count = (outcome: number): number => votes.filter(({ won }) => won === outcome).length;
  return {
    wins: count(1),
    losses: count(0),
    ties: count(0.5),
    preference: wilson(sum(shares), shares.length),
    p: signTest(shares.filter((share) => share > 0.5).length, shares.filter((share) => share < 0.5).length),
    leftShare: mean(votes.map(({ left }) => left)),
    unanswered: items.length - pairs.length,
    pairs,
  };
}
