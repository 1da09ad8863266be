import { createReadStream } from 'node:fs';
import { fileError, inputError } from '../file-error.ts';
import { LONGEST_RECORD_MB } from './format.ts';

export interface Line {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** False for a last line with no line break, which a writer may yet finish. */
  readonly isEnded: boolean;
}

/** Lines with their byte offsets, which readline does not give. */
export async function* linesOf(path: string, from: number): AsyncGenerator<Line> {
  let parts: Buffer[] = [];
  let [start, end] = [from, from];
  const keep = (part: Buffer): void => {
    parts.push(part);
    end += part.length;
    // Twice, since a record may follow a torn one on its line.
    if (end - start > 2 * LONGEST_RECORD_MB * 2 ** 20)
      throw inputError(path, `has a line over the limit of ${LONGEST_RECORD_MB} MB, so it is not a log`);
  };
  const take = (isEnded: boolean): Line => {
    const line = { text: Buffer.concat(parts).toString().trim(), start, end, isEnded };
    [parts, start] = [[], end];
    return line;
  };

  try {
    // A pipe cannot seek, not even to 0.
    for await (const chunk of createReadStream(path, from > 0 ? { start: from } : {})) {
      let at = 0;
      for (let next = chunk.indexOf('\n'); next >= 0; next = chunk.indexOf('\n', at)) {
        keep(chunk.subarray(at, next + 1));
        yield take(true);
        at = next + 1;
      }
      keep(chunk.subarray(at));
    }
  } catch (error) {
    throw fileError(path, error);
  }
  if (end > start) yield take(false);
}
