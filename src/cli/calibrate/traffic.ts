import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { fileError, inputError } from '../../files/file-error.ts';
import { TRACE_LOG } from '../../guard/trace-log/format.ts';
import { partsOf } from '../../guard/trace-log/parts.ts';
import type { LabelledReply, Traffic } from '../../review/calibrate/calibrate.ts';
import { logTraffic } from '../../review/calibrate/log-traffic.ts';
import { LABELS, labelsPathOf, readLabels } from '../../review/labels.ts';
import { nameOf, type Row, readRows } from '../check/rows.ts';
import { complain, counted } from '../terminal.ts';

const OPENING_BYTES = 200;

/** Not right and wrong: in review, those are said of a finding, and mean the reverse. */
const labelSchema = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.enum(['consistent', 'contradiction', '']))
  .nullish();

async function isTraceLog(file: string): Promise<boolean> {
  if (file === '-') return false;
  if ((await partsOf(file)).some((part) => part > 0)) return true;
  // A pipe can be read only once.
  if (!(await stat(file).catch(() => undefined))?.isFile()) return false;
  const opening = await text(createReadStream(file, { end: OPENING_BYTES })).catch((error) => {
    throw fileError(file, error);
  });
  const format = /^\s*\{\s*"format":\s*"([\w-]+)"/.exec(opening)?.[1];
  if (format === LABELS.name) throw inputError(file, 'holds only the labels; give the trace log beside it');
  return format === TRACE_LOG.name;
}

function labelledReply({ id, place, group, label: given, facts, ...row }: Row): LabelledReply | undefined {
  const { data: label, error } = labelSchema.safeParse(given);
  if (error)
    throw inputError(place, `label: must be consistent or contradiction, not ${JSON.stringify(given)}`);
  if (!label) return undefined;
  const [messages, reply] = row.reply
    ? [row.messages, row.reply]
    : [row.messages.slice(0, -1), row.messages.at(-1)];
  if (reply?.role !== 'assistant' || !(reply.text.trim() || reply.toolCalls?.length))
    throw inputError(place, 'has a label but no reply; add reply, or end messages with it');
  return {
    id: String(id),
    group: group ?? undefined,
    chat: { messages, facts, reply },
    wrong: label === 'contradiction',
  };
}

async function caseTraffic(file: string): Promise<Traffic> {
  const labelled: LabelledReply[] = [];
  let unlabelled = 0;
  for await (const row of readRows(file)) {
    // The rows that cannot be read might be the false alarms.
    if ('problem' in row) throw inputError(row.place, row.problem);
    const reply = labelledReply(row);
    if (reply) labelled.push(reply);
    else unlabelled += 1;
  }
  if (unlabelled > 0) complain(`${nameOf(file)}: left out ${counted(unlabelled, 'row')} with no label.`);
  return { turns: labelled, labelled };
}

export async function readTraffic(file: string, configFacts: readonly string[]): Promise<Traffic> {
  if (!(await isTraceLog(file))) return caseTraffic(file);
  return logTraffic(file, await readLabels(labelsPathOf(file)), configFacts);
}
