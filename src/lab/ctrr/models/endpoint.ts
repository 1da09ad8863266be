import type { Message } from '../../../chat/message.ts';
import type { Model, Reply } from '../../../chat/model.ts';
import { PhaselockError } from '../../../errors.ts';
import type { CallRecord } from '../log-format.ts';

export interface Call {
  readonly messages: readonly Message[];
  readonly seed: number;
  /** A judge's or a grader's call, whose answer must not be cut short. */
  readonly isAside?: boolean;
  readonly wantsLogprobs?: boolean;
}

export type Completion = Pick<Reply, 'text' | 'truncated' | 'usage'> & Pick<CallRecord, 'firstTokens'>;
export type Complete = (call: Call, signal: AbortSignal) => Promise<Completion>;

/** A model as a study calls it. */
export interface Endpoint {
  readonly name: string;
  readonly complete: Complete;
  /** An embedded model is too small to judge its own replies. */
  readonly isLocal?: boolean;
  readonly maxTokens?: number | undefined;
  readonly requestsPerMinute?: number | undefined;
  readonly tokensPerMinute?: number | undefined;
  close?(): Promise<void>;
}

/** A failure that may be over after a wait. */
export class Transient extends PhaselockError {
  readonly waitMs: number | undefined;

  constructor(message: string, waitMs?: number) {
    super('failure', message);
    this.waitMs = waitMs;
  }
}

export function completeWith(model: Model): Complete {
  return ({ messages, seed, isAside }, signal) =>
    model({ messages, seedOffset: seed, signal, ...(isAside && { purpose: 'judge' }) });
}

/** As the embedded model reads a chat. Many providers refuse tool messages with no tools declared, or a role twice running. */
export function alternating(messages: readonly Message[]): { role: string; content: string }[] {
  const turns: { role: string; content: string }[] = [];
  for (const message of messages.filter(({ text, toolCalls }) => text || !toolCalls)) {
    const [role, content] =
      message.role === 'tool' ? ['user', `Tool result: ${message.text}`] : [message.role, message.text];
    const last = turns.at(-1);
    if (last?.role === role) last.content += `\n\n${content}`;
    else turns.push({ role, content });
  }
  return turns;
}
