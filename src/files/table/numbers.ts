import { inputError } from '../file-error.ts';
import { quoted, type RawRow } from './columns.ts';

type DecimalMark = '.' | ',';

const MARKS: readonly DecimalMark[] = ['.', ','];
const NUMERALS = {
  '.': /^[+-]?(?:(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const THOUSANDS = { '.': /[, '’]/g, ',': /[. '’]/g };
/** NFKC would also turn 10² into 102. */
const WIDE_CHARACTERS = /[\uff01-\uff5e\u00a0\u2009\u202f]/g;

/** The cell's value under each decimal mark that it can be read with. */
function readingsOf(cell: unknown): { mark: DecimalMark; value: number }[] {
  if (typeof cell !== 'string') return [];
  const text = cell
    .replace(WIDE_CHARACTERS, (character) => character.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .trim();
  return MARKS.filter((mark) => NUMERALS[mark].test(text))
    .map((mark) => ({ mark, value: Number(text.replace(THOUSANDS[mark], '').replace(',', '.')) }))
    .filter(({ value }) => Number.isFinite(value));
}

/** The marks of cells such as 0,5 or 1,234.5, which read only one way. */
function marksShown(rows: readonly RawRow[], name: string): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const { cells } of rows) {
    const [only, other] = readingsOf(cells[name]);
    if (only && !other) marks.add(only.mark);
  }
  return marks;
}

/**
 * Reads the cells of the number columns `names`. 1,234 and 1.234 are settled by the other numbers of their column,
 * or else of the file. Failing that, `pointIsDecimal` settles 1.234, and the rest is refused.
 */
export function numberReader(rows: readonly RawRow[], names: readonly string[], pointIsDecimal: boolean) {
  const shown = new Map(names.map((name) => [name, marksShown(rows, name)]));
  const inFile = new Set([...shown.values()].flatMap((marks) => [...marks]));

  return (cell: unknown, name: string, place: string): number => {
    if (typeof cell === 'number' && Number.isFinite(cell)) return cell;
    const [first, second] = readingsOf(cell);
    if (!first) {
      const found = typeof cell === 'number' ? 'too large' : `${quoted(cell)}, which is not a number`;
      throw inputError(place, `${name} is ${found}; write it like -12.5, or delete the row`);
    }
    if (!second || first.value === second.value) return first.value;
    const inColumn = shown.get(name);
    const marks = inColumn?.size ? inColumn : inFile;
    if (marks.size === 1) return marks.has(first.mark) ? first.value : second.value;
    if (marks.size === 0 && pointIsDecimal && String(cell).includes('.')) return first.value;
    const [small, large] = [first.value, second.value].sort((a, b) => Math.abs(a) - Math.abs(b));
    throw inputError(
      place,
      `${name} is ${quoted(cell)}, which could mean ${small} or ${large}; write ${small?.toFixed(4)} or ${large}`,
    );
  };
}
