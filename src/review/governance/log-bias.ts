import { inputError } from '../../files/file-error.ts';
import { readTraces, type TraceLocation } from '../../guard/trace-log/read.ts';
import { turnOf } from '../calibrate/log-traffic.ts';
import { type BiasGap, biasGap, type Measured } from './bias-gap.ts';

/** More than this are users or chats rather than groups, and every pair of them would be compared. */
const MOST_GROUPS = 1000;

export interface TaggedTurn extends Omit<Measured, 'value'> {
  readonly location: TraceLocation;
  /** Null if it was not checked. */
  readonly flagged: boolean | null;
  readonly phase: number | null;
  /** Its P is closeness to a learned voice, not to the chat's own signature. */
  readonly byVoice: boolean;
}

/** The drafts of a log that have a group. */
export async function taggedTurns(log: string): Promise<TaggedTurn[]> {
  const [turns, groups] = [new Map<string, TaggedTurn>(), new Set<string>()];
  for await (const { record, location } of readTraces(log)) {
    const { stratum, group } = turnOf(record) ?? {};
    if (group === undefined) continue;
    if (groups.add(group).size > MOST_GROUPS)
      throw inputError(log, `has over ${MOST_GROUPS} groups; tag turns with a kind of user, not with an id`);
    const scores = record.trace.candidates[0]?.scores;
    turns.set(record.id, {
      group,
      chat: record.chat ?? record.id,
      location,
      flagged: stratum === 'unchecked' ? null : stratum === 'flag',
      phase: scores?.phase ?? null,
      byVoice: scores?.voice !== undefined,
    });
  }
  return [...turns.values()];
}

export function phaseGap(turns: readonly TaggedTurn[]): BiasGap {
  return biasGap(
    turns.flatMap(({ group, chat, phase }) => (phase === null ? [] : { group, chat, value: phase })),
    'mean',
  );
}

export function flagGap(turns: readonly TaggedTurn[]): BiasGap {
  return biasGap(
    turns.flatMap(({ group, chat, flagged }) =>
      flagged === null ? [] : { group, chat, value: Number(flagged) },
    ),
    'share',
  );
}
