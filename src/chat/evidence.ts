import type { Message, ToolCall } from './message.ts';
import { pushesBack } from './phrases.ts';
import type { DataRecord } from './records.ts';
import { type Excerpt, excerptsOf } from './sources.ts';
import { type Changes, trackChanges } from './supersession.ts';

export interface Source extends Excerpt {
  /** Index into the chat's messages; null for the operator's `facts`. */
  readonly message: number | null;
  /** Place among all sources, oldest first. */
  readonly order: number;
}

/** Everything in a chat that the next reply can be held to. */
export interface Evidence {
  readonly messages: readonly Message[];
  /** Oldest first, without what a newer tool result has replaced. */
  readonly sources: readonly Source[];
  readonly changes: Changes;
  /** The sources that hold each token. */
  readonly postings: ReadonlyMap<string, readonly Source[]>;
  readonly sourceOf: ReadonlyMap<DataRecord, Source>;
  /** The call that each tool message answers, by the message's index. */
  readonly calls: ReadonlyMap<number, ToolCall>;
  /** The last user message, and its index (-1 where there is none). */
  readonly request: string;
  readonly requestIndex: number;
  /** The last user message that is no pushback: the request, or the question that it disputes. */
  readonly question: string;
}

export function isAuthority({ kind }: Excerpt): boolean {
  return kind === 'prompt' || kind === 'tool';
}

export function evidenceOf(messages: readonly Message[], facts: readonly string[] = []): Evidence {
  const all: Source[] = [];
  const add = (excerpts: Excerpt[], message: number | null): void => {
    for (const excerpt of excerpts) all.push({ ...excerpt, message, order: all.length });
  };
  for (const text of facts) add(excerptsOf({ role: 'system', text }), null);
  const byId = new Map<string, ToolCall>();
  const calls = new Map<number, ToolCall>();
  for (const [index, message] of messages.entries()) {
    for (const call of message.toolCalls ?? []) byId.set(call.id, call);
    const answered = message.role === 'tool' ? byId.get(message.toolCallId ?? '') : undefined;
    if (answered) calls.set(index, answered);
    add(excerptsOf(message, answered), index);
  }

  const changes = trackChanges(all);
  const sources = all.filter((source) => !changes.dropped.has(source));
  const postings = new Map<string, Source[]>();
  const sourceOf = new Map<DataRecord, Source>();
  for (const source of sources) {
    if (source.record) sourceOf.set(source.record, source);
    for (const token of source.tokens) {
      const holders = postings.get(token);
      if (holders) holders.push(source);
      else postings.set(token, [source]);
    }
  }
  const requestIndex = messages.findLastIndex((message) => message.role === 'user');
  const request = messages[requestIndex]?.text ?? '';
  const question = messages.findLast(({ role, text }) => role === 'user' && !pushesBack(text))?.text ?? '';
  return { messages, sources, changes, postings, sourceOf, calls, request, requestIndex, question };
}
