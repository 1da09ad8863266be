import { stat } from 'node:fs/promises';
import { fileError, inputError } from '../../files/file-error.ts';
import type { Line } from '../../files/log/lines.ts';
import { readLog } from '../../files/log/read-log.ts';
import { log } from '../../log.ts';
import { TRACE_LOG, type TraceRecord } from './format.ts';
import { partPath, partsOf } from './parts.ts';

/** Where a record is. Rotation does not move it. */
export interface TraceLocation {
  readonly file: string;
  /** The byte offset of its line. */
  readonly start: number;
  readonly id: string;
}

export interface LoggedTrace {
  readonly record: TraceRecord;
  readonly location: TraceLocation;
}

/** How far each file has been read. Start with `new Map()`. */
export type TraceCursor = Map<string, { readonly inode: number; offset: number }>;

export interface ReadTracesOptions {
  /** Moves on as records are read. Pass it again to get only those appended since. */
  readonly cursor?: TraceCursor;
  /** Told the place and the fault of each line that is skipped. By default a warning is logged. */
  readonly onDamaged?: (problem: string) => void;
}

/**
 * Streams a log and its rotated files, oldest first, holding one record at a time. An unfinished last line is left
 * for the next read, as it may still be being written. Throws an input error for a missing log, a file of another
 * kind or a later version.
 */
export async function* readTraces(
  path: string,
  { cursor = new Map(), onDamaged = (problem) => log().warn(problem) }: ReadTracesOptions = {},
): AsyncGenerator<LoggedTrace> {
  const parts = await partsOf(path);
  for (const part of parts.length > 0 ? parts : [0]) {
    const file = partPath(path, part);
    const status = await stat(file).catch((error: NodeJS.ErrnoException) => {
      // An old part may have been deleted since it was listed.
      if (error.code !== 'ENOENT' || parts.length === 0) throw fileError(file, error);
    });
    if (!status) continue;
    const known = cursor.get(file);
    const isSameFile = known?.inode === status.ino && known.offset <= status.size;
    const read = isSameFile ? known : { inode: status.ino, offset: 0 };
    cursor.set(file, read);
    if (status.isFile() && read.offset === status.size) continue;

    const skip = (problem: string, { end, isEnded }: Line): void => {
      if (!isEnded) return;
      read.offset = end;
      onDamaged(problem);
    };
    for await (const { record, start, end } of readLog(file, TRACE_LOG, {
      from: read.offset,
      onTorn: (place, line) => skip(`${place}: skipped a torn or damaged record`, line),
      onRefused: (problem, line) => skip(`${problem}; skipped`, line),
    })) {
      read.offset = end;
      yield { record, location: { file, start, id: record.id } };
    }
  }
}

/** Reads one record again. Throws an input error if its file has since been deleted or rewritten. */
export async function readTraceAt({ file, start, id }: TraceLocation): Promise<TraceRecord> {
  const ignore = (): void => undefined;
  for await (const logged of readLog(file, TRACE_LOG, { from: start, onTorn: ignore, onRefused: ignore })) {
    if (logged.record.id === id) return logged.record;
    if (logged.start > start) break;
  }
  throw inputError(file, `no longer has the record ${id} at byte ${start}; read the log again`);
}
