import {
  type AIMessage,
  type AIMessageFields,
  mergeUsageMetadata,
  type UsageMetadata,
} from '@langchain/core/messages';
import { ensureConfig } from '@langchain/core/runnables';
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import type { ModelRequest, Reply } from '../../chat/model.ts';
import { PhaselockError } from '../../errors.ts';
import type { Guard } from '../../guard/guard.ts';
import type { Trace } from '../../guard/trace.ts';
import type { GuardReply } from '../../guard/turn.ts';
import { summaryOf, type TurnSummary, wrappedTurn } from '../shared/wrapped-turn.ts';
import { type Asked, askedIn, type Call } from './call.ts';
import { extraCall } from './extra-call.ts';
import { fromLangChain, replyOf } from './messages.ts';
import { type Answers, isAnswer } from './tools.ts';

/** How one model is guarded. */
export interface Scope {
  readonly guard: Guard;
  readonly answers: Answers;
  readonly onReply?: () => void;
}

/** A reply as the provider gave it. */
export interface Made {
  readonly message: AIMessage;
}

export interface Outcome<Result extends Made> {
  readonly reply: GuardReply;
  /** Absent for the fallback. */
  readonly winner: Result | undefined;
  readonly asked: Asked;
  /** Of every call. */
  readonly usage: UsageMetadata | undefined;
  /** To add to `response_metadata`. */
  readonly metadata: { phaselock?: TurnSummary };
}

/** The guard's own sentence as a message. An agent's chat goes on after it, so there it is text as well. */
export function fallbackOf(
  text: string,
  { parsed, traits, usesResponses }: Pick<Asked, 'parsed' | 'traits'> & Partial<Asked>,
): AIMessageFields {
  // On the Responses API a string would be resent as one, which llama-server refuses.
  const said = usesResponses ? [{ type: 'text', text }] : text;
  return {
    content: parsed ? [{ type: 'refusal', refusal: text }] : said,
    additional_kwargs: traits.structured ? { refusal: text } : {},
    response_metadata: {
      finish_reason: 'stop',
      normalized_finish_reason: traits.structured ? 'refusal' : 'stop',
    },
  };
}

export function sumOf(usages: (UsageMetadata | undefined)[]): UsageMetadata | undefined {
  const [first, ...rest] = usages.filter((usage) => usage?.input_tokens !== undefined);
  return rest.reduce(mergeUsageMetadata, first);
}

/** The details are known here, but only the trace counts a judge that is another model. */
function totalOf(made: readonly Made[], trace: Trace | undefined): UsageMetadata | undefined {
  const sum = sumOf(made.map(({ message }) => message.usage_metadata));
  if (!trace?.calls.slice(1).some(({ usage }) => usage)) return sum;
  const { inputTokens: input_tokens, outputTokens: output_tokens } = trace.usage;
  return { ...sum, input_tokens, output_tokens, total_tokens: input_tokens + output_tokens };
}

/** Any runnable called in here, such as a judge of the operator's, would otherwise inherit the run's streams. */
export function unheard<T>(work: () => T): T {
  return AsyncLocalStorageProviderSingleton.runWithConfig({ ...ensureConfig(), callbacks: [] }, work, true);
}

/** Puts the caller's call through the guard. `send` makes that call, and any that the guard adds. */
export async function guardTurn<Result extends Made>(
  call: Call,
  { guard, answers, onReply }: Scope,
  send: (call: Call, request: ModelRequest) => Promise<Result>,
  stream?: ModelRequest['stream'],
): Promise<Outcome<Result>> {
  const asked = askedIn(call, answers);
  if (asked.body.conversation && guard.settings.mode === 'enforce') {
    throw new PhaselockError(
      'input',
      '`conversation` stores each draft, and a LangChain model cannot take a rejected one out again. ' +
        'Use `previous_response_id`, or a checkpointer.',
    );
  }

  const repairs = new Set<Result>();
  async function make(request: ModelRequest): Promise<Result> {
    const { purpose = 'draft' } = request;
    const result = await send(purpose === 'draft' ? call : extraCall(call, asked, request), request);
    if (purpose === 'repair') repairs.add(result);
    return result;
  }
  function read(result: Result): Reply {
    const reply = replyOf(result.message, answers);
    const answered = result.message.tool_calls?.some(({ name }) => isAnswer(name, answers));
    // An answer that is not in its tool call would never reach the caller as one, so it counts as empty.
    return repairs.has(result) && asked.answerTools.length > 0 && !answered ? { ...reply, text: '' } : reply;
  }

  const messages = fromLangChain(call.messages, answers);
  const { instructions } = asked.body;
  // The model adds these to each request itself, so no message stands for them.
  if (typeof instructions === 'string') messages.unshift({ role: 'system', text: instructions, native: [] });
  const request = { messages, traits: asked.traits, signal: call.options.signal, stream };
  const { reply, winner, results } = await unheard(() =>
    wrappedTurn(guard, request, { call: make, replyOf: read }),
  );
  onReply?.();
  return { reply, winner, asked, usage: totalOf(results, reply.trace), metadata: summaryOf(reply) };
}
