import type {
  Model,
  ModelRequest,
  ModelResponse,
  StreamEvent,
  StreamEventResponseCompleted,
} from '@openai/agents';
import type { ModelRequest as Call, Piece } from '../../chat/model.ts';

import { EventPieces, eventsOf } from '../shared/event-pieces.ts';
import { omit } from '../shared/fields.ts';
import { brokenStream, relay } from '../shared/relay.ts';
import { type Guarded, guardedCall } from './calls.ts';
import { choiceOf, isChatChunk, KINDS, rawDelta, rawTextOf } from './raw-events.ts';

type Done = StreamEventResponseCompleted;

/** Reads a draft's stream, and keeps its end back. */
class DraftReader {
  /** `response_done`, and what follows it. */
  readonly ending: StreamEvent[] = [];
  lastRaw: StreamEvent | undefined;

  async read(
    model: Model,
    request: ModelRequest,
    forward: (event: StreamEvent) => void,
  ): Promise<ModelResponse> {
    let finishReason: string | null | undefined;
    for await (const event of model.getStreamedResponse(request)) {
      finishReason ??= choiceOf(event)?.finish_reason;
      if (event.type === 'model') this.lastRaw = event;
      if (event.type === 'response_done' || this.ending.length > 0) this.ending.push(event);
      else forward(event);
    }
    // The client ends an aborted stream quietly, and the SDK completes a chat stream that gave no finish reason.
    request.signal?.throwIfAborted();
    const [done] = this.ending;
    const cutOff = this.lastRaw && isChatChunk(this.lastRaw) && !finishReason;
    if (done?.type !== 'response_done' || cutOff || done.response.providerData?.status === 'failed')
      throw brokenStream(done?.type === 'response_done' ? done.response.providerData?.error : undefined);

    const { id, ...response } = done.response;
    const providerData = { ...response.providerData, choices: [{ finish_reason: finishReason }] };
    // Usage is plain data here, and stays so.
    return { ...response, usage: response.usage as ModelResponse['usage'], providerData, responseId: id };
  }
}

function doneOf({ responseId = '', providerData, ...response }: ModelResponse): Done {
  // As in the SDK's own event, the raw output and usage are left out.
  const rest = omit(providerData ?? {}, ['id', 'output', 'output_text', 'choices', 'usage']);
  return { type: 'response_done', response: { ...response, id: responseId, providerData: rest } } as Done;
}

export function guardedStream(guarded: Guarded, caller: ModelRequest): AsyncIterable<StreamEvent> {
  const { guard, model } = guarded;
  return relay<StreamEvent>(caller.signal, async (send, signal) => {
    const request = { ...caller, signal };
    const reader = new DraftReader();
    const sent: StreamEvent[] = [];
    const release = (piece: Piece): void => {
      for (const event of eventsOf<StreamEvent>([piece])) {
        sent.push(event);
        send(event);
      }
    };

    async function makeDraft(call: Call): Promise<ModelResponse> {
      const pieces = call.stream && new EventPieces(call.stream, KINDS);
      const draft = await reader.read(model, request, pieces?.add ?? send);
      pieces?.flush();
      return draft;
    }

    const gate = guard.settings.mode === 'enforce' ? release : undefined;
    const { reply, draft, winner, response } = await guardedCall(guarded, request, makeDraft, gate);
    const done = doneOf(response);
    if (winner === draft) {
      const [own, ...after] = reader.ending;
      for (const event of [...eventsOf<StreamEvent>(reply.held), { ...own, ...done }, ...after]) send(event);
      return;
    }

    const text = reply.fallback && request.outputType !== 'text' ? '' : reply.text;
    const delta = text.slice(reply.released?.length);
    const itemId =
      sent.findLast((event) => event.type === 'output_text_delta')?.itemId ??
      response.output.find((item) => 'role' in item)?.id;
    if (sent.length === 0) send({ type: 'response_started' });
    if (delta) send({ type: 'output_text_delta', delta, itemId });
    rawDelta(reader.lastRaw, text.slice(sent.map(rawTextOf).join('').length), itemId).forEach(send);
    send(done);
  });
}
