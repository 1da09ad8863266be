import { z } from 'zod';
import type { Model } from '../../../chat/model.ts';
import { digestOf } from '../../../digest.ts';
import { text } from '../study/listing.ts';

const temperature = z.number().min(0).max(2);
const positive = z.int({ error: 'must be a whole number, 1 or more' }).min(1);
const limits = { requestsPerMinute: positive.optional(), tokensPerMinute: positive.optional() };

const local = z
  .strictObject({
    name: text.optional(),
    local: z.enum(['135M', '360M', '1.7B'], { error: 'must be 135M, 360M or 1.7B' }),
    temperature: temperature.default(0.7),
    maxTokens: positive.default(40),
  })
  .transform((spec) => ({ ...spec, name: spec.name ?? `SmolLM2-${spec.local}` }));

const openAICompatible = z
  .strictObject({
    name: text.optional(),
    url: z.url({ protocol: /^https?$/ }).refine((url) => !/^\w+:\/\/[^/]*@/.test(url), {
      error: 'must hold no password; name the key with apiKeyEnv',
    }),
    model: text,
    // The pattern keeps a pasted key out of the message that says that the variable is not set.
    apiKeyEnv: z
      .string()
      .regex(/^[A-Z_][A-Z\d_]*$/, { error: "must be a variable's name in capitals, not the key" })
      .optional(),
    temperature: temperature.optional(),
    maxTokens: positive.optional(),
    /** Further fields of each request. Null leaves one out. */
    body: z.record(z.string(), z.json()).optional(),
    ...limits,
  })
  .transform((spec) => ({ ...spec, name: spec.name ?? spec.model }));

const langChain = z
  .strictObject({
    name: text.optional(),
    /** `provider:model`, the path of a module whose default export is a chat model, or in code the model itself. */
    langchain: z.union([text, z.custom<object>((value) => typeof Object(value).invoke === 'function')]),
    ...limits,
  })
  .transform((spec) => ({
    ...spec,
    name: spec.name ?? (typeof spec.langchain === 'string' ? spec.langchain : 'langchain'),
  }));

const inCode = z.strictObject({
  name: text,
  call: z.custom<Model>((value) => typeof value === 'function'),
  ...limits,
});

export const modelSchema = z.union([local, openAICompatible, langChain, inCode], {
  error: 'must be {local}, {url, model} or {langchain}',
});

export type ModelSpec = z.output<typeof modelSchema>;
export type RemoteSpec = z.output<typeof openAICompatible>;

/** Some providers take their key in the query. */
export function publicAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}

/** What decides a model's replies, with nothing that could hold a key. */
export function describeModel(spec: ModelSpec): object {
  if ('local' in spec) return spec;
  if (!('url' in spec))
    return {
      name: spec.name,
      ...('langchain' in spec && typeof spec.langchain === 'string' && { langchain: spec.langchain }),
    };
  const { name, url, model, temperature, maxTokens, body } = spec;
  return { name, url: publicAddress(url), model, temperature, maxTokens, bodyHash: body && digestOf(body) };
}
