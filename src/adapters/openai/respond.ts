import type { Json } from '../shared/fields.ts';
import { EventStream } from './event-stream.ts';
import { type Exchange, runTurns } from './exchange.ts';
import { describeFailure } from './failures.ts';
import { readStream, readWhole } from './read-answer.ts';
import { relay } from './relay.ts';

export async function respondWhole<Body extends Json>(exchange: Exchange<Body>): Promise<Response> {
  const { api } = exchange;
  const result = await runTurns(exchange, { read: (response) => readWhole(response, api) });
  const { draft, outcomes, usage, verdict } = result;
  const isUnchanged = !usage && outcomes.every(({ draftWon }) => draftWon);
  const body = (isUnchanged && draft.bytes) || JSON.stringify(await api.finalBody(result));
  return relay(draft.response, { body, type: 'application/json', verdict });
}

/** Resolves once the provider has accepted the request. A failure after that is the stream's last event. */
export function respondStreaming<Body extends Json>(exchange: Exchange<Body>): Promise<Response> {
  const { api } = exchange;
  const cancelled = new AbortController();
  const signal = AbortSignal.any([cancelled.signal, exchange.signal ?? []].flat());
  let stream: EventStream | undefined;

  async function run(onOpen: (response: Response) => void): Promise<void> {
    const result = await runTurns(
      { ...exchange, signal },
      {
        read(response, emit) {
          stream = new EventStream((reason) => cancelled.abort(reason));
          onOpen(relay(response, { body: stream.body, type: 'text/event-stream' }));
          return readStream(response, api, emit);
        },
        send: (event) => stream?.send(event),
      },
    );
    const { verdict } = result;
    const events = await api.finalEvents(result);
    for (const [index, event] of events.entries())
      stream?.send(verdict && index === events.length - 1 ? { ...event, phaselock: { verdict } } : event);
    stream?.close(api.trailer);
  }

  return new Promise((resolve, reject) => {
    run(resolve).catch((failure) => {
      if (!stream) return reject(failure);
      if (signal.aborted) return stream.abort(signal.reason);
      stream.send(api.errorEvent(describeFailure(failure).error));
      stream.close();
    });
  });
}
