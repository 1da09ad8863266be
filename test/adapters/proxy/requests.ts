import { once } from 'node:events';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startProxy } from '../../../src/adapters/proxy/server.ts';
import type { GuardOptions } from '../../../src/guard/options.ts';
import { KEY, MODEL } from '../../conformance/driver.ts';
import { QUESTION, SYSTEM } from '../../conformance/fixtures.ts';
import { type Json, type Script, startUpstream, type Upstream } from '../../support/upstream.ts';

export const CHAT = { model: MODEL, messages: [{ role: 'system', content: SYSTEM }, ...QUESTION] };
export const POST = {
  method: 'POST',
  path: '/v1/chat/completions',
  headers: { 'content-type': 'application/json' },
};

export async function upstreamFor(script: Script): Promise<Upstream> {
  const upstream = await startUpstream(script);
  onTestFinished(() => upstream.close());
  return upstream;
}

export async function proxyTo(upstream: string, options: GuardOptions = {}) {
  const proxy = await startProxy({ upstream, host: '127.0.0.1', port: 0 }, options);
  onTestFinished(() => proxy.drain());
  return proxy;
}

export async function proxied(script: Script, options: GuardOptions = {}) {
  const upstream = await upstreamFor(script);
  const proxy = await proxyTo(upstream.url, options);
  return { upstream, proxy, url: proxy.url };
}

export function chat(origin: string, fields: Json = {}, headers: Record<string, string> = {}) {
  return fetch(`${origin}/v1/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${KEY}`, ...headers },
    body: JSON.stringify({ ...CHAT, ...fields }),
  });
}

export async function replyOf(response: Response): Promise<{ text: string; verdict: string | null }> {
  const { choices } = JSON.parse(await response.text());
  return { text: choices[0].message.content, verdict: response.headers.get('x-phaselock-verdict') };
}

/** Sends what `fetch` would tidy or refuse. With `unfinished`, the answer must come before the body ends. */
export async function send(origin: string, options: RequestOptions, body = '', { unfinished = false } = {}) {
  const sending = request(origin, { agent: false, ...options });
  if (unfinished) sending.write(body);
  else sending.end(body);
  const [response] = (await once(sending, 'response')) as [IncomingMessage];
  const answer = { status: response.statusCode, headers: response.headers, body: await text(response) };
  sending.on('error', () => 'The server may hang up on a body that it has refused.').destroy();
  return answer;
}
