import { z } from 'zod';
import { contentText } from '../../../chat/openai-messages.ts';
import { messageOf, PhaselockError } from '../../../errors.ts';
import { alternating, type Call, type Complete, type Completion, Transient } from './endpoint.ts';
import type { RemoteSpec } from './spec.ts';

const TOP_LOGPROBS = 5;
const count = z.int().nonnegative();
const token = z.object({
  top_logprobs: z.array(z.object({ token: z.string(), logprob: z.number() })).min(1),
});
const choice = z.object({
  message: z.object({ content: z.unknown().optional(), refusal: z.string().nullish() }),
  finish_reason: z.string().nullish(),
  logprobs: z
    .object({ content: z.tuple([token], z.unknown()) })
    .optional()
    .catch(undefined),
});
const answerSchema = z
  .object({
    choices: z.tuple([choice], z.unknown()),
    usage: z.object({ prompt_tokens: count, completion_tokens: count }).optional().catch(undefined),
  })
  .transform(({ choices: [{ message, finish_reason, logprobs }], usage }): Completion => {
    const likeliest = logprobs?.content[0].top_logprobs.map((top) => [
      top.token,
      Math.min(1, Math.exp(top.logprob)),
    ]);
    return {
      text: contentText(message.content) || (message.refusal ?? ''),
      truncated: finish_reason === 'length',
      ...(likeliest && { firstTokens: Object.fromEntries(likeliest) }),
      ...(usage && { usage: { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens } }),
    };
  });
const complaintSchema = z.object({ error: z.object({ message: z.string() }) });

function bodyOf({ model, temperature, maxTokens, body }: RemoteSpec, call: Call): string {
  const fields = {
    model,
    temperature,
    seed: call.seed,
    ...(!call.isAside && { max_tokens: maxTokens }),
    ...body,
    ...(call.wantsLogprobs && { logprobs: true, top_logprobs: TOP_LOGPROBS }),
    messages: alternating(call.messages),
  };
  return JSON.stringify(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
}

function keyOf({ name, apiKeyEnv }: RemoteSpec): string | undefined {
  const key = apiKeyEnv && process.env[apiKeyEnv]?.trim();
  // An error about a malformed header would quote it.
  if (!apiKeyEnv || /^[!-~]+$/.test(key ?? '')) return key;
  throw new PhaselockError('input', `${name}: apiKeyEnv names ${apiKeyEnv}, which is not set to a key.`);
}

/** Chat Completions with a seed and logprobs. It tells failures that may pass from those that will not. */
export function openAICompatible(spec: RemoteSpec): Complete {
  const key = keyOf(spec);
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  const address = new URL(spec.url);
  address.pathname = address.pathname.replace(/(?:\/chat\/completions)?\/*$/, '/chat/completions');
  const who = `${spec.name} at ${address.origin}`;
  let hasAnswered = false;

  return async (call, signal) => {
    let response: Response;
    let text: string;
    try {
      response = await fetch(address, { method: 'POST', headers, body: bodyOf(spec, call), signal });
      text = await response.text();
    } catch (error) {
      signal.throwIfAborted();
      const problem = `${who} could not be reached (${messageOf((error as Error).cause ?? error)}); check the address.`;
      throw hasAnswered ? new Transient(problem) : new PhaselockError('failure', problem);
    }
    hasAnswered = true;
    const { status, ok } = response;
    if (status === 408 || status === 429 || status >= 500) {
      const remedy = status === 429 ? 'check its quota, or lower requestsPerMinute' : 'try again later';
      throw new Transient(
        `${who} kept answering ${status}; ${remedy}.`,
        1000 * Number(response.headers.get('retry-after')) || undefined,
      );
    }
    const body: unknown = await new Response(text).json().catch(() => undefined);
    const { data } = answerSchema.safeParse(body);
    if (ok && data) return data;
    if (ok)
      throw new PhaselockError('failure', `${who} sent no chat completion; the address usually ends in /v1.`);
    // Other statuses may come with a message that quotes the key.
    const complaint = status === 400 && complaintSchema.safeParse(body).data?.error.message;
    const advice =
      (complaint && (key ? complaint.replaceAll(key, '…') : complaint)) ||
      "check the address, the model's name and the key";
    throw new PhaselockError('failure', `${who} answered ${status}: ${advice}`);
  };
}
