import { parseWith } from '../../read-yaml.ts';
import { inputError } from '../file-error.ts';
import { type Column, type Columns, quoted, type RawRow, type TableRow } from './columns.ts';
import { numberReader } from './numbers.ts';

const NO_NUMBER = /^(?:#?n\/?a|nan|null|none|[-–—])$/i;

function isAbsent(cell: unknown, { type, optional }: Column): boolean {
  if (typeof cell !== 'string') return cell === undefined || cell === null;
  return cell.trim() === '' || (type === 'number' && optional === true && NO_NUMBER.test(cell.trim()));
}

function textOf(cell: unknown, name: string, place: string): string {
  if (typeof cell === 'object') throw inputError(place, `${name} is ${quoted(cell)}; it must be text`);
  if (typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER)
    throw inputError(place, `${name} is too long a number to keep its digits; put it in quotes`);
  return String(cell).trim().normalize('NFC');
}

function structureOf(cell: unknown): unknown {
  if (typeof cell !== 'string') return cell;
  try {
    return /^\s*[[{]/.test(cell) ? JSON.parse(cell) : cell.trim();
  } catch {
    // Text may start with a bracket too. The schema says whether text will do.
    return cell.trim();
  }
}

/** Gives each cell its column's type, or throws at the first that has none. */
export function convertRows<Wanted extends Columns>(
  rows: readonly RawRow[],
  columns: Wanted,
  pointIsDecimal: boolean,
): TableRow<Wanted>[] {
  const entries = Object.entries(columns);
  const numeric = entries.filter(([, { type }]) => type === 'number').map(([name]) => name);
  const numberOf = numberReader(rows, numeric, pointIsDecimal);

  const convert = (cell: unknown, name: string, column: Column, place: string): unknown => {
    if (isAbsent(cell, column)) {
      if (column.optional) return undefined;
      throw inputError(place, `${name} has no value; fill it in, or delete the row`);
    }
    if (column.type === 'text') return textOf(cell, name, place);
    if (column.type === 'number') return numberOf(cell, name, place);
    return parseWith(column.type, structureOf(cell), `${place}: ${name}`);
  };

  return rows.map(({ place, cells }) => {
    const row: Record<string, unknown> = { place };
    for (const [name, column] of entries) row[name] = convert(cells[name], name, column, place);
    return row as TableRow<Wanted>;
  });
}
