import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** A program's standard output. If it fails, the error has its exit status as `code`, and its `stdout`. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, maxBuffer: 1 << 26 })).stdout;
}
