import { html } from 'hono/html';
import { type CsvCell, toCsv } from '../../files/to-csv.ts';
import type { Cell, Table } from './content.ts';
import {
  CANNOT_TELL,
  estimateParts,
  formatNumber,
  type NumberStyle,
  type PartialEstimate,
} from './format.ts';

function isEstimate(cell: Cell): cell is PartialEstimate {
  return typeof cell === 'object' && cell !== null;
}

function columnsOf({ columns, rows }: Table) {
  return columns.map((column, index) => ({
    ...(typeof column === 'string' ? { heading: column } : column),
    hasIntervals: rows.some((row) => isEstimate(row[index])),
    isNumeric: index > 0 && rows.some((row) => isEstimate(row[index]) || typeof row[index] === 'number'),
  }));
}

function cellParts(cell: Cell, style: NumberStyle): [string, string?] {
  if (typeof cell === 'string') return [cell];
  if (typeof cell === 'boolean') return [cell ? 'yes' : 'no'];
  return isEstimate(cell) ? estimateParts(cell, style) : [formatNumber(cell, style)];
}

export function tableHtml(table: Table, captionId: string) {
  const columns = columnsOf(table);
  const headings = columns.map(
    ({ heading, isNumeric }) => html`<th scope="col" class="${isNumeric ? 'number' : ''}">${heading}</th>`,
  );
  const rowHtml = (row: readonly Cell[]) =>
    columns.map((column, index) => {
      const [text, interval] = cellParts(row[index], column);
      const content = html`${text}${interval && html` <small>${interval}</small>`}`;
      const classes = [column.isNumeric && 'number', text === CANNOT_TELL && 'unknown']
        .filter(Boolean)
        .join(' ');
      return index === 0
        ? html`<th scope="row">${content}</th>`
        : html`<td class="${classes}">${content}</td>`;
    });
  return html`<table aria-labelledby="${captionId}"><thead><tr>${headings}</tr></thead>
<tbody>${table.rows.map((row) => html`<tr>${rowHtml(row)}</tr>\n`)}</tbody></table>`;
}

/** Shares stay shares, and "cannot tell" is an empty cell, so that a column of numbers holds only numbers. */
export function tableCsv(table: Table): string {
  const columns = columnsOf(table);
  const header = columns.flatMap(({ heading, hasIntervals }) =>
    hasIntervals ? [heading, `${heading} low`, `${heading} high`] : [heading],
  );
  const cellsOf = (row: readonly Cell[]): CsvCell[] =>
    columns.flatMap(({ hasIntervals }, index): CsvCell[] => {
      const cell = row[index];
      if (isEstimate(cell)) return [cell.value, cell.low, cell.high];
      return hasIntervals ? [cell, null, null] : [cell];
    });
  return toCsv(header, table.rows.map(cellsOf));
}
