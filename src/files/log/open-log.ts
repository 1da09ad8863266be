import { type FileHandle, mkdir, open, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PhaselockError } from '../../errors.ts';
import { describeIssues } from '../../read-yaml.ts';
import { fileError, inputError } from '../file-error.ts';
import { LONGEST_RECORD_MB, type LogFormat } from './format.ts';
import { readLog } from './read-log.ts';

const OWNER_ONLY = 0o600;
const BATCH_LENGTH = 2 ** 20;

export interface LogWriter<Entry> {
  /** Resolves once the record would survive a kill. Records keep the order of the calls, awaited or not. */
  append(record: Entry): Promise<void>;
  /** Resolves once every earlier append has ended. No file stays open, so there is nothing to close. */
  settled(): Promise<void>;
}

/** Refuses what the reader would refuse, since one such line would make the whole log unreadable. */
function lineOf<Entry extends object>(record: Entry, { name, version, schema }: LogFormat<Entry>): string {
  const refusal = (why: string) => new PhaselockError('failure', `Cannot log this ${name} record: ${why}`);
  if ('format' in record || 'version' in record) throw refusal('the keys format and version are taken');
  const line = JSON.stringify({ format: name, version, ...record });
  if (Buffer.byteLength(line) > LONGEST_RECORD_MB * 2 ** 20)
    throw refusal(`it is over the limit of ${LONGEST_RECORD_MB} MB`);
  const { format: _name, version: _version, ...stored } = JSON.parse(line);
  const { error } = schema.safeParse(stored);
  if (error) throw refusal(describeIssues(error));
  return `${line}\n`;
}

async function endsInMidLine(file: FileHandle, size: number): Promise<boolean> {
  return size > 0 && (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() !== '\n';
}

/** Node's own `recursive` never returns where a folder exists but takes no new one, as /proc or a deleted one does. */
async function makeFolder(folder: string): Promise<void> {
  if (folder === dirname(folder) || (await stat(folder).catch(() => undefined))) return;
  await makeFolder(dirname(folder));
  await mkdir(folder, 0o700).catch((error: NodeJS.ErrnoException) => {
    // Another writer has just made it.
    if (error.code !== 'EEXIST') throw error;
  });
}

/** One write in append mode, which a local file system never mixes with another process's. */
async function appendWhole(path: string, lines: string): Promise<void> {
  let file: FileHandle | undefined;
  try {
    await makeFolder(dirname(path));
    file = await open(path, 'a+', OWNER_ONLY);
    const { size, mode } = await file.stat();
    if (mode & 0o077) await file.chmod(OWNER_ONLY);
    if (!lines) return;
    const bytes = Buffer.from((await endsInMidLine(file, size)) ? `\n${lines}` : lines);
    if ((await file.write(bytes)).bytesWritten < bytes.length) throw new Error('the disk is full');
  } catch (error) {
    throw fileError(path, error);
  } finally {
    await file?.close();
  }
}

async function checkKind(path: string, format: LogFormat<object>): Promise<void> {
  const status = await stat(path).catch(() => undefined);
  if (!status) return;
  if (!status.isFile()) throw inputError(path, 'is a folder or a device; name a file');
  for await (const _first of readLog(path, format, { onTorn: () => undefined })) return;
}

/**
 * Opens a log for appending, and makes it and its folders if need be. Only its owner can read it. Any number of
 * processes on one host may append at once. A file of another kind or a later version is refused, untouched.
 */
export async function openLog<Entry extends object>(
  path: string,
  format: LogFormat<Entry>,
): Promise<LogWriter<Entry>> {
  await checkKind(path, format);
  await appendWhole(path, '');

  let last: Promise<void> = Promise.resolve();
  /** Records that arrive during a write share the next one. */
  let waiting: { lines: string; written: Promise<void> } | undefined;
  const startBatch = () => {
    const written: Promise<void> = last.then(() => {
      if (waiting === batch) waiting = undefined;
      return appendWhole(path, batch.lines);
    });
    const batch = { lines: '', written };
    last = written.catch(() => undefined);
    return batch;
  };

  return {
    async append(record) {
      const line = lineOf(record, format);
      if (!waiting || waiting.lines.length > BATCH_LENGTH) waiting = startBatch();
      waiting.lines += line;
      await waiting.written;
    },
    settled: () => last,
  };
}
