import { z } from 'zod';
import { PhaselockError } from '../../errors.ts';
import type { TraceRecord } from '../../guard/trace-log/format.ts';
import { parseWith } from '../../read-yaml.ts';
import { type Opinion, opinionSchema, subjectSchema } from '../labels.ts';
import { type Desk, subjectsOf, VIEWS, type View } from './desk.ts';
import { listLink, turnLink } from './html/links.ts';

export const viewSchema = z.enum(Object.keys(VIEWS) as View[]).default('queue');

const formSchema = z.looseObject({
  id: z.string(),
  view: viewSchema,
  finding: z.coerce.number().optional(),
  candidate: z.coerce.number().optional(),
});

export async function recordFor(desk: Desk, id: string): Promise<TraceRecord> {
  const record = await desk.record(id);
  if (record) return record;
  throw new PhaselockError('input', 'The log does not have this turn. Its file may have been rotated away.');
}

function fits(opinion: Opinion, { trace: { findings, candidates } }: TraceRecord): boolean {
  if (opinion.about === 'finding') return opinion.finding < findings.length;
  if (opinion.about === 'reply') return findings.length === 0;
  return candidates.length > 1 && opinion.candidate < candidates.length;
}

/** Saves a form's label, and gives the address to go on to. */
export async function saveLabel(desk: Desk, body: unknown): Promise<string> {
  const { id, view, ...fields } = parseWith(formSchema, body, 'The form');
  const opinion = parseWith(opinionSchema, fields, 'The label');
  const record = await recordFor(desk, id);
  if (!fits(opinion, record)) throw new PhaselockError('input', 'The label does not fit this turn.');
  const ids = desk.idsIn(view, id);
  await desk.labels.add(record, opinion, desk.chanceOf(record));

  if (opinion.about === 'winner' && view !== 'choices') return turnLink(id, view);
  const open = subjectsOf(record).findIndex((subject) => !desk.labels.find(id, subject));
  if (opinion.about === 'finding' && open >= 0) return turnLink(id, view, open);
  // The queue goes round again, for turns that were skipped or have come since.
  const next = ids[ids.indexOf(id) + 1] ?? (view === 'queue' ? desk.idsIn(view)[0] : undefined);
  return next === undefined ? listLink(view) : turnLink(next, view);
}

/** Removes a form's label, and gives the address of what it was about. */
export async function undoLabel(desk: Desk, body: unknown): Promise<string> {
  const { id, view, ...fields } = parseWith(formSchema, body, 'The form');
  const subject = parseWith(subjectSchema, fields, 'The label');
  if (desk.labels.find(id, subject)) await desk.labels.undo(id, subject);
  if (!(await desk.record(id))) return listLink(view);
  const listing = ([view, 'queue'] as const).find((each) => desk.idsIn(each, id).includes(id));
  return turnLink(id, listing ?? 'all', subject.about === 'finding' ? subject.finding : undefined);
}
