import { z } from 'zod';
import type { Model } from '../chat/model.ts';
import { contentText } from '../chat/openai-messages.ts';
import { messageOf, PhaselockError } from '../errors.ts';

export interface RemoteModelOptions {
  /** The base of an OpenAI-compatible API, such as `http://127.0.0.1:8080/v1`. */
  readonly url: string;
  readonly model?: string | undefined;
  readonly apiKey?: string | undefined;
}

const completionSchema = z.object({
  choices: z
    .array(
      z.object({
        message: z.object({ content: z.unknown().optional() }),
        finish_reason: z.string().nullish(),
      }),
    )
    .min(1),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullish().catch(undefined),
});

/** A text-only model behind Chat Completions, for a judge or a demo. It never retries. */
export function remoteModel({ url, model, apiKey }: RemoteModelOptions): Model {
  const endpoint = new URL(url);
  endpoint.pathname = `${endpoint.pathname.replace(/(?:\/chat\/completions)?\/*$/, '')}/chat/completions`;
  const failure = (cause: string): PhaselockError =>
    new PhaselockError('failure', `The model at ${endpoint.origin} ${cause}`);

  return async ({ messages, signal }) => {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify({
        model,
        messages: messages.map(({ role, text }) => ({
          role: role === 'tool' ? 'user' : role,
          content: text,
        })),
      }),
      signal: signal ?? null,
    }).catch((error: Error) => {
      signal?.throwIfAborted();
      throw failure(`could not be reached (${messageOf(error.cause ?? error)}); check the address.`);
    });
    const body: unknown = await response.json().catch(() => undefined);
    if (!response.ok)
      throw failure(`answered ${response.status}; check the address, the model's name and the key.`);
    const { data } = completionSchema.safeParse(body);
    const choice = data?.choices[0];
    if (!choice) throw failure('did not answer with a chat completion; the address usually ends in /v1.');
    return {
      text: contentText(choice.message.content),
      truncated: choice.finish_reason === 'length',
      ...(data.usage && {
        usage: { inputTokens: data.usage.prompt_tokens, outputTokens: data.usage.completion_tokens },
      }),
    };
  };
}
