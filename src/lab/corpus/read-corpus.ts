import { z } from 'zod';
import { inputError } from '../../files/file-error.ts';
import type { TableRow } from '../../files/table/columns.ts';
import { readTable } from '../../files/table/read-table.ts';
import type { PlanOptions } from './plan.ts';

export interface CorpusText {
  readonly text: string;
  readonly id?: string | undefined;
  readonly domain?: string | undefined;
  readonly language?: string | undefined;
  /** Texts of one work, or replies to one prompt, are not independent. */
  readonly work?: string | undefined;
  readonly rating?: number | undefined;
  readonly source?: string | undefined;
  readonly licence?: string | undefined;
}

const RATING_NAMES = ['coherence', 'rating', 'score'];

function columnsFor(ratingNames: readonly string[]) {
  const label = { type: 'text', optional: true } as const;
  return {
    text: { ...label, aliases: ['passage', 'content', 'reply'], fromFolder: 'content' },
    id: { ...label, fromFolder: 'path' },
    domain: { ...label, aliases: ['corpus', 'category', 'genre', 'label'], fromFolder: 'subfolder' },
    language: { ...label, aliases: ['lang'] },
    work: { ...label, aliases: ['group'] },
    source: label,
    licence: { ...label, aliases: ['license'] },
    'the rating': { type: 'number', optional: true, aliases: ratingNames },
    candidates: { type: z.array(z.looseObject({ text: z.string() })), optional: true },
  } as const;
}

function textsOf(
  row: TableRow<ReturnType<typeof columnsFor>>,
  index: number,
  ratingNames: readonly string[],
) {
  const { place, text, candidates, 'the rating': rating, id = String(index + 1), ...labels } = row;
  if (text !== undefined) return [{ ...labels, id, text, rating }];
  if (!candidates)
    throw inputError(place, 'has no text; name its column text, and fill it in or delete the row');
  return candidates.map((candidate, at) => {
    const given =
      ratingNames.map((name) => candidate[name]).find((value) => value !== undefined) ?? undefined;
    if (given !== undefined && typeof given !== 'number')
      throw inputError(place, `candidate ${at + 1} has a rating that is not a number; take its quotes off`);
    return { ...labels, id: `${id}/${at + 1}`, work: labels.work ?? id, text: candidate.text, rating: given };
  });
}

/** Reads a table or a folder. A row with `candidates` gives a text for each, and they count as one work. */
export async function readCorpus(path: string, { ratingColumn }: PlanOptions = {}): Promise<CorpusText[]> {
  const ratingNames = ratingColumn === undefined ? RATING_NAMES : [ratingColumn];
  const rows = await readTable(path, columnsFor(ratingNames));
  const texts = rows.flatMap((row, index) => textsOf(row, index, ratingNames));
  if (ratingColumn !== undefined && texts.every(({ rating }) => rating === undefined))
    throw inputError(path, `has no numbers under ${ratingColumn}; check the plan's ratingColumn`);
  return texts;
}
