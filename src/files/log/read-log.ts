import { messageOf } from '../../errors.ts';
import { log } from '../../log.ts';
import { parseWith } from '../../read-yaml.ts';
import { inputError } from '../file-error.ts';
import { type LogFormat, openingOf } from './format.ts';
import { type Line, linesOf } from './lines.ts';

export interface Logged<Entry> {
  readonly record: Entry;
  /** The file and the line, for messages. */
  readonly place: string;
  /** Byte offsets of its line. Read `from: start` to get it again, or `from: end` for what came after it. */
  readonly start: number;
  readonly end: number;
}

export interface ReadLogOptions {
  readonly from?: number;
  /** Told of each line that a kill cut short, which is skipped. By default a warning is logged. */
  readonly onTorn?: (place: string, line: Line) => void;
  /** Told of each record that the schema refuses, which is then skipped. By default that is an error. */
  readonly onRefused?: (problem: string, line: Line) => void;
}

const TORN = Symbol('torn');

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return TORN;
  }
}

/** A writer may append just after another died in mid-line, which leaves two records on that line. */
function piecesOf(text: string, opening: string): { text: string; value: unknown }[] {
  const value = parsed(text);
  if (value !== TORN) return [{ text, value }];
  const [first = '', ...rest] = text.split(opening);
  return [first, ...rest.map((tail) => opening + tail)]
    .filter(Boolean)
    .map((piece) => ({ text: piece, value: parsed(piece) }));
}

function fieldsOf(value: unknown, format: LogFormat<object>, place: string): unknown {
  const { format: name, version, ...record } = Object(value);
  if (name !== format.name || !Number.isInteger(version))
    throw inputError(place, `is not a line of a ${format.name} log; check the path`);
  if (version > format.version) {
    throw inputError(
      place,
      `is version ${version} of the ${format.name} log, and this phaselock reads up to ${format.version}; upgrade phaselock`,
    );
  }
  return record;
}

/**
 * Streams a log's records in order, holding one at a time. It may be read while it is written. Throws an input
 * error for a missing file, a file of another kind, a later version, or a record that the schema refuses.
 */
export async function* readLog<Entry extends object>(
  path: string,
  format: LogFormat<Entry>,
  {
    from = 0,
    onTorn = (place) => log().warn(`${place}: skipped an unfinished record`),
    onRefused,
  }: ReadLogOptions = {},
): AsyncGenerator<Logged<Entry>> {
  const opening = openingOf(format);
  let isKnownLog = from > 0;
  let count = 0;
  for await (const line of linesOf(path, from)) {
    const { text, start, end } = line;
    count += 1;
    const place = from > 0 ? `${path}, byte ${start}` : `${path}, line ${count}`;
    for (const piece of piecesOf(text, opening)) {
      const opensAsRecord = piece.text.startsWith(opening) || opening.startsWith(piece.text);
      if (piece.value === TORN && (isKnownLog || opensAsRecord)) {
        onTorn(place, line);
        continue;
      }
      let record: Entry;
      try {
        record = parseWith(format.schema, fieldsOf(piece.value, format, place), place);
      } catch (error) {
        const isLater = Object(piece.value).version > format.version;
        if (!onRefused || isLater || !(isKnownLog || opensAsRecord)) throw error;
        onRefused(messageOf(error), line);
        continue;
      }
      yield { record, place, start, end };
      isKnownLog = true;
    }
  }
}
