import { createHash } from 'node:crypto';
import { parseArgs } from 'node:util';

/** Methods and weights are chosen on `development`. The figures in the docs come from `test`. */
export type Part = 'development' | 'test';

/** A group's place in [0, 1), the same on every run. */
function placeOf(group: string): number {
  return createHash('sha256').update(`voice:${group}`).digest().readUInt32BE() / 2 ** 32;
}

export function partOf(group: string): Part {
  return placeOf(group) < 0.5 ? 'development' : 'test';
}

/** The arguments that the voice and rank benchmarks share. */
export function benchArguments(script: string): { folder: string; part: Part; threads: number | undefined } {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { development: { type: 'boolean' }, threads: { type: 'string' } },
  });
  const [folder] = positionals;
  if (!folder) throw new Error(`Usage: tsx ${script} PUBLIC_DATA_FOLDER [--development] [--threads N]`);
  return {
    folder,
    part: values.development ? 'development' : 'test',
    threads: values.threads ? Number(values.threads) : undefined,
  };
}
