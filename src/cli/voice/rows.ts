import { inputError } from '../../files/file-error.ts';
import { quoted } from '../../files/table/columns.ts';
import { readTable } from '../../files/table/read-table.ts';
import { normalise } from '../../phase/normalise.ts';
import type { Lesson } from '../../voice/learn.ts';
import { nameOf } from '../check/rows.ts';

const TEXT = { type: 'text', optional: true, aliases: ['reply', 'response'], fromFolder: 'content' } as const;
const MOST_NAMES_SHOWN = 10;

/** An empty text is a row like any other, since a log may hold an empty reply. */
function withText<Row extends { text: string | undefined }>(
  rows: Row[],
  file: string,
): (Row & { text: string })[] {
  if (rows.every(({ text }) => text === undefined))
    throw inputError(nameOf(file), 'has no text; give a column or key named text');
  return rows.map((row) => ({ ...row, text: row.text ?? '' }));
}

export async function readTexts(file: string): Promise<{ place: string; text: string }[]> {
  return withText(await readTable(file, { text: TEXT }), file);
}

/** A name typed a little differently would turn an example into a negative. */
const keyOf = (name: string): string => normalise(name).replace(/\.$/, '');

/** The rows of the named voice are its examples, and those of other voices its negatives. */
export async function readLesson(file: string, wanted: string | undefined): Promise<Lesson> {
  const table = await readTable(file, {
    text: TEXT,
    voice: { type: 'text', optional: true, fromFolder: 'subfolder' },
    group: { type: 'text', optional: true },
  });
  const rows = withText(table, file).filter(({ text }) => text);
  const voices = new Map(rows.flatMap(({ voice }) => (voice ? [[keyOf(voice), voice]] : [])));
  if (voices.size === 0) return { name: wanted, examples: rows };

  const names = [...voices.values()];
  const listed = `${names.slice(0, MOST_NAMES_SHOWN).map(quoted).join(', ')}${names.length > MOST_NAMES_SHOWN ? ', …' : ''}`;
  const name = wanted ?? (voices.size === 1 ? names[0] : undefined);
  if (name === undefined) throw inputError(nameOf(file), `has the voices ${listed}; choose one with --voice`);
  if (!voices.has(keyOf(name)))
    throw inputError(nameOf(file), `has no voice ${quoted(name)}, only ${listed}`);
  const unnamed = rows.find(({ voice }) => !voice);
  if (unnamed)
    throw inputError(unnamed.place, 'has no voice, though other rows do; name it, or delete the row');
  const isOwn = ({ voice = '' }): boolean => keyOf(voice) === keyOf(name);
  return { name, examples: rows.filter(isOwn), negatives: rows.filter((row) => !isOwn(row)) };
}
