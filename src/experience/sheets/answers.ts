import { inputError } from '../../files/file-error.ts';
import { type Columns, quoted } from '../../files/table/columns.ts';
import { readTable } from '../../files/table/read-table.ts';
import { refuse } from '../validate.ts';
import { type KeyItem, printOf } from './study.ts';

export interface Answer<Item> {
  readonly item: Item;
  readonly place: string;
  /** One for each answer column; undefined where it is blank. */
  readonly cells: (string | undefined)[];
}

const OPTIONAL_TEXT = { type: 'text', optional: true } as const;

/**
 * The rows of filled sheets, in which something is answered. Rows are matched by id, so raters may sort, delete
 * and add columns. Each file is one rater's, unless it has a `rater` column.
 */
export async function readAnswers<Item extends KeyItem>(
  sheets: string | readonly string[],
  items: readonly Item[],
  textColumns: readonly string[],
  answerColumns: readonly string[],
): Promise<Answer<Item>[]> {
  const paths = [sheets].flat();
  if (paths.length === 0 || new Set(paths).size < paths.length) refuse('Name one or more sheets, each once.');
  const byId = new Map(items.map((item) => [item.id, item]));
  const prints = new Set(items.map(({ print }) => print));
  const names = ['item', 'rater', ...textColumns, ...answerColumns];
  const columns: Columns = Object.fromEntries(names.map((name) => [name, OPTIONAL_TEXT]));

  const answers: Answer<Item>[] = [];
  for (const path of paths) {
    const seen = new Set<string>();
    for (const row of (await readTable(path, columns)) as Record<string, string | undefined>[]) {
      const { place = path, item: id, rater = '' } = row;
      const cells = answerColumns.map((name) => row[name]);
      if (cells.every((cell) => cell === undefined)) continue;
      if (id === undefined)
        throw inputError(place, 'has an answer but no item; restore its id, or delete the row');
      const item = byId.get(id.toLowerCase());
      if (!item)
        throw inputError(
          place,
          `has the item ${quoted(id)}, which is not in the key; use this sheet's own key`,
        );
      const answerer = `${item.id} ${rater.toLowerCase()}`;
      if (seen.has(answerer))
        throw inputError(place, `answers ${item.id} again; give each rater a file, or add a rater column`);
      seen.add(answerer);
      if (
        showsOtherTexts(
          item,
          textColumns.map((name) => row[name]),
          prints,
        )
      )
        throw inputError(
          place,
          `shows texts other than those of ${item.id}; undo the move, and sort whole rows only`,
        );
      answers.push({ item, place, cells });
    }
    if (seen.size === 0)
      throw inputError(
        path,
        `has no answers under ${answerColumns.join(', ')}; fill it in, and save it as CSV`,
      );
  }
  return answers;
}

/** A text that matches nothing is let be: a spreadsheet may have rewritten it, as it does 007 or 1/2. */
function showsOtherTexts(
  { print }: KeyItem,
  cells: (string | undefined)[],
  prints: ReadonlySet<string>,
): boolean {
  const texts = cells.flatMap((cell) => (cell && /\p{L}/u.test(cell) ? cell : []));
  if (texts.length < cells.length || printOf(texts) === print) return false;
  return [texts, texts.toReversed()].some((order) => prints.has(printOf(order)));
}
