import type { AIMessage } from '@langchain/core/messages';
import type { ModelRequest, Piece } from '../../chat/model.ts';
import { brokenStream, relay } from '../shared/relay.ts';
import type { Call } from './call.ts';
import { guardTurn, type Made, type Outcome, type Scope } from './turn.ts';

export interface Streamed<Event> extends Made {
  readonly events: Event[];
  /** From the event that says why the reply ended. */
  readonly ending: Event[];
}

/** One of LangChain's two ways to stream a reply. */
export interface StreamForm<Event> {
  open(call: Call): AsyncIterable<Event>;
  isEnding(event: Event): boolean;
  /** Whether an event of the ending gives the provider's reason for it. */
  givesReason(event: Event): boolean;
  pieceOf(event: Event): Piece;
  messageOf(events: Event[]): Promise<AIMessage>;
  /** What follows the events already sent when the draft has lost: the winner, its rest, or the fallback. */
  replacement(sent: Event[], outcome: Outcome<Streamed<Event>>): Promise<Event[]>;
  /** The last events of the stream, with the usage and the verdict in the very last. */
  reported(events: Event[], outcome: Outcome<Streamed<Event>>): Event[];
}

/** These always say why a reply ended, yet their LangChain models end a broken stream as they do a whole one. */
const GIVES_REASONS = /openai|anthropic/;

async function collect<Event>(
  form: StreamForm<Event>,
  call: Call,
  { stream }: ModelRequest,
): Promise<Streamed<Event>> {
  const events: Event[] = [];
  const ending: Event[] = [];
  for await (const event of form.open(call)) {
    events.push(event);
    if (ending.length > 0 || form.isEnding(event)) ending.push(event);
    else stream?.(form.pieceOf(event));
  }
  call.options.signal?.throwIfAborted();
  const isWhole = GIVES_REASONS.test(call.model._llmType())
    ? ending.some(form.givesReason)
    : events.length > 0;
  if (!isWhole) throw brokenStream();
  return { events, ending, message: await form.messageOf(events) };
}

/** Guards a streamed reply. Further calls are streamed too, unseen, so that the winner's own events can be sent. */
export function guardStream<Event>(form: StreamForm<Event>, call: Call, scope: Scope): AsyncIterable<Event> {
  return relay(call.options.signal, async (send, signal) => {
    const sent: Event[] = [];
    const outcome = await guardTurn(
      { ...call, options: { ...call.options, signal } },
      scope,
      (next, request) => collect(form, next, request),
      ({ native }) => {
        sent.push(native as Event);
        send(native as Event);
      },
    );
    const { reply, winner } = outcome;
    const rest =
      reply.held && winner
        ? [...reply.held.map(({ native }) => native as Event), ...winner.ending]
        : await form.replacement(sent, outcome);
    for (const event of form.reported(rest, outcome)) send(event);
  });
}
