import { z } from 'zod';
import type { Message, Role, ToolCall } from './message.ts';

const ROLES: Record<string, Role> = {
  system: 'system',
  developer: 'system',
  user: 'user',
  assistant: 'assistant',
  tool: 'tool',
  function: 'tool',
};

const asText = z
  .unknown()
  .transform((value) => (typeof value === 'string' ? value : JSON.stringify(value ?? {})));

const toolCallSchema = z
  .object({
    id: z.string().nullish(),
    function: z.object({ name: z.string(), arguments: asText.optional() }).optional(),
    custom: z.object({ name: z.string(), input: asText }).optional(),
  })
  .transform(
    (call): ToolCall => ({
      id: call.id ?? '',
      name: call.function?.name ?? call.custom?.name ?? '',
      arguments: call.function?.arguments ?? call.custom?.input ?? '',
    }),
  );

/** Parts that hold nothing to check a reply against. */
const OPAQUE_PART =
  /^(?:(?:input_|output_)?(?:image|audio|video)(?:_url)?|input_file|refusal|(?:redacted_)?thinking|reasoning|tool_use)$/;

function partText(part: unknown): string | undefined {
  if (typeof part === 'string') return part;
  const { type, text, content, file, source } = Object(part);
  if (/^(?:input_|output_)?text$/.test(type)) return typeof text === 'string' ? text : '';
  if (type === 'tool_result') return contentText(content);
  return OPAQUE_PART.test(type) || (type === 'file' && file) || (type === 'document' && source)
    ? ''
    : undefined;
}

/** The text of a message's content. Images and audio have none; a tool's result may be logged as bare JSON. */
export function contentText(content: unknown): string {
  if (content === null || content === undefined) return '';
  if (typeof content === 'string') return content;
  const texts = Array.isArray(content) ? content.map(partText) : [undefined];
  const isData = texts.every((text) => text === undefined) && texts.length > 0;
  return isData ? JSON.stringify(content) : texts.filter(Boolean).join('\n');
}

const fieldsSchema = z
  .object({
    role: z
      .string({ error: 'is missing or not text' })
      .trim()
      .toLowerCase()
      .pipe(z.enum(Object.keys(ROLES), { error: `must be one of ${Object.keys(ROLES).join(', ')}` })),
    content: z.unknown().optional(),
    tool_calls: z.array(toolCallSchema).nullish(),
    function_call: z.object({ name: z.string(), arguments: asText.optional() }).nullish(),
    tool_call_id: z.string().nullish(),
  })
  .refine(
    ({ role, content }) =>
      ROLES[role] === 'tool' || content == null || typeof content === 'string' || Array.isArray(content),
    {
      path: ['content'],
      error: 'must be text or a list of parts',
    },
  );

/** One Chat Completions message. The original rides along as `native`. */
export const openAIMessageSchema = z.unknown().transform((native, context): Message => {
  const { data, error } = fieldsSchema.safeParse(native);
  if (!data) {
    for (const { path, message } of error.issues) context.addIssue({ code: 'custom', path, message });
    return z.NEVER;
  }
  const legacy = data.function_call && {
    id: '',
    name: data.function_call.name,
    arguments: data.function_call.arguments ?? '',
  };
  const toolCalls = data.tool_calls ?? (legacy ? [legacy] : []);
  return {
    role: ROLES[data.role] ?? 'user',
    text: contentText(data.content),
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(data.tool_call_id && { toolCallId: data.tool_call_id }),
    native,
  };
});

export function fromOpenAIMessages(messages: unknown): Message[] {
  return z.array(openAIMessageSchema).parse(messages);
}
