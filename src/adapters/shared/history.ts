import type { Message, ToolCall } from '../../chat/message.ts';
import { eraseReasoning } from './reasoning.ts';

/** What the model did between two inputs. */
export interface AssistantTurn<Native> {
  readonly text: string;
  /** Calls that the caller is to run. */
  readonly toolCalls: readonly ToolCall[];
  /** Calls that the provider ran. */
  readonly ran: readonly (ToolCall & { readonly output: string })[];
  readonly native: readonly Native[];
}

/**
 * Results of the provider's own tools become tool messages, so that they count as sources. The last message
 * carries the whole native form, which is then resent once or not at all.
 */
export function assistantMessages<Native>({
  text,
  toolCalls,
  ran,
  native,
}: AssistantTurn<Native>): Message[] {
  return [
    ...ran.flatMap(({ output, ...call }): Message[] => [
      { role: 'assistant', text: '', toolCalls: [call], native: [] },
      { role: 'tool', text: output, toolCallId: call.id, native: [] },
    ]),
    { role: 'assistant', text, ...(toolCalls.length > 0 && { toolCalls }), native },
  ];
}

/** Parts a history into the system text that is no message of the caller's, and the rest. */
export function liftInstructions(messages: readonly Message[]): [instructions: string, rest: Message[]] {
  const isLoose = ({ role, native }: Message): boolean => role === 'system' && !native;
  const texts = messages.filter(isLoose).map(({ text }) => text);
  return [texts.join('\n\n'), messages.filter((message) => !isLoose(message))];
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/**
 * The part of a rejected draft that stays: the tools that the provider ran, lest a later turn run them again,
 * and the reasoning that led to them, less its text, since the provider refuses to take them back without it.
 */
export function hostedWork<Item extends { readonly type?: unknown }>(
  draft: readonly Item[],
  isHosted: (item: Item) => boolean,
): Item[] {
  return draft.flatMap((item, index) => {
    const next = draft.slice(index).find(({ type }) => type !== 'reasoning');
    if (next === undefined || !isHosted(next)) return [];
    if (next === item) return [item];
    const copy = { items: [structuredClone(item)] };
    eraseReasoning(copy);
    return copy.items;
  });
}
