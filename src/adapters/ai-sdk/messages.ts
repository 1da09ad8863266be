import type { Message, ToolCall } from '../../chat/message.ts';
import { assistantMessages, asText } from '../shared/history.ts';
import { responsesField } from './metadata.ts';
import type { Params, PromptMessage } from './types.ts';

type PromptPart = Exclude<PromptMessage['content'], string>[number];
type ToolOutput = Extract<PromptPart, { type: 'tool-result' }>['output'];

function textOf(parts: readonly PromptPart[], separator = '\n'): string {
  return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join(separator);
}

function outputText(output: ToolOutput): string {
  if (output.type === 'execution-denied') return output.reason ?? 'The call was denied.';
  if (output.type !== 'content') return asText(output.value);
  return output.value.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}

function read(message: PromptMessage): Message[] {
  const native = [message];
  if (message.role === 'system') return [{ role: 'system', text: message.content, native }];
  if (message.role === 'user') return [{ role: 'user', text: textOf(message.content), native }];

  const parts: readonly PromptPart[] = message.content;
  const results = parts.filter((part) => part.type === 'tool-result');
  if (message.role === 'tool') {
    // The results stay one message when resent: some providers refuse them apart.
    const [first, ...rest] = results.map(
      ({ toolCallId, output }): Message => ({
        role: 'tool',
        text: outputText(output),
        toolCallId,
        native: [],
      }),
    );
    return [{ role: 'tool', text: '', ...first, native }, ...rest];
  }
  const calls = parts
    .filter((part) => part.type === 'tool-call')
    .map((part): ToolCall => ({ id: part.toolCallId, name: part.toolName, arguments: asText(part.input) }));
  const outputs = new Map(results.map(({ toolCallId, output }) => [toolCallId, outputText(output)]));
  return assistantMessages({
    text: textOf(parts, ''),
    toolCalls: calls.filter(({ id }) => !outputs.has(id)),
    ran: calls
      .filter(({ id }) => outputs.has(id))
      .map((call) => ({ ...call, output: outputs.get(call.id) ?? '' })),
    native,
  });
}

export function messagesOf({ prompt, providerOptions }: Params): Message[] {
  const instructions = responsesField(providerOptions, 'instructions');
  const messages = prompt.flatMap(read);
  return typeof instructions === 'string' ? [{ role: 'system', text: instructions }, ...messages] : messages;
}

export function promptOf(messages: readonly Message[]): PromptMessage[] {
  return messages.flatMap(({ role, text, native }): PromptMessage[] => {
    const content = [{ type: 'text' as const, text }];
    if (!native) {
      if (role === 'system') return [{ role, content: text }];
      return [role === 'assistant' ? { role, content } : { role: 'user', content }];
    }
    return (native as PromptMessage[]).map((message) =>
      message.role === 'user' && textOf(message.content) !== text
        ? { ...message, content: [...content, ...message.content.filter(({ type }) => type !== 'text')] }
        : message,
    );
  });
}
