import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { z } from 'zod';
import type { LogFormat } from '../files/log/format.ts';
import { readLog } from '../files/log/read-log.ts';
import { TRACE_LOG } from '../guard/trace-log/format.ts';

const index = z.int().nonnegative();

/** What a label is about. A reviewer has at most one standing label on each subject of a turn. */
export const subjectSchema = z.discriminatedUnion('about', [
  z.object({ about: z.literal('finding'), finding: index }),
  z.object({ about: z.literal('reply') }),
  z.object({ about: z.literal('winner') }),
]);

export const opinionSchema = z.discriminatedUnion('about', [
  /** `finding` is an index into the draft's findings, and `wrong` is a false alarm. */
  z.object({ about: z.literal('finding'), finding: index, says: z.enum(['right', 'wrong']) }),
  /** Of a draft with no findings. */
  z.object({ about: z.literal('reply'), says: z.enum(['fine', 'miss']) }),
  /** A vote for the candidate that should have won, by its index. */
  z.object({ about: z.literal('winner'), says: z.literal('vote'), candidate: index }),
]);

const signature = z.object({
  /** The turn's id in the trace log. */
  turn: z.string().min(1),
  reviewer: z.string().min(1),
  time: z.iso.datetime(),
});

const labelSchema = signature
  .extend({
    /**
     * The chance that such a turn comes into the queue: 1 with a finding, and else the sampling rate. A label stands
     * for 1 / chance turns. Null for a turn picked by hand, which stands for no others and must stay out of any rate.
     */
    chance: z.number().positive().max(1).nullable(),
    /** The turn's record, copied so that the label outlives the log's rotation. */
    logged: TRACE_LOG.schema,
  })
  .and(opinionSchema);

const undoSchema = signature.extend({ says: z.literal('undo') }).and(subjectSchema);

export type Subject = z.infer<typeof subjectSchema>;
export type Opinion = z.infer<typeof opinionSchema>;
export type Label = z.infer<typeof labelSchema>;
export type LabelLine = Label | z.infer<typeof undoSchema>;

export const LABELS: LogFormat<LabelLine> = {
  name: 'phaselock-labels',
  version: 1,
  schema: z.union([labelSchema, undoSchema]),
};

/** Beside the log: `traces.jsonl` and its rotated parts have `traces.labels.jsonl`. */
export function labelsPathOf(log: string): string {
  return `${log.replace(/\.\d{6}$/, '').replace(/\.jsonl$/, '')}.labels.jsonl`;
}

/** Lines with the same key replace one another. */
export function keyOf(line: { turn: string; reviewer: string } & Subject): string {
  return JSON.stringify([
    line.turn,
    line.reviewer,
    line.about,
    line.about === 'finding' ? line.finding : null,
  ]);
}

/** The labels that stand, oldest first: neither replaced nor undone. A file that is not there yet has none. */
export async function readLabels(path: string): Promise<Label[]> {
  if (!existsSync(path)) return [];
  const standing = new Map<string, Label>();
  for await (const { record } of readLog(path, LABELS)) {
    standing.delete(keyOf(record));
    if (record.says !== 'undo') standing.set(keyOf(record), record);
  }
  return [...standing.values()];
}

/** In [0, 1), from the id alone. A passed turn is sampled if this is under the rate, so a higher rate only adds turns. */
export function drawOf(turn: string): number {
  return createHash('sha256').update(turn).digest().readUInt32BE() / 2 ** 32;
}
