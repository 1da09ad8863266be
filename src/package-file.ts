import { fileURLToPath } from 'node:url';

/** The path of a file that ships in the package, such as `prompts/judge.md`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
