import { createReadStream } from 'node:fs';
import { z } from 'zod';
import type { Message } from '../../chat/message.ts';
import { messageOf, PhaselockError } from '../../errors.ts';
import { auditedChatSchema } from '../../guard/audit.ts';
import { describeIssues } from '../../read-yaml.ts';
import { DEEPEST_ROW, LONGEST_ROW_MB, type RawRow, RowSplitter } from './split-rows.ts';

/** A file that starts with this many lines of other text is not JSON at all. */
const MOST_LOOSE_LINES = 50;

const FLAWS: Record<NonNullable<RawRow['flaw']>, string> = {
  loose: 'is not a JSON object; a row looks like {"messages": […]}',
  unclosed:
    'is not valid JSON: a bracket or quote is never closed (indent a row that goes on over several lines)',
  long: `is over the limit of ${LONGEST_ROW_MB} MB a row; shorten the chat or leave out its attachments`,
  deep: `nests deeper than the limit of ${DEEPEST_ROW} levels; flatten it`,
};

const UNREADABLE: Record<string, string> = {
  ENOENT: 'does not exist. Check the path.',
  EISDIR: 'is a folder. Give one file, or join several: cat *.jsonl | phaselock check -',
};

const idSchema = z.union(
  [
    z.string(),
    z
      .number()
      .refine((id) => Math.abs(id) <= Number.MAX_SAFE_INTEGER, 'is too long to keep its digits; quote it'),
  ],
  { error: 'must be text or a number' },
);
const rowSchema = auditedChatSchema.extend({
  id: idSchema.nullish(),
  // Logs use these names for other things too, which are ignored like any other key.
  time: z.iso.datetime({ offset: true }).optional().catch(undefined),
  label: z.unknown().optional(),
  group: idSchema.transform(String).optional().catch(undefined),
  reply: auditedChatSchema.shape.reply.nullish(),
});

export interface Row {
  /** The file and the line. */
  readonly place: string;
  readonly id: string | number;
  readonly time?: string | undefined;
  /** For `calibrate` to read. */
  readonly label?: unknown;
  readonly group?: string | undefined;
  readonly messages: readonly Message[];
  readonly facts: readonly string[];
  readonly reply?: Message | null | undefined;
}

export interface BadRow {
  readonly place: string;
  readonly problem: string;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

function jsonOf(bytes: Uint8Array): { value: object } | { problem: string } {
  try {
    return { value: JSON.parse(utf8.decode(bytes)) };
  } catch (error) {
    if (error instanceof SyntaxError) return { problem: `is not valid JSON (${error.message})` };
    return { problem: 'is not UTF-8; save the file as UTF-8' };
  }
}

function isMessage(bytes: Uint8Array): boolean {
  const json = jsonOf(bytes);
  return 'value' in json && 'role' in json.value && !('messages' in json.value);
}

/** `ordinal` tells apart the rows of one line, as in a list with no line breaks. */
function rowOf({ line, flaw, bytes }: RawRow, ordinal: number, name: string): Row | BadRow {
  const place = `${name}, line ${line}${ordinal > 1 ? `, row ${ordinal}` : ''}`;
  const json = flaw ? { problem: FLAWS[flaw] } : jsonOf(bytes);
  if ('problem' in json) return { place, ...json };
  const { data, error } = rowSchema.safeParse(
    Array.isArray(json.value) ? { messages: json.value } : json.value,
  );
  if (!data) return { place, problem: describeIssues(error) };
  return { ...data, place, id: data.id ?? (ordinal > 1 ? `${line}:${ordinal}` : line) };
}

export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

async function* rawRows(file: string): AsyncGenerator<RawRow> {
  const splitter = new RowSplitter(isMessage);
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file))
      yield* splitter.push(chunk);
  } catch (error) {
    const cause = UNREADABLE[(error as NodeJS.ErrnoException).code ?? ''];
    throw new PhaselockError('input', `${nameOf(file)} ${cause ?? `cannot be read (${messageOf(error)}).`}`);
  }
  yield* splitter.end();
}

/** Streams the rows of a file, good and bad, in order. `-` is standard input. */
export async function* readRows(file: string): AsyncGenerator<Row | BadRow> {
  const name = nameOf(file);
  /** Held back until something shows that the file is JSON. */
  let opening: (Row | BadRow)[] | undefined = [];
  let last = { line: 0, ordinal: 0, bad: false };

  for await (const raw of rawRows(file)) {
    const sameLine = raw.line === last.line;
    // What follows a broken row on its line is only the rest of it.
    if (sameLine && last.bad && !raw.listed) continue;
    const ordinal = sameLine ? last.ordinal + 1 : 1;
    const row = rowOf(raw, ordinal, name);
    last = { line: raw.line, ordinal, bad: 'problem' in row };
    if (opening && raw.flaw === 'loose') {
      if (opening.push(row) === MOST_LOOSE_LINES) break;
      continue;
    }
    yield* [...(opening ?? []), row];
    opening = undefined;
  }

  if (opening?.[0]) {
    throw new PhaselockError(
      'input',
      `${opening[0].place}: is not a JSON object, nor is what follows. Convert CSV, UTF-16 or compressed logs to JSON Lines in UTF-8, one {"messages": […]} a line.`,
    );
  }
}
