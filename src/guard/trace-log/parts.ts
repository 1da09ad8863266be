import { readdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { fileError } from '../../files/file-error.ts';

const DIGITS = 6;

/**
 * A log goes on from `PATH` to `PATH.000001` and so on. No file is ever renamed, so writers need no lock, and a
 * record stays where a reader saw it.
 */
export function partPath(path: string, part: number): string {
  return part === 0 ? path : `${path}.${String(part).padStart(DIGITS, '0')}`;
}

/** The numbers of the parts that exist, oldest first. */
export async function partsOf(path: string): Promise<number[]> {
  const names = await readdir(dirname(path)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw fileError(path, error);
  });
  const first = basename(path);
  return names
    .flatMap((name) => {
      const part = Number(name.slice(first.length + 1));
      return Number.isInteger(part) && part >= 0 && part < 10 ** DIGITS && name === partPath(first, part)
        ? [part]
        : [];
    })
    .sort((a, b) => a - b);
}
