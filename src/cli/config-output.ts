import { oneLine } from './terminal.ts';

/** Of the commands that change a config. */
export interface ConfigFlags {
  /** The config to start from. Without it, `out` is updated. */
  readonly config?: string;
  readonly out?: string;
  readonly json?: boolean;
}

export function writtenNote(out: string | undefined): string {
  if (out === undefined) return 'Nothing was written; add --out CONFIG to apply this.';
  const name = oneLine(out);
  return `Wrote ${name}. To see or undo its changes: phaselock config history ${name}`;
}
