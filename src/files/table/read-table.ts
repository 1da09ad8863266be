import { stat } from 'node:fs/promises';
import { inputError } from '../file-error.ts';
import type { Columns, RawRow, TableRow } from './columns.ts';
import { convertRows } from './convert.ts';
import { rowsFromCsv } from './from-csv.ts';
import { rowsFromFolder } from './from-folder.ts';
import { rowsFromJson } from './from-json.ts';
import { checkSize, readText } from './read-text.ts';

const OPENS_AS_JSON = /^\s*(?:\/\/.*\n\s*){0,50}(?:\{|\[\s*["{[\]])/;
/** Spreadsheets use these where the decimal mark is a comma, so there 1.234 may be a thousand and more. */
const EUROPEAN_SEPARATORS = [';', '\t'];

/** Text copied from a chat or a README keeps its code fence. The lines keep their numbers. */
function unfenced(text: string): string {
  if (!text.startsWith('```')) return text;
  return text
    .replace(/^.*/, '')
    .trimEnd()
    .replace(/\n```$/, '');
}

async function rawRowsAt(
  path: string,
  columns: Columns,
  name: string,
): Promise<{ rows: RawRow[]; separator?: string }> {
  const status = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (status?.isDirectory()) return { rows: await rowsFromFolder(path, columns) };
  checkSize(status?.size ?? 0, name);
  const text = unfenced(await readText(path, name));
  if (text.trim() === '') throw inputError(name, 'is empty');
  return OPENS_AS_JSON.test(text)
    ? { rows: rowsFromJson(text, columns, name) }
    : rowsFromCsv(text, columns, name);
}

/**
 * Reads the wanted columns from JSON Lines, a JSON list, CSV with any usual separator, or a folder of text files.
 * The content tells which; `-` is standard input. Other columns are ignored. It gives at least one row, or throws an
 * input error that names the line, the value and the fix. Limits: 256 MB, a million rows, 100,000 files.
 *
 *     const rows = await readTable(path, {
 *       text: { type: 'text', aliases: ['reply'], fromFolder: 'content' },
 *       voice: { type: 'text', optional: true, fromFolder: 'subfolder' },
 *       rating: { type: 'number', optional: true },
 *     }); // { place, text, voice, rating }[]
 *
 * For a file that may have either of two sets of columns, make them all optional and see which came.
 */
export async function readTable<const Wanted extends Columns>(
  path: string,
  columns: Wanted,
): Promise<TableRow<Wanted>[]> {
  const name = path === '-' ? 'standard input' : path;
  const { rows, separator = '' } = await rawRowsAt(path, columns, name);
  if (rows.length === 0) throw inputError(name, 'has no rows of data');
  return convertRows(rows, columns, !EUROPEAN_SEPARATORS.includes(separator));
}
