import type { z } from 'zod';

export const LONGEST_RECORD_MB = 64;

/**
 * A kind of log. Each line is a record's own keys after `format` and `version`, so records cannot use those two.
 * With no header line, logs can be joined with `cat`, and rotated by renaming while writers run.
 */
export interface LogFormat<Entry extends object> {
  /** Such as "phaselock-trace". */
  readonly name: string;
  readonly version: number;
  /** Of a record, in this version or an earlier one. JSON has no NaN or Infinity: use null. */
  readonly schema: z.ZodType<Entry>;
}

/** How each line starts. It cannot occur inside a JSON string, where quotes are escaped. */
export function openingOf({ name }: LogFormat<object>): string {
  return `{"format":${JSON.stringify(name)},"version":`;
}
