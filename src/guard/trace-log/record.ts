import { randomUUID } from 'node:crypto';
import type { Message } from '../../chat/message.ts';
import type { Tags } from '../../chat/model.ts';
import { digestOf } from '../../digest.ts';
import { thresholdsOf } from '../checked.ts';
import type { Settings } from '../options.ts';
import type { Trace } from '../trace.ts';
import type { TraceRecord } from './format.ts';
import { scrubbed } from './scrub.ts';

/** In characters, besides the cited messages. Without a limit, a chat's log would grow with its length squared. */
export const MOST_CONTEXT = 64_000;
/** No one message takes more of that, unless the whole chat fits. */
const MOST_A_MESSAGE = MOST_CONTEXT / 2;
const HASH_LENGTH = 16;

export interface LoggedTurn {
  readonly trace: Trace;
  readonly messages: readonly Message[];
  /** Besides those of the settings. */
  readonly facts?: readonly string[];
  readonly tags?: Tags | undefined;
  readonly time: Date;
}

type Kept = TraceRecord['messages'];

/** Cited messages whole. Then, while there is room, the newest, the system's, and the rest from the newest back. */
function contextOf({ messages, trace }: LoggedTurn): Kept {
  const findings = [trace.local, ...trace.candidates].flatMap((result) => result.findings);
  const cited = new Set(findings.flatMap(({ message }) => message ?? []));
  const newest = [...messages.keys()].reverse();
  const prompts = newest.filter((index) => messages[index]?.role === 'system');
  const request = messages.findLastIndex(({ role }) => role === 'user');
  const fits = messages.reduce((length, { text }) => length + text.length, 0) <= MOST_CONTEXT;

  const kept: Kept = messages.map(() => null);
  let room = MOST_CONTEXT;
  for (const index of new Set([...cited, request, ...prompts, ...newest])) {
    const message = messages[index];
    if (!message || (room <= 0 && !cited.has(index))) continue;
    // Field by field, since `native` holds images, audio and whatever else the caller sent.
    const { role, text, toolCallId, toolCalls } = message;
    const whole = scrubbed({ role, text, toolCallId, toolCalls: toolCalls?.slice() });
    const most = cited.has(index) ? Infinity : Math.min(room, fits ? room : MOST_A_MESSAGE);
    const entry =
      whole.text.length > most ? { ...whole, text: whole.text.slice(0, most), cut: true as const } : whole;
    if (!cited.has(index)) room -= entry.text.length + JSON.stringify({ ...entry, text: '' }).length;
    kept[index] = entry;
  }
  return kept;
}

/** Of what can change a reply, and so the same on every machine and wherever the log goes. */
function configHash({
  log: _log,
  alarm: _alarm,
  version: _version,
  maxTurns: _maxTurns,
  ...settings
}: Settings): string {
  const { cacheDir: _cacheDir, threads: _threads, ...models } = settings.models;
  const judge = typeof settings.judge === 'function' ? 'a function' : settings.judge;
  return digestOf({ ...settings, models, judge }).slice(0, HASH_LENGTH);
}

/** Makes the records of turns that ran under these settings. */
export function recorderFor(settings: Settings): (turn: LoggedTurn) => TraceRecord {
  const inForce = {
    config: configHash(settings),
    thresholds: thresholdsOf(settings),
    weights: settings.rerank.weights,
  };
  return (turn) => ({
    id: randomUUID(),
    time: turn.time.toISOString(),
    group: turn.tags?.group,
    chat: turn.tags?.chat,
    ...inForce,
    messages: contextOf(turn),
    facts: scrubbed([...settings.facts, ...(turn.facts ?? [])]),
    trace: scrubbed(turn.trace),
  });
}
