import { z } from 'zod';
import type { Reply } from '../../../chat/model.ts';
import { openAIMessageSchema } from '../../../chat/openai-messages.ts';
import { isJson, type Json } from '../../shared/fields.ts';
import type { Api, FollowUp } from '../api.ts';
import { isJsonFormat } from '../content.ts';
import { NoReply } from '../failures.ts';
import { ChunkReader } from './chunk-reader.ts';
import { type Completion, chunkOf, chunksOf, isCompletion, repliesOf, USAGE_KEYS } from './completion.ts';
import { finalChunks, finalCompletion } from './ending.ts';
import { followUpBody, isCallersTool } from './follow-up.ts';

const messagesSchema = z.array(openAIMessageSchema);

/** Keeps the seeds of one choice's candidates apart from those of the next. */
const SEEDS_PER_CHOICE = 1000;

/** Undefined for a request that cannot be read. `refusesSeeds` gathers the models that have refused one of ours. */
export function chatApi(body: Json, refusesSeeds: Set<string>): Api<Completion> | undefined {
  const messages = messagesSchema.safeParse(body.messages).data;
  if (!messages) return undefined;
  const model = typeof body.model === 'string' ? body.model : '';
  const structured = isJsonFormat(body.response_format);
  const tools: unknown[] = Array.isArray(body.tools) ? body.tools : [];

  async function followUp({ request, choice, post }: FollowUp<Completion>): Promise<Reply> {
    const sent = followUpBody(body, request);
    const offset = (request.seedOffset ?? 0) + choice * SEEDS_PER_CHOICE;
    // To llama.cpp, a negative seed means a random one.
    if (typeof body.seed === 'number')
      return post(body.seed < 0 ? sent : { ...sent, seed: body.seed + offset });
    // Only a resample needs a seed: without one, a cache would answer it with the draft.
    if (request.purpose !== 'resample' || refusesSeeds.has(model)) return post(sent);
    try {
      return await post({ ...sent, seed: offset });
    } catch (error) {
      if (error instanceof NoReply && /\bseed\b/.test(await error.response.text())) refusesSeeds.add(model);
      throw error;
    }
  }

  return {
    messages,
    traits: {
      structured,
      providerTools: Boolean(body.web_search_options) || !tools.every(isCallersTool),
      // An earlier spoken reply is sent back as a bare id.
      hiddenHistory: messages.some(
        ({ text, native }) => text === '' && isJson(native) && isJson(native.audio),
      ),
      provider: 'openai',
      ...(model && { model }),
    },
    usageKeys: USAGE_KEYS,
    trailer: '[DONE]',
    readingOf: (answer) =>
      isCompletion(answer) ? { body: answer, replies: repliesOf(answer), closing: [] } : undefined,
    streamReader: (emit) => new ChunkReader(emit),
    eventsOf(completion) {
      const { choices, usage } = completion;
      const chunks = choices.flatMap((choice, index) => chunksOf(completion, choice, index));
      const wantsUsage = isJson(body.stream_options) && body.stream_options.include_usage;
      return wantsUsage && usage ? [...chunks, chunkOf(completion, { choices: [], usage })] : chunks;
    },
    errorEvent: (error) => ({ error }),
    followUp,
    finalBody: async (settlement) => finalCompletion(settlement, structured),
    finalEvents: async (settlement) => finalChunks(settlement, structured),
  };
}
