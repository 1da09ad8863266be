import { z } from 'zod';
import { PhaselockError } from '../../errors.ts';
import { parseWith } from '../../read-yaml.ts';
import { countSchema } from '../validate.ts';
import { customEncoder, type Encoder } from './encoder.ts';

const openaiEncoderOptionsSchema = z.strictObject({
  /** The base of an OpenAI-compatible API, such as `https://api.openai.com/v1`. */
  url: z
    .url({ protocol: /^https?$/ })
    .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), 'must not hold a user or password; use apiKey'),
  model: z.string().min(1),
  apiKey: z
    .string()
    .trim()
    .regex(/^[!-~]*$/, 'must be one word of plain characters')
    .optional(),
  dimensions: countSchema.optional(),
  /** Texts to a request. Some self-hosted servers take no more than 32. */
  batch: countSchema.default(32),
  /** For each request. */
  timeoutMs: z.int32().positive().default(60_000),
});

export type OpenAIEncoderOptions = z.input<typeof openaiEncoderOptionsSchema>;

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()) })),
});

/** An encoder behind `/embeddings`. It never retries, and its errors hold neither the key nor any text. */
export function openaiEncoder(options: OpenAIEncoderOptions): Encoder {
  const { url, model, apiKey, dimensions, batch, timeoutMs } = parseWith(
    openaiEncoderOptionsSchema,
    options,
    'openaiEncoder',
  );
  const endpoint = new URL(url);
  endpoint.pathname = `${endpoint.pathname.replace(/(?:\/embeddings)?\/*$/, '')}/embeddings`;
  const failure = (cause: string): PhaselockError =>
    new PhaselockError('failure', `The encoder at ${endpoint.origin} ${cause}.`);

  async function post(input: readonly string[], signal: AbortSignal | undefined): Promise<unknown> {
    const deadline = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(endpoint, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
        body: JSON.stringify({ model, input, dimensions, encoding_format: 'float' }),
        // Texts go to the address that was named, and to no other.
        redirect: 'manual',
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      });
      if (response.ok) return await response.json();
      await response.body?.cancel();
      const isBusy = response.status === 429 || response.status >= 500;
      const remedy = isBusy ? 'try again later' : "check the address, the model's name and the key";
      throw failure(`answered ${response.status}; ${remedy}`);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof PhaselockError) throw error;
      if (error instanceof SyntaxError) return undefined;
      if (deadline.aborted)
        throw failure(`did not answer within ${timeoutMs} ms; raise timeoutMs, or lower batch`);
      const code = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code;
      throw failure(`could not be reached${code ? ` (${code})` : ''}; check the address`);
    }
  }

  return customEncoder(model, async (texts, signal) => {
    const vectors: number[][] = [];
    for (let start = 0; start < texts.length; start += batch) {
      const input = texts.slice(start, start + batch);
      const { data } = answerSchema.safeParse(await post(input, signal));
      if (!data) throw failure('did not answer with embeddings; the address usually ends in /v1');
      const byIndex = new Map(data.data.map(({ index, embedding }, place) => [index ?? place, embedding]));
      for (const index of input.keys()) {
        const vector = byIndex.get(index);
        if (!vector || byIndex.size !== input.length) throw failure('did not give one vector for each text');
        vectors.push(vector);
      }
    }
    return vectors;
  });
}
