import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { chatWire } from './upstream-chat.ts';
import { responsesWire } from './upstream-responses.ts';
import {
  type Answer,
  type Fault,
  firstBroken,
  type Json,
  type Raw,
  type Received,
  type Script,
  type Step,
  TEXT_SENT,
  type Wire,
} from './upstream-script.ts';

export type { Answer, Json, Received, Script, Step } from './upstream-script.ts';
export { CACHED_TOKENS, REASONING_TOKENS, USAGE } from './upstream-script.ts';

export interface Upstream {
  /** The base URL, ending in `/v1`. */
  readonly url: string;
  /** Every request so far, in order of arrival. */
  readonly requests: Received[];
  /** Why requests were refused with 400, as a real provider would refuse them. */
  readonly objections: string[];
  /** Takes a new script, and forgets the requests so far. */
  play(script: Script): void;
  close(): Promise<void>;
}

const WIRES = { chat: chatWire, responses: responsesWire };
const APIS: Record<string, keyof typeof WIRES> = {
  'POST /v1/chat/completions': 'chat',
  'POST /v1/responses': 'responses',
};

function errorOf(status: number, type: string, message: string): Raw {
  return { status, body: JSON.stringify({ error: { message, type, param: null, code: type } }) };
}

const FAULTS: Record<Fault['fault'], Raw> = {
  429: { ...errorOf(429, 'rate_limit_exceeded', 'Too many requests.'), headers: { 'retry-after': '1' } },
  500: errorOf(500, 'server_error', 'The model broke down.'),
  html: {
    status: 502,
    headers: { 'content-type': 'text/html' },
    body: '<html><body><h1>Bad gateway</h1></body></html>',
  },
};

function purposeOf(raw: string): Received['purpose'] {
  if (raw.includes("You audit an assistant's reply")) return 'judge';
  return /This is true: |Keep to this: |and it still holds: |Do not mention this note/.test(raw)
    ? 'repair'
    : 'plain';
}

function parsed(raw: string): Json {
  try {
    return { ...JSON.parse(raw) };
  } catch {
    return {};
  }
}

function objectionTo({ api, body, raw, headers }: Received): string | undefined {
  if (api === 'other') return undefined;
  return firstBroken([
    [!headers['content-type']?.startsWith('application/json'), 'the content type must be JSON'],
    [typeof body.model !== 'string', 'the body must be JSON that names a model'],
    [raw.includes('"json_object"') && !/json(?!_object")/i.test(raw), 'json_object needs the word JSON'],
    [true, WIRES[api].objection(body) ?? ''],
  ]);
}

function sendRaw({ status, headers, body }: Raw, response: ServerResponse): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(body);
}

function cutOff({ cut }: Answer, start: string, response: ServerResponse): void {
  if (cut === 'clean') response.end();
  else response.write(Buffer.from(`${start}é`).subarray(0, -1), () => response.destroy());
}

async function sendAnswer(answer: Answer, wire: Wire, request: Received, response: ServerResponse) {
  if (!request.body.stream) {
    const body = JSON.stringify(await wire.whole(answer, request));
    if (!answer.cut) return sendRaw({ status: 200, body }, response);
    response.writeHead(200, { 'content-type': 'application/json' }).write(body.slice(0, -2));
    return cutOff(answer, '', response);
  }
  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' });
  for await (const event of wire.events(answer, request)) {
    if (event !== TEXT_SENT) response.write(event);
    else if (answer.cut) return cutOff(answer, 'data: {"delta":"caf', response);
  }
  response.end();
}

function send(step: Step, request: Received, response: ServerResponse): unknown {
  if (typeof step === 'string') return send({ text: step }, request, response);
  if ('fault' in step) return sendRaw(FAULTS[step.fault], response);
  if ('status' in step) return sendRaw(step, response);
  if (request.api === 'other') return sendRaw(errorOf(404, 'not_found', 'No such route.'), response);
  return sendAnswer(step, WIRES[request.api], request, response);
}

/** A scripted OpenAI-compatible server on loopback, which refuses the requests that OpenAI refuses. */
export async function startUpstream(first: Script = []): Promise<Upstream> {
  const requests: Received[] = [];
  const objections: string[] = [];
  let script = first;

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url: path = '', headers } = incoming;
    const closed = once(response, 'close').then(() => (response.writableEnded ? 'finished' : 'abandoned'));
    const raw = await readText(incoming);
    const api = APIS[`${method} ${path.split('?')[0]}`] ?? 'other';
    const body = api === 'other' ? {} : parsed(raw);
    const index = requests.length;
    const request: Received = {
      index,
      api,
      method,
      path,
      headers,
      raw,
      body,
      purpose: purposeOf(raw),
      closed,
    };
    requests.push(request);
    response.setHeader('x-request-id', `req_${index}`);

    const objection = objectionTo(request);
    if (objection) {
      objections.push(objection);
      return sendRaw(errorOf(400, 'invalid_request_error', objection), response);
    }
    const step = typeof script === 'function' ? await script(request) : (script[index] ?? script.at(-1));
    await send(step ?? errorOf(500, 'no_script', 'The script is empty.'), request, response);
  }

  const server = createServer((incoming, response) =>
    handle(incoming, response).catch((error) => {
      // A script that throws must fail its test; a client that left while sending is no fault.
      response.destroy();
      if (incoming.complete) throw error;
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    objections,
    play(next) {
      script = next;
      requests.length = 0;
      objections.length = 0;
    },
    async close() {
      const closing = once(server.close(), 'close');
      server.closeAllConnections();
      await closing;
    },
  };
}

/** Put `until` in an answer's text, or await it in a script, and the reply waits there for `resume()`. */
export function pause(): { readonly until: Promise<void>; readonly resume: () => void } {
  let resume = (): void => undefined;
  const until = new Promise<void>((resolve) => {
    resume = resolve;
  });
  return { until, resume };
}

/** A judge's answer, which rules alike on every claim. The quote must be a span of a source. */
export function ruling(verdict: 'consistent' | 'contradicted', quote: string): string {
  return JSON.stringify({ verdicts: [1, 2, 3, 4].map((claim) => ({ claim, quote, verdict })) });
}
