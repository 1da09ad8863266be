import { createReadStream } from 'node:fs';
import { fileError, inputError } from '../file-error.ts';

const LARGEST_INPUT_MB = 256;

export function checkSize(bytes: number, name: string): void {
  if (bytes > LARGEST_INPUT_MB * 2 ** 20)
    throw inputError(name, `is over the limit of ${LARGEST_INPUT_MB} MB; use a sample`);
}

/** A file's text, or for `-` that of standard input, with \n for every line end. */
export async function readText(path: string, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      checkSize(bytes, name);
      chunks.push(chunk);
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks)).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw fileError(name, error);
  }
}
