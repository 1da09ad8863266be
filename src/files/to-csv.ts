import Papa from 'papaparse';

export type CsvCell = string | number | boolean | null | undefined;

const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;
/**
 * A spreadsheet that expects semicolons or tabs ignores our quotes, and starts a cell after each of those and after
 * a line break. There a dash is left alone unless a call or a link follows, since replies are full of lists.
 */
const INNER_FORMULA = /([;\t\r\n][ "]*)(?==|[+\-@][^;\t\r\n]*(?:\w\(|\|))/g;

function inert(cell: CsvCell): CsvCell {
  if (typeof cell === 'number') return Number.isNaN(cell) ? null : cell;
  if (typeof cell !== 'string' || NEGATIVE_NUMBER.test(cell)) return cell;
  return (FORMULA.test(cell) ? "'" : '') + cell.replace(INNER_FORMULA, "$1'");
}

/**
 * CSV for spreadsheets and scripts, to save with `writeAtomically`. Text that a spreadsheet would run as a formula
 * gains an apostrophe; numbers keep their sign and all digits; null, undefined and NaN are empty cells.
 */
export function toCsv(header: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  const cells = [header, ...rows].map((row) => row.map(inert));
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  // Excel reads UTF-8 only after a byte order mark.
  return `\ufeff${Papa.unparse(cells, { quotes })}\r\n`;
}
