import { z } from 'zod';
import type { ToolCall } from '../../../chat/message.ts';
import type { Reply } from '../../../chat/model.ts';
import { contentText } from '../../../chat/openai-messages.ts';
import { type Json, omit, pick } from '../../shared/fields.ts';
import { fits, isBlank } from '../json.ts';
import { type UsageKeys, usageOf } from '../usage.ts';

export const USAGE_KEYS: UsageKeys = { inputTokens: 'prompt_tokens', outputTokens: 'completion_tokens' };

const text = z.string().nullish();
const callSchema = z.looseObject({ name: text }).nullish();

/** A whole message, or a delta of one. */
export const messageSchema = z.looseObject({
  refusal: text,
  audio: z.looseObject({ transcript: text }).nullish(),
  annotations: z.array(z.looseObject({})).nullish(),
  function_call: callSchema,
  tool_calls: z.array(z.looseObject({ id: text, function: callSchema, custom: callSchema })).nullish(),
});
const choiceSchema = z.looseObject({
  message: messageSchema,
  logprobs: z.looseObject({ content: z.array(z.unknown()).nullish() }).nullish(),
});
const completionSchema = z.looseObject({ choices: z.array(choiceSchema).min(1) });

export type ChatMessage = z.infer<typeof messageSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Completion = z.infer<typeof completionSchema>;

export function isCompletion(value: unknown): value is Completion {
  return fits(completionSchema, value);
}

/** All that the user would read or hear. */
export function textOf({ content, audio, refusal }: ChatMessage): string {
  return contentText(content) + (audio?.transcript ?? '') + (refusal ?? '');
}

function toolCallsOf({ tool_calls, function_call }: ChatMessage): ToolCall[] {
  const calls = [
    ...(tool_calls ?? []).map(({ id, custom, function: called }) => ({ id, call: called ?? custom })),
    ...(function_call ? [{ id: '', call: function_call }] : []),
  ];
  return calls.map(({ id, call }) => ({
    id: id ?? '',
    name: call?.name ?? '',
    arguments: contentText(call?.arguments ?? call?.input),
  }));
}

/** The first choice bears the call's usage, which the provider does not divide. */
export function repliesOf(completion: Completion): Reply[] {
  const usage = usageOf(completion.usage, USAGE_KEYS);
  return completion.choices.map(({ message, finish_reason }, index) => ({
    text: textOf(message),
    toolCalls: toolCallsOf(message),
    truncated: finish_reason === 'length',
    ...(usage && index === 0 && { usage }),
    native: completion,
  }));
}

/** The fields round a completion's choices that can say nothing of their text. */
export function bareEnvelope(completion: Json): Json {
  return pick(completion, ['id', 'object', 'created', 'model', 'service_tier', 'system_fingerprint']);
}

export function chunkOf(envelope: Json, fields: Json): Json {
  return { ...omit(envelope, ['choices', 'usage']), object: 'chat.completion.chunk', ...fields };
}

/** A whole choice as a stream has it. */
export function chunksOf(envelope: Json, choice: Choice, index: unknown): Json[] {
  const { message, logprobs, finish_reason, ...others } = choice;
  const { role = 'assistant', tool_calls, function_call, ...said } = message;
  const chunk = (delta: Json, fields?: Json): Json =>
    chunkOf(envelope, { choices: [{ delta, logprobs: null, finish_reason: null, ...fields, index }] });
  const calls = (tool_calls ?? []).map((call, at) => ({ tool_calls: [{ ...call, index: at }] }));
  return [
    // The openai client counts logprobs twice if they come in a choice's first chunk.
    chunk({ role }),
    ...(isBlank(said) ? [] : [chunk(said, { logprobs: logprobs ?? null })]),
    ...[...calls, ...(function_call ? [{ function_call }] : [])].map((delta) => chunk(delta)),
    chunk({}, { ...others, finish_reason: finish_reason ?? (calls.length > 0 ? 'tool_calls' : 'stop') }),
  ];
}
