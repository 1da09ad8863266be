import type { Message, Role } from '../../../chat/message.ts';
import { contentText } from '../../../chat/openai-messages.ts';
import type { Json } from '../../shared/fields.ts';
import { liftInstructions } from '../../shared/history.ts';
import { reworded } from '../content.ts';
import { inputOf, isCall, isHosted, isMessage, listOf, toolCallOf } from './items.ts';

const ROLES: Record<string, Role> = { system: 'system', developer: 'system', assistant: 'assistant' };

/** What one item says. A hosted call holds its own result. */
function saidBy(item: Json): Message[] {
  if (isMessage(item)) return [{ role: ROLES[String(item.role)] ?? 'user', text: contentText(item.content) }];
  if (item.type === 'mcp_approval_response') return [{ role: 'tool', text: '' }];
  if (!isCall(item) && !isHosted(item)) return [];
  const call = toolCallOf(item);
  const asked: Message = { role: 'assistant', text: '', toolCalls: [call] };
  if (isCall(item)) return [asked];

  const result = item.output ?? item.results ?? item.outputs;
  // A screenshot is no text.
  const text = item.type === 'computer_call_output' ? '' : contentText(result);
  const answered: Message = { role: 'tool', text, toolCallId: call.id };
  if (String(item.type).endsWith('_output')) return [answered];
  return text ? [asked, answered] : [];
}

/**
 * The chat of a request. A message's `native` is a list of items, in which those that say nothing, such as reasoning,
 * stay with the item that they lead to. `instructions` is a system message with no `native`.
 */
export function messagesOf(body: Json): Message[] {
  const instructions = contentText(body.instructions);
  const messages: Message[] = instructions ? [{ role: 'system', text: instructions }] : [];
  const items: Json[] = [];
  for (const item of inputOf(body)) {
    items.push(item);
    for (const said of saidBy(item)) {
      const last = messages.at(-1);
      // Calls belong to the turn that they end, as in Chat Completions.
      if (said.toolCalls && last?.role === 'assistant') {
        const toolCalls = [...(last.toolCalls ?? []), ...said.toolCalls];
        messages.splice(-1, 1, { ...last, toolCalls, native: [...listOf(last.native), ...items.splice(0)] });
      } else messages.push({ ...said, native: items.splice(0) });
    }
  }
  return items.length > 0 ? [...messages, { role: 'assistant', text: '', native: items }] : messages;
}

function itemsOf({ role, text, native }: Message): Json[] {
  if (native === undefined) return [{ role, content: text }];
  return listOf(native).map((item) =>
    role === 'user' && isMessage(item) && contentText(item.content) !== text
      ? { ...item, content: reworded(item.content, text, 'input_text') }
      : item,
  );
}

/** New system messages go into `instructions`, which the provider does not carry to later turns. */
export function promptOf(messages: readonly Message[]): { instructions: string | undefined; input: Json[] } {
  const [instructions, rest] = liftInstructions(messages);
  return { instructions: instructions || undefined, input: rest.flatMap(itemsOf) };
}
