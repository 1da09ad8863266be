import { inputError } from '../file-error.ts';
import { type Columns, matchHeadings, quoted, requiredNames } from './columns.ts';
import { type CsvRow, eachCsvRow, NO_SEPARATOR } from './csv-cells.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_LINES = 50;
const HEADER_CHARACTERS = 2 ** 18;

export interface Header extends CsvRow {
  readonly separator: string;
  /** The wanted columns that it has. */
  readonly found: readonly string[];
}

/** The opening rows under each separator, from the top down, and the best reading of each line first. */
function candidates(opening: string, separators: readonly string[], columns: Columns): Header[] {
  const headers: Header[] = [];
  for (const separator of separators) {
    eachCsvRow(opening, separator, (row) => {
      headers.push({ ...row, separator, found: [...matchHeadings(row.cells, columns).keys()] });
    });
  }
  return headers.sort(
    (a, b) => a.line - b.line || b.found.length - a.found.length || b.cells.length - a.cells.length,
  );
}

/** The first row that will do, since prose further down may hold the names too: "Call, text, or write". */
function firstHeader(rows: readonly Header[], isWhole: (row: Header) => boolean): Header | undefined {
  const first = rows.find(isWhole);
  if (first?.cells.length !== 1) return first;
  // A title may be a column's name. Then a table with the names follows at once.
  const next = rows.find(({ line }) => line > first.line);
  const below = next && rows.find(({ line, separator }) => line > next.line && separator === next.separator);
  return next && isWhole(next) && next.cells.length > 1 && below?.cells.length === next.cells.length
    ? next
    : first;
}

/** Finds the header, and the separator with it, by the wanted names: counting separators fails on prose. */
export function findHeader(text: string, columns: Columns, name: string): Header {
  const opening = text.slice(0, HEADER_CHARACTERS).split('\n', HEADER_LINES).join('\n');
  const declared = /^"?sep=(.)/i.exec(opening)?.[1];
  const required = requiredNames(columns);
  const expected = required.length > 0 ? required : Object.keys(columns);
  const isWhole = ({ found }: Header) => found.length > 0 && required.every((each) => found.includes(each));

  const rows = candidates(opening, declared ? [declared] : SEPARATORS, columns);
  const isNumeric = expected.every((each) => columns[each]?.type === 'number');
  const header =
    firstHeader(rows, isWhole) ?? candidates(opening, isNumeric ? [' '] : [], columns).find(isWhole);
  if (header) return header.cells.length > 1 ? header : { ...header, separator: loneSeparator(header, text) };

  const [nearest] = rows.toSorted((a, b) => b.found.length - a.found.length);
  const missing = expected
    .filter((each) => !nearest?.found.includes(each))
    .map((each) => [each, ...(columns[each]?.aliases ?? [])].join(' or '));
  throw inputError(
    `${name}, line ${nearest?.line ?? 1}`,
    `has no column ${missing.join(', and no column ')}, only ${quoted(nearest?.cells ?? [])}; name the columns in a header row`,
  );
}

/** A lone heading has a separator only if its line shows one, as "text;" does. */
function loneSeparator({ line }: Header, text: string): string {
  const heading = text.split('\n', line).at(-1) ?? '';
  return SEPARATORS.find((separator) => heading.includes(separator)) ?? NO_SEPARATOR;
}
