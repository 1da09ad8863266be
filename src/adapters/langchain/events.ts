import { Readable } from 'node:stream';
import type { ChatModelStreamEvent } from '@langchain/core/language_models/event';
import { ChatModelStream } from '@langchain/core/language_models/stream';
import type { AIMessage, ContentBlock } from '@langchain/core/messages';
import type { Piece } from '../../chat/model.ts';
import { isReasoning } from '../shared/reasoning.ts';
import { valueAt } from './objects.ts';
import type { Streamed, StreamForm } from './streamed.ts';
import type { Outcome } from './turn.ts';

type Event = ChatModelStreamEvent;
type EventOutcome = Outcome<Streamed<Event>>;

async function messageOf(events: Event[]): Promise<AIMessage> {
  return new ChatModelStream(Readable.from(events)).output;
}

function textDelta(index: number, text: string): Event {
  return { event: 'content-block-delta', index, delta: { type: 'text-delta', text } };
}

function startsToolCall(event: Event): boolean {
  return event.event === 'content-block-start' && /^tool_(?:call|use)/.test(event.content.type);
}

function pieceOf(native: Event): Piece {
  if (native.event === 'content-block-delta' && native.delta.type === 'text-delta') {
    const { text } = native.delta;
    const part = (from: number, to?: number): Piece => pieceOf(textDelta(native.index, text.slice(from, to)));
    return { channel: 'text', text, native, split: (at) => [part(0, at), part(at)] };
  }
  if (native.event === 'content-block-start' && native.content.type === 'text')
    return { channel: 'text', text: String(native.content.text ?? ''), native };
  return { channel: startsToolCall(native) ? 'tool' : 'side', text: '', native };
}

function ofBlock(events: Event[], index: number): Event[] {
  return events.filter((event) => 'index' in event && event.index === index);
}

function startsIn(events: Event[]) {
  return events.filter((event) => event.event === 'content-block-start');
}

/** Finishes the blocks that are still open, each with no more than was sent of it. */
async function finishes(events: Event[]): Promise<Event[]> {
  const finished: Event[] = [];
  for (const { index } of startsIn(events)) {
    const own = ofBlock(events, index);
    if (own.some(({ event }) => event === 'content-block-finish')) continue;
    const [content] = (await messageOf(own)).content as ContentBlock[];
    if (content) finished.push({ event: 'content-block-finish', index, content });
  }
  return finished;
}

function nextIndex(events: Event[]): number {
  return Math.max(-1, ...startsIn(events).map(({ index }) => index)) + 1;
}

/** Adds to the last block of text if that is still open, and starts one if not. */
function saying(text: string, sent: Event[]): Event[] {
  const last = startsIn(sent).findLast(({ content }) => content.type === 'text');
  if (last && !ofBlock(sent, last.index).some(({ event }) => event === 'content-block-finish'))
    return [textDelta(last.index, text)];
  const index = nextIndex(sent);
  return [
    { event: 'content-block-start', index, content: { type: 'text', text: '' } },
    textDelta(index, text),
  ];
}

/** A block goes whole, with its signature. The provider's own events may repeat its text. */
function withoutReasoning(events: Event[]): Event[] {
  const blocks = startsIn(events).filter(({ content }) => isReasoning(content));
  const dropped = new Set(blocks.flatMap(({ index }) => ofBlock(events, index)));
  return events.filter((event) => event.event !== 'provider' && !dropped.has(event));
}

async function replacement(sent: Event[], { reply, winner, asked }: EventOutcome): Promise<Event[]> {
  if (winner && sent.length === 0) {
    const shown = reply.hidesReasoning ? withoutReasoning(winner.events) : winner.events;
    // The Responses API echoes the request in these, and with it a repair's note.
    return shown.filter((event) => !valueAt(event, 'payload', 'response'));
  }

  const rest = reply.text.slice(reply.released?.length);
  const events: Event[] = sent.length > 0 ? [...sent] : [{ event: 'message-start' }];
  if (asked.parsed)
    events.push({ event: 'content-block-start', index: 0, content: { type: 'refusal', refusal: rest } });
  else if (rest) events.push(...saying(rest, events));
  events.push(...(await finishes(events)));
  for (const call of startsIn(winner?.events ?? []).filter(startsToolCall)) {
    const index = nextIndex(events);
    events.push(...ofBlock(winner?.events ?? [], call.index).map((event) => ({ ...event, index })));
  }
  const normalizedFinishReason = asked.traits.structured ? 'refusal' : 'stop';
  const ending: Event = { event: 'message-finish', finishReason: 'stop', normalizedFinishReason };
  return [...events.slice(sent.length), ...(winner?.ending ?? [ending])];
}

/** Content-block events: `streamEvents` v3. */
export const eventForm: StreamForm<Event> = {
  open: ({ model, messages, options }) => model._streamChatModelEvents(messages, options),
  isEnding: ({ event }) => event === 'message-finish',
  givesReason: (event) => event.event === 'message-finish' && Boolean(event.finishReason ?? event.reason),
  pieceOf,
  messageOf,
  replacement,
  reported: (events, { usage, metadata }) =>
    events.map((event) =>
      event.event === 'message-finish'
        ? { ...event, ...(usage && { usage }), responseMetadata: { ...event.responseMetadata, ...metadata } }
        : event,
    ),
};
