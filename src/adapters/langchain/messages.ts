import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
} from '@langchain/core/messages';
import type { Message, Role, ToolCall } from '../../chat/message.ts';
import type { Reply } from '../../chat/model.ts';
import { assistantMessages, asText } from '../shared/history.ts';
import { valueAt } from './objects.ts';
import { type Answers, isAnswer } from './tools.ts';

const ROLES: Record<string, Role> = {
  system: 'system',
  developer: 'system',
  ai: 'assistant',
  assistant: 'assistant',
  tool: 'tool',
  function: 'tool',
};

/** The text of a text block, or of a document given as plain text. */
function blockText(block: ContentBlock): string | undefined {
  const text = valueAt(block, 'source', 'type') === 'text' ? valueAt(block, 'source', 'data') : block.text;
  return typeof text === 'string' ? text : undefined;
}

function textOf(message: BaseMessage): string {
  // A reply's blocks may part in the middle of a sentence, where a citation starts.
  if (typeof message.content === 'string' || message.type === 'ai') return message.text;
  return message.content.flatMap((block) => blockText(block) ?? []).join('\n');
}

function toolCallsOf({ tool_calls = [], invalid_tool_calls = [] }: Partial<AIMessage>): ToolCall[] {
  return [...tool_calls, ...invalid_tool_calls].flatMap(({ id = '', name, args = '' }) =>
    name ? { id, name, arguments: asText(args) } : [],
  );
}

/** The tools that the provider ran for a reply, with their results. */
function ranFor({ contentBlocks }: BaseMessage): (ToolCall & { output: string })[] {
  const results = contentBlocks.filter((block) => block.type === 'server_tool_call_result');
  return contentBlocks
    .filter((block) => block.type === 'server_tool_call')
    .flatMap(({ id = '', name, args }) => {
      const result = results.find(({ toolCallId }) => toolCallId === id);
      return result ? { id, name, arguments: asText(args), output: asText(result.output) } : [];
    });
}

/** Each message's `native` is a list of the caller's messages that stand for it. */
export function fromLangChain(messages: BaseMessage[], answers: Answers): Message[] {
  return messages.flatMap((message) => {
    const role = ROLES[String(valueAt(message, 'role') ?? message.type)] ?? 'user';
    const [text, native] = [textOf(message), [message]];
    if (role === 'assistant')
      return assistantMessages({
        text,
        toolCalls: toolCallsOf(message as AIMessage),
        ran: ranFor(message),
        native,
      });
    if (role !== 'tool') return { role, text, native };
    // An agent echoes its structured answer as a tool result, which must not outrank the prompt as real ones do.
    const toolCallId = String(valueAt(message, 'tool_call_id') ?? '');
    return { role, text: isAnswer(message.name, answers) ? '' : text, toolCallId, native };
  });
}

/** Of the caller's messages the guard rewords only the user's, which keep their images and files. */
export function toLangChain({ role, text, native }: Message): BaseMessage | BaseMessage[] {
  if (!native && role === 'assistant') return new AIMessage(text);
  if (!native) return role === 'system' ? new SystemMessage(text) : new HumanMessage(text);
  const [original] = native as BaseMessage[];
  if (!original || role !== 'user' || textOf(original) === text) return native as BaseMessage[];
  const { content, name, additional_kwargs, response_metadata } = original;
  const kept = typeof content === 'string' ? [] : content.filter((block) => blockText(block) === undefined);
  return new HumanMessage({
    content: kept.length > 0 ? [...kept, { type: 'text', text }] : text,
    name,
    additional_kwargs,
    response_metadata,
  });
}

/** A structured answer given as a tool call is the reply's text, along with any words said beside it. */
export function replyOf(message: AIMessage, answers: Answers): Reply {
  const calls = toolCallsOf(message);
  const answered = calls.filter(({ name }) => isAnswer(name, answers)).map((call) => call.arguments);
  const parts = [...(message.text ? [JSON.stringify(message.text)] : []), ...answered];
  const { finish_reason, normalized_finish_reason, status } = message.response_metadata;
  const { input_tokens: inputTokens, output_tokens: outputTokens = 0 } = message.usage_metadata ?? {};
  return {
    text: answered.length === 0 ? message.text : parts.length > 1 ? `[${parts.join()}]` : parts.join(),
    toolCalls: calls.filter(({ name }) => !isAnswer(name, answers)),
    truncated: (normalized_finish_reason ?? finish_reason) === 'length' || status === 'incomplete',
    ...(inputTokens !== undefined && { usage: { inputTokens, outputTokens } }),
  };
}
