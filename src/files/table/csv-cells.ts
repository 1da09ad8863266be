import Papa from 'papaparse';

/** Stands for the separator of a file with one column, whose commas are all text. */
export const NO_SEPARATOR = '\x1f';

export interface CsvRow {
  /** Where it starts; a quoted cell may go on over several lines. */
  readonly line: number;
  readonly cells: readonly string[];
  readonly hasBrokenQuotes: boolean;
}

/** Papa Parse stumbles on spaces around a quoted cell, and takes each space of a run for a separator. */
function withoutPadding(text: string, separator: string): string {
  if (separator === ' ') return text.replace(/^[ #]+/gm, '').replace(/ +/g, ' ');
  const code = separator.charCodeAt(0).toString(16).padStart(4, '0');
  return text.replace(new RegExp(`(^|\\u${code}) *("[^"]*(?:""[^"]*)*")(?: +$)?`, 'gm'), '$1$2');
}

/** Visits the rows that are not blank, without their trailing empty cells. `text` has only \n for line ends. */
export function eachCsvRow(text: string, separator: string, visit: (row: CsvRow) => void): void {
  let line = 1;
  Papa.parse<string[]>(withoutPadding(text, separator), {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits the whole text before the first row, and so before any limit applies.
    fastMode: false,
    step: ({ data, errors }) => {
      const cells = data.slice(0, data.findLastIndex((cell) => cell.trim() !== '') + 1);
      if (cells.length > 0) visit({ line, cells, hasBrokenQuotes: errors.length > 0 });
      line += data.reduce((lines, cell) => lines + cell.split('\n').length - 1, 1);
    },
  });
}
