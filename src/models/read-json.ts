import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, PhaselockError } from '../errors.ts';

/** `expected` says what the file should be, as in "the config of a DeBERTa-v3 model". */
export async function readJson<T>(path: string, schema: z.ZodType<T>, expected: string): Promise<T> {
  try {
    return schema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new PhaselockError('input', `${path} must be ${expected}: ${reason}`);
  }
}
