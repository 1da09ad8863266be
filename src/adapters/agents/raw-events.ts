import type { StreamEvent, StreamEventGenericItem } from '@openai/agents';
import type { EventKinds } from '../shared/event-pieces.ts';

const CHAT = 'openai-chat-completions';
const RESPONSES = 'openai-responses';

interface ChatChoice {
  readonly delta?: { readonly content?: string | null; readonly tool_calls?: readonly unknown[] | null };
  readonly finish_reason?: string | null;
}

/** The provider's own form of an event, if it comes from this API. */
function rawOf(event: StreamEvent, source: string): StreamEventGenericItem['event'] {
  return event.type === 'model' && event.providerData?.rawModelEventSource === source
    ? event.event
    : undefined;
}

export function isChatChunk(event: StreamEvent): boolean {
  return rawOf(event, CHAT) !== undefined;
}

export function choiceOf(event: StreamEvent): ChatChoice | undefined {
  return rawOf(event, CHAT)?.choices?.[0];
}

/** Whether a call that the runner would carry out begins here. All that follows is held with it. */
function beginsCall(event: StreamEvent): boolean {
  const item = rawOf(event, RESPONSES)?.item;
  return Boolean(
    item?.call_id || item?.type === 'mcp_approval_request' || choiceOf(event)?.delta?.tool_calls?.length,
  );
}

export const KINDS: EventKinds<StreamEvent> = {
  raw: 'model',
  channelOf: (event) => (event.type === 'output_text_delta' ? 'text' : beginsCall(event) ? 'tool' : 'side'),
};

export function rawTextOf(event: StreamEvent): string {
  const raw = rawOf(event, RESPONSES);
  return raw?.type === 'response.output_text.delta' ? raw.delta : (choiceOf(event)?.delta?.content ?? '');
}

/** Text that replaces a draft's, for those who show the raw deltas. `sample` is a raw event of that draft. */
export function rawDelta(sample: StreamEvent | undefined, delta: string, itemId = ''): StreamEvent[] {
  if (sample?.type !== 'model' || !delta) return [];
  if (isChatChunk(sample)) {
    const { id, object, created, model } = sample.event;
    const choices = [{ index: 0, delta: { content: delta }, finish_reason: null }];
    return [{ ...sample, event: { id, object, created, model, choices } }];
  }
  if (!rawOf(sample, RESPONSES)) return [];
  const place = {
    item_id: itemId,
    output_index: 0,
    content_index: 0,
    sequence_number: sample.event.sequence_number,
  };
  return [{ ...sample, event: { type: 'response.output_text.delta', delta, logprobs: [], ...place } }];
}
