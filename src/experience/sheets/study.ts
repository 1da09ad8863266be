import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import { z } from 'zod';
import { inputError } from '../../files/file-error.ts';
import { readText } from '../../files/table/read-text.ts';
import { toCsv } from '../../files/to-csv.ts';
import { checkReplaceable, writeAtomically } from '../../files/write-atomically.ts';
import { parseWith } from '../../read-yaml.ts';
import { refuse } from '../validate.ts';

const VERSION = 1;
/** Excel cuts a cell at 32,767 characters, and making a cell inert may lengthen it. */
const LONGEST_CELL = 30_000;
/** With neither digits nor vowels, an id is never read as a number, a date or a word to correct. */
const ID_LETTERS = 'bcdfghjkmnpqrstv';
const ID_LENGTH = 12;

/** A sheet may hold a person's answers, and its key is the only way to read them, so neither is ever replaced. */
const NEW_FILE = { kind: 'empty', recognises: () => false, ownerOnly: true };

export const cellSchema = z
  .string()
  .max(LONGEST_CELL, `must fit a spreadsheet's cell of ${LONGEST_CELL} characters`);

export const pathsSchema = z.strictObject({
  /** The CSV file for the raters. */
  sheet: z.string().min(1),
  /** The JSON file that says which system wrote what. Keep it from the raters. */
  key: z.string().min(1),
});

export const keyItemSchema = z.object({ id: z.string(), print: z.string() });
export type KeyItem = z.infer<typeof keyItemSchema>;

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, ID_LENGTH);
}

/** Of the letters only, since spreadsheets rewrite numbers, `true`, line ends and leading apostrophes. */
export function printOf(texts: readonly string[]): string {
  return digest(texts.map((text) => text.normalize('NFC').toLowerCase().replace(/\P{L}/gu, '')));
}

export interface Study {
  readonly format: string;
  /** What the key holds besides its items. */
  readonly terms: object;
  readonly textColumns: readonly string[];
  readonly answerColumns: readonly string[];
  /** In the sheet's order. */
  readonly rows: readonly {
    readonly prompt?: string;
    readonly texts: readonly string[];
    readonly secret: object;
  }[];
}

export async function writeStudy(study: Study, { sheet, key }: z.infer<typeof pathsSchema>): Promise<void> {
  if (resolve(sheet) === resolve(key)) refuse('The sheet and its key must be two files.');
  await checkReplaceable(sheet, NEW_FILE);
  // Ids depend on the whole study, so that a sheet is never read with another study's key.
  const salt = digest(study);
  const idAt = (place: number): string =>
    digest([salt, place]).replace(/./g, (digit) => ID_LETTERS.charAt(Number.parseInt(digit, 16)));
  const items = study.rows.map(({ texts, secret }, place) => ({
    id: idAt(place),
    print: printOf(texts),
    ...secret,
  }));
  const csv = toCsv(
    ['item', 'prompt', ...study.textColumns, ...study.answerColumns],
    study.rows.map(({ prompt, texts }, place) => [
      idAt(place),
      prompt,
      ...texts,
      ...study.answerColumns.map(() => null),
    ]),
  );
  const content = JSON.stringify({ format: study.format, version: VERSION, ...study.terms, items }, null, 1);
  await writeAtomically(key, `${content}\n`, NEW_FILE);
  await writeAtomically(sheet, csv, NEW_FILE).catch(async (error) => {
    await rm(key, { force: true });
    throw error;
  });
}

export async function readKey<Key>(path: string, format: string, schema: z.ZodType<Key>): Promise<Key> {
  const text = await readText(path, path);
  const { data } = z.looseObject({ format: z.literal(format), version: z.number() }).safeParse(parse(text));
  if (!data) throw inputError(path, `is not a ${format} file; name the key that was written with the sheet`);
  if (data.version > VERSION)
    throw inputError(path, `is of version ${data.version}, and this phaselock reads ${VERSION}; upgrade it`);
  return parseWith(schema, data, path);
}
