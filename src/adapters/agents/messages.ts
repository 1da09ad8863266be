import type { AgentInputItem, AgentOutputItem, ModelRequest, ModelResponse } from '@openai/agents';
import type { Message, ToolCall } from '../../chat/message.ts';
import { contentText } from '../../chat/openai-messages.ts';
import {
  type AssistantTurn,
  assistantMessages,
  asText,
  hostedWork,
  liftInstructions,
} from '../shared/history.ts';

type Items = readonly AgentInputItem[];

function callOf(item: AgentInputItem): ToolCall | undefined {
  switch (item.type) {
    case 'function_call':
      return { id: item.callId, name: item.name, arguments: item.arguments };
    case 'computer_call':
      return { id: item.callId, name: 'computer', arguments: asText(item.actions ?? item.action) };
    case 'shell_call':
      return { id: item.callId, name: 'shell', arguments: asText(item.action) };
    case 'apply_patch_call':
      return { id: item.callId, name: 'apply_patch', arguments: asText(item.operation) };
    case 'hosted_tool_call': {
      const { type, name, arguments: given } = item.providerData ?? {};
      return type === 'mcp_approval_request' ? { id: item.id ?? '', name, arguments: given } : undefined;
    }
    default:
      return undefined;
  }
}

function ranOf(item: AgentInputItem): AssistantTurn<unknown>['ran'] {
  if (item.type !== 'hosted_tool_call' || item.name === 'image_generation_call') return [];
  const { name = item.name, arguments: given = item.arguments, results, outputs } = item.providerData ?? {};
  const output = item.output ?? results ?? outputs;
  return output ? [{ id: item.id ?? '', name, arguments: asText(given ?? {}), output: asText(output) }] : [];
}

/** Reads the items that the model wrote in one go. */
export function assistantTurnOf(items: Items): AssistantTurn<AgentInputItem> {
  const parts = items.flatMap((item) => ('role' in item && item.role === 'assistant' ? item.content : []));
  return {
    // The SDK lets a caller's history give an assistant's content as a plain string.
    text: parts.map((part) => contentText([part])).join(''),
    toolCalls: items.flatMap((item) => callOf(item) ?? []),
    ran: items.flatMap(ranOf),
    native: items,
  };
}

/** The tools that the provider ran for a draft. */
export function hostedWorkOf({ output }: ModelResponse): AgentOutputItem[] {
  const answered = output.flatMap((item) => (item.type === 'shell_call_output' ? item.callId : []));
  const isHosted = (item: AgentOutputItem): boolean =>
    item.type === 'hosted_tool_call'
      ? !callOf(item)
      : 'callId' in item && answered.includes(item.callId ?? '');
  return hostedWork(output, isHosted);
}

/** Undefined for an item that the model wrote. */
function inputMessageOf(item: AgentInputItem): Message | undefined {
  const native = [item];
  if ('role' in item)
    return item.role === 'assistant'
      ? undefined
      : { role: item.role, text: contentText(item.content), native };
  const result = (toolCallId: string, text: string): Message => ({ role: 'tool', text, toolCallId, native });
  switch (item.type) {
    case 'function_call_result':
      return result(item.callId, contentText([item.output].flat()));
    case 'shell_call_output':
    case 'apply_patch_call_output':
      return result(item.callId, asText(item.output));
    case 'computer_call_result':
      return result(item.callId, '');
    default:
      return undefined;
  }
}

export function messagesOf({ systemInstructions, input }: ModelRequest): Message[] {
  const messages: Message[] = systemInstructions ? [{ role: 'system', text: systemInstructions }] : [];
  // Reasoning, text and calls are accepted back only together, so they make one message.
  const written: AgentInputItem[] = [];
  const endTurn = (): void => {
    if (written.length > 0) messages.push(...assistantMessages(assistantTurnOf(written.splice(0))));
  };
  for (const item of typeof input === 'string' ? [{ role: 'user' as const, content: input }] : input) {
    const message = inputMessageOf(item);
    if (message) {
      endTurn();
      messages.push(message);
    } else written.push(item);
  }
  endTurn();
  return messages;
}

function withText(item: AgentInputItem, text: string): AgentInputItem {
  if (!('role' in item) || item.role !== 'user' || contentText(item.content) === text) return item;
  const files =
    typeof item.content === 'string' ? [] : item.content.filter(({ type }) => type !== 'input_text');
  // It is no longer the stored message, so it loses that one's id.
  return { role: 'user', content: files.length > 0 ? [{ type: 'input_text', text }, ...files] : text };
}

export function assistantItem(text: string): Extract<AgentInputItem, { role: 'assistant' }> {
  return {
    type: 'message',
    role: 'assistant',
    status: 'completed',
    content: [{ type: 'output_text', text }],
  };
}

/** New system text joins the instructions, which the provider does not pass on to later responses. */
export function inputOf(messages: readonly Message[]): Pick<ModelRequest, 'systemInstructions' | 'input'> {
  const [instructions, history] = liftInstructions(messages);
  const input = history.flatMap(({ role, text, native }): AgentInputItem[] => {
    if (native) return (native as Items).map((item) => withText(item, text));
    return [role === 'assistant' ? assistantItem(text) : { role: 'user', content: text }];
  });
  return { systemInstructions: instructions || undefined, input };
}
