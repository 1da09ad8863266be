import { inputError } from '../file-error.ts';
import { addRow, type Columns, cellPicker, type RawRow } from './columns.ts';
import { eachCsvRow } from './csv-cells.ts';
import { findHeader } from './csv-header.ts';

export function rowsFromCsv(text: string, columns: Columns, name: string) {
  const header = findHeader(text, columns, name);
  const pick = cellPicker(header.cells, columns, `${name}, line ${header.line}`);
  const rows: RawRow[] = [];

  eachCsvRow(text, header.separator, ({ line, cells, hasBrokenQuotes }) => {
    if (line <= header.line) return;
    const place = `${name}, line ${line}`;
    if (hasBrokenQuotes)
      throw inputError(
        place,
        'has a stray or unclosed quote; put the cell in quotes, and double those inside it',
      );
    if (cells.length > header.cells.length) {
      throw inputError(
        place,
        `has ${cells.length} cells, and the header ${header.cells.length}; put quotes around a cell that holds ${JSON.stringify(header.separator)}`,
      );
    }
    // Files joined with `cat` repeat their header.
    const isHeader = header.cells.every((heading, index) => heading.trim() === cells[index]?.trim());
    if (!isHeader || header.cells.length === 1) addRow(rows, { place, cells: pick(cells) });
  });
  return { rows, separator: header.separator };
}
