import OpenAI from 'openai';
import { expect, onTestFinished } from 'vitest';
import { type GuardFetchOptions, guardFetch } from '../../../src/adapters/openai/index.ts';
import { KEY, MODEL, TOOL } from '../../conformance/driver.ts';
import { BY_RULE, SYSTEM } from '../../conformance/fixtures.ts';
import { type Json, type Script, type Step, startUpstream } from '../../support/upstream.ts';

export const ASKED = 'How long do I have to return an order?';
export const CHAT = {
  model: MODEL,
  messages: [
    { role: 'system' as const, content: SYSTEM },
    { role: 'user' as const, content: ASKED },
  ],
};
export const RESPONSE = { model: MODEL, instructions: SYSTEM, input: ASKED };
export const FUNCTION = { type: 'function' as const, strict: false, ...TOOL };

export function clientOf(baseURL: string, fetch: ReturnType<typeof guardFetch>): OpenAI {
  return new OpenAI({ baseURL, apiKey: KEY, maxRetries: 0, fetch });
}

/** An upstream and a guarded client of it. `post` is for what the client would not send or would hide. */
export async function scene(script: Script, options: GuardFetchOptions = {}) {
  const upstream = await startUpstream(script);
  onTestFinished(async () => {
    await upstream.close();
    expect(upstream.objections).toEqual([]);
  });
  const fetch = guardFetch({ ...BY_RULE, ...options });
  const post = (path: string, body: unknown): Promise<Response> =>
    fetch(upstream.url + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${KEY}` },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  const sent = (purpose: string): Json | undefined =>
    upstream.requests.find((request) => request.purpose === purpose)?.body;
  return { upstream, fetch, post, sent, client: clientOf(upstream.url, fetch) };
}

export async function gather<Event>(stream: AsyncIterable<Event> | Promise<AsyncIterable<Event>>) {
  const events: Event[] = [];
  for await (const event of await stream) events.push(event);
  return events;
}

export function json(body: unknown, status = 200): Step {
  return { status, body: JSON.stringify(body) };
}

export function events(...data: unknown[]): Step {
  const body = data.map((one) => `data: ${typeof one === 'string' ? one : JSON.stringify(one)}\n\n`).join('');
  return { status: 200, headers: { 'content-type': 'text/event-stream' }, body };
}

export function completion(message: Json, fields: Json = {}): Json {
  const choice = { index: 0, message: { role: 'assistant', ...message }, finish_reason: 'stop' };
  return { id: 'chatcmpl-raw', object: 'chat.completion', choices: [choice], ...fields };
}

export function chunk(delta: Json, finish_reason: string | null = null): Json {
  return {
    id: 'chatcmpl-raw',
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason }],
  };
}

export function message(text: string, id = 'msg_raw'): Json {
  const content = [{ type: 'output_text', text, annotations: [] }];
  return { id, type: 'message', role: 'assistant', status: 'completed', content };
}
