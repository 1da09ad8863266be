import type { z } from 'zod';
import { inputError } from '../file-error.ts';

export interface Column {
  /**
   * Text is trimmed and in NFC; a number is finite. A zod schema takes any JSON value, such as a list. From CSV it
   * gets the cell's JSON if that is a list or an object, and else the cell's text.
   */
  readonly type: 'text' | 'number' | z.ZodType;
  /** Then a missing column, an empty cell, and NA for a number give undefined. */
  readonly optional?: boolean;
  /** Other names, best first. Letter case, spaces, dashes, underscores and a unit in brackets never matter. */
  readonly aliases?: readonly string[];
  /**
   * What the column holds when a folder is read, a file to a row: its `content`, its `path` within the folder, or
   * the top `subfolder` that it is in. A folder is refused unless one column takes `content`. That column also
   * takes the items of a JSON list of strings.
   */
  readonly fromFolder?: 'content' | 'path' | 'subfolder';
}

export type Columns = Readonly<Record<string, Column>>;

type ValueOf<Type> = Type extends 'text' ? string : Type extends 'number' ? number : z.output<Type>;

/** `place` is the file and the line, for messages: `inputError(row.place, 'gap must be above 0')`. */
export type TableRow<Wanted extends Columns> = { readonly place: string } & {
  readonly [Name in keyof Wanted]:
    | ValueOf<Wanted[Name]['type']>
    | (Wanted[Name] extends { optional: true } ? undefined : never);
};

/** A row's cells under the caller's column names, not yet converted. */
export interface RawRow {
  readonly place: string;
  readonly cells: Readonly<Record<string, unknown>>;
}

const MOST_ROWS = 1_000_000;

export function addRow(rows: RawRow[], row: RawRow): void {
  if (rows.push(row) > MOST_ROWS)
    throw inputError(row.place, `is past the limit of ${MOST_ROWS.toLocaleString('en')} rows; use a sample`);
}

export function requiredNames(columns: Columns): string[] {
  return Object.keys(columns).filter((name) => !columns[name]?.optional);
}

export function contentName(columns: Columns): string | undefined {
  return Object.keys(columns).find((name) => columns[name]?.fromFolder === 'content');
}

/** Enough of a user's value to find it by, with control characters spelt out. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

function folded(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_#-]/g, '');
}

/** For each wanted column that `headings` has, the indexes of the headings that fit it best. */
export function matchHeadings(headings: readonly string[], columns: Columns): Map<string, number[]> {
  const plain = headings.map(folded);
  const spellings = [headings, plain, plain.map((name) => name.replace(/[([][^([]*[)\]]$/, ''))];
  const matches = new Map<string, number[]>();
  for (const [name, { aliases = [] }] of Object.entries(columns)) {
    const best = [name, ...aliases]
      .flatMap((alias) =>
        spellings.map((names) => {
          const wanted = names === headings ? alias : folded(alias);
          return names.flatMap((heading, index) => (heading === wanted ? [index] : []));
        }),
      )
      .find((indexes) => indexes.length > 0);
    if (best) matches.set(name, best);
  }
  return matches;
}

/** Picks the wanted cells out of a row that has these headings. */
export function cellPicker(headings: readonly string[], columns: Columns, place: string) {
  const picks = [...matchHeadings(headings, columns)].map(([name, [index = 0, ...others]]) => {
    if (others.length > 0) throw inputError(place, `has several columns for ${name}; rename all but one`);
    return { name, index };
  });
  return (cells: readonly unknown[]): RawRow['cells'] =>
    Object.fromEntries(picks.map(({ name, index }) => [name, cells[index]]));
}
