import { z } from 'zod';
import type { Reply } from '../../../chat/model.ts';
import { contentText } from '../../../chat/openai-messages.ts';
import type { Json } from '../../shared/fields.ts';
import { fits } from '../json.ts';
import { type UsageKeys, usageOf } from '../usage.ts';
import { isCall, itemsSchema, textOf, toolCallOf } from './items.ts';

export const USAGE_KEYS: UsageKeys = { inputTokens: 'input_tokens', outputTokens: 'output_tokens' };

const responseSchema = z.looseObject({ output: itemsSchema });

export type ModelResponse = z.infer<typeof responseSchema>;

export function isModelResponse(value: unknown): value is ModelResponse {
  return fits(responseSchema, value);
}

export function replyOf(response: ModelResponse): Reply {
  const usage = usageOf(response.usage, USAGE_KEYS);
  return {
    // Some servers add `output_text`, which the API leaves to its clients.
    text: textOf(response.output) || contentText(response.output_text),
    toolCalls: response.output.filter(isCall).map(toolCallOf),
    truncated: response.status === 'incomplete',
    ...(usage && { usage }),
    native: response,
  };
}

/** An event of our own. The stream gives it its true number. */
export function eventOf(type: string, fields: Json): Json {
  return { type: `response.${type}`, sequence_number: 0, ...fields };
}
