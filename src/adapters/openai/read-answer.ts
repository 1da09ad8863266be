import { createParser } from 'eventsource-parser';
import { isJson, type Json } from '../shared/fields.ts';
import type { Api, Emit, Reading, StreamReader } from './api.ts';
import { BrokenReply, NoReply } from './failures.ts';
import { parseJson } from './json.ts';
import { relay } from './relay.ts';
import { bytesOf, decode, unreachable } from './upstream.ts';

export interface Answer<Body> extends Reading<Body> {
  /** The body as it came, if it came whole. */
  readonly bytes?: Uint8Array;
}

type Texts = AsyncIterable<string> | Iterable<string>;

async function* textsOf({ body }: Response): AsyncIterable<string> {
  try {
    if (body) yield* body.pipeThrough(new TextDecoderStream());
  } catch (error) {
    unreachable(error);
  }
}

async function readEvents<Body>(texts: Texts, reader: StreamReader<Body>): Promise<Reading<Body>> {
  let isDone = false;
  const parser = createParser({
    onEvent({ data }) {
      isDone ||= data.startsWith('[DONE]');
      if (isDone || data.trim() === '') return;
      const event = parseJson(data);
      if (!isJson(event)) throw new BrokenReply('has an event that is not JSON');
      if (event.error) throw new BrokenReply('ended in an error', event.error);
      reader.read(event);
    },
  });
  for await (const text of texts) parser.feed(text);
  // Some servers leave out the blank line after their last event.
  parser.feed('\n\n');
  return reader.end();
}

/** Reads an answer that was asked for whole, also from a provider that streamed it. */
export async function readWhole<Body extends Json>(
  response: Response,
  api: Api<Body>,
): Promise<Answer<Body>> {
  const bytes = await bytesOf(response);
  const text = decode(bytes);
  const reading = api.readingOf(parseJson(text));
  if (reading) return { ...reading, bytes };
  if (!/^data:/m.test(text)) throw new NoReply(relay(response, { body: response.body && bytes }));
  return readEvents(
    [text],
    api.streamReader(() => undefined),
  );
}

/** Reads an answer that was asked for as a stream, also from a provider that sent it whole. */
export async function readStream<Body extends Json>(
  response: Response,
  api: Api<Body>,
  emit: Emit,
): Promise<Answer<Body>> {
  const reader = api.streamReader(emit);
  if (!response.headers.get('content-type')?.includes('json')) return readEvents(textsOf(response), reader);
  const text = decode(await bytesOf(response));
  const body = parseJson(text);
  if (!isJson(body)) return readEvents([text], reader);
  const reading = api.readingOf(body);
  if (!reading) throw new BrokenReply('could not be read', body.error);
  for (const event of api.eventsOf(reading.body)) reader.read(event);
  return reader.end();
}
