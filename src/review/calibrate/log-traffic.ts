import type { TraceRecord } from '../../guard/trace-log/format.ts';
import { readTraces } from '../../guard/trace-log/read.ts';
import { groupBy } from '../../stats/group-by.ts';
import type { Label } from '../labels.ts';
import type { LabelledReply, Traffic } from './calibrate.ts';
import type { Turn } from './sampling.ts';

/** Undefined for a draft that only calls tools and breaks no rule: counting those would dilute every rate. */
export function turnOf({ group, trace }: TraceRecord): Turn | undefined {
  const [draft] = trace.candidates;
  return draft && (draft.text.trim() || draft.findings.length > 0)
    ? { stratum: draft.verdict, group }
    : undefined;
}

/** A reviewer holds a draft wrong by upholding any finding. A tie counts as right, which can only tighten the promise. */
function isWrong(labels: readonly Label[]): boolean {
  const reviewers = [...groupBy(labels, ({ reviewer }) => reviewer).values()];
  const against = reviewers.filter((own) => own.some(({ says }) => says === 'right' || says === 'miss'));
  return 2 * against.length > reviewers.length;
}

/** What checking a right reply again cannot show: the judge's ruling, and whatever rested on text that the log cut. */
function flaggedUpTo({ messages, trace: { findings, local } }: TraceRecord): number {
  if (findings.some(({ check }) => check === 'judge')) return 1;
  if (messages.every((message) => message && !message.cut)) return 0;
  return local.risk ?? 0;
}

function labelledReply(record: TraceRecord, wrong: boolean, configFacts: readonly string[]): LabelledReply[] {
  const [turn, draft] = [turnOf(record), record.trace.candidates[0]];
  if (!turn || !draft) return [];
  const chat = {
    messages: record.messages.filter((message) => message !== null),
    facts: record.facts.filter((fact) => !configFacts.includes(fact)),
    reply: { role: 'assistant', text: draft.text, toolCalls: draft.toolCalls },
  } as const;
  return [{ ...turn, id: record.id, chat, wrong, flaggedUpTo: wrong ? 0 : flaggedUpTo(record) }];
}

/** A log's turns, and the drafts that its reviewers labelled. The check adds `configFacts` itself. */
export async function logTraffic(
  log: string,
  labels: readonly Label[],
  configFacts: readonly string[],
): Promise<Traffic> {
  const fromQueue = labels.filter(({ about, chance }) => about !== 'winner' && chance !== null);
  const labelled = [...groupBy(fromQueue, ({ turn }) => turn).values()].flatMap((own) =>
    own[0] ? labelledReply(own[0].logged, isWrong(own), configFacts) : [],
  );
  // A labelled turn may have been rotated out of the log since.
  const turns = new Map<string, Turn>(labelled.map(({ id, stratum, group }) => [id, { stratum, group }]));
  for await (const { record } of readTraces(log)) {
    const turn = turnOf(record);
    if (turn) turns.set(record.id, turn);
  }
  return { turns: [...turns.values()], labelled };
}
