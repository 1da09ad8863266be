import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { chmod, mkdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileError, inputError } from './file-error.ts';

const OPENING_BYTES = 65_536;

export interface FileKind {
  /** For the refusal, such as "a voice file". */
  readonly kind: string;
  /** Whether a file that opens with this text (up to 64 KB, less any BOM) is of the kind, and may be replaced. */
  readonly recognises: (opening: string) => boolean;
  /** For files that hold chat text or personal data. */
  readonly ownerOnly?: boolean;
}

/** Throws as `writeAtomically` would over a file of another kind. Call it before slow work, to fail early. */
export async function checkReplaceable(path: string, { kind, recognises }: FileKind): Promise<void> {
  try {
    const status = await stat(path);
    if (!status.isFile()) throw inputError(path, 'is a folder or a device; name a file');
    if (status.size > 0 && !recognises(await text(createReadStream(path, { end: OPENING_BYTES - 1 }))))
      throw inputError(path, `exists and is not ${kind}; choose another name, or move it away`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw fileError(path, error);
  }
}

/**
 * Readers see the old file or the whole new one, even after a kill. Makes missing folders, writes through a
 * symbolic link, keeps an old file's permissions, and refuses to replace a file of another kind.
 */
export async function writeAtomically(
  path: string,
  content: string | AsyncIterable<string | Uint8Array>,
  fileKind: FileKind,
): Promise<void> {
  await checkReplaceable(path, fileKind);
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const mode = fileKind.ownerOnly ? 0o600 : old?.mode;
  const partial = `${target}.partial-${randomUUID()}`;
  try {
    await mkdir(dirname(target), { recursive: true });
    const chunks = typeof content === 'string' ? [content] : content;
    await pipeline(chunks, createWriteStream(partial, { flags: 'wx', mode, flush: true }));
    // The umask may have narrowed it.
    if (mode !== undefined) await chmod(partial, mode);
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw fileError(path, error);
  }
}
