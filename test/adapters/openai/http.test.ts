import { gzipSync } from 'node:zlib';
import OpenAI, { AzureOpenAI } from 'openai';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { EventStream } from '../../../src/adapters/openai/event-stream.ts';
import { guardFetch } from '../../../src/adapters/openai/index.ts';
import { KEY, MODEL } from '../../conformance/driver.ts';
import { CAVES, FALLBACK, OPENING, RIGHT, WRONG } from '../../conformance/fixtures.ts';
import { pause } from '../../support/upstream.ts';
import { CHAT, chunk, completion, events, gather, json, message, RESPONSE, scene } from './scene.ts';

const VERDICT = 'x-phaselock-verdict';
const JSON_TYPE = { 'content-type': 'application/json' };

describe('requests', () => {
  it.for([
    ['/chat/completions', CHAT, completion({ content: RIGHT })],
    ['/responses', RESPONSE, { id: 'resp_raw', output: [message(RIGHT)] }],
  ] as const)('to %s, and a passing reply, keep every byte', async ([path, request, reply]) => {
    // Spacing, an escape and a number that would not survive being parsed and written again.
    const odd = (body: unknown): string =>
      `{ "vendor" : [12345678901234567890, "\\u00e9"],\n${JSON.stringify(body).slice(1)}\n`;
    const { post, upstream } = await scene([{ status: 200, body: odd(reply) }]);
    const response = await post(path, odd(request));
    expect(await response.text()).toBe(odd(reply));
    expect(response.headers.get(VERDICT)).toBe('pass');
    expect(response.headers.get('x-request-id')).toBe('req_0');
    expect(upstream.requests.map(({ raw }) => raw)).toEqual([odd(request)]);
  });

  it('may be Request objects, bytes or streams', async () => {
    const { fetch, upstream } = await scene(CAVES);
    const url = new URL(`${upstream.url}/chat/completions?tenant=7`);
    const bytes = new TextEncoder().encode(JSON.stringify(CHAT));
    const headers = { ...JSON_TYPE, 'content-length': String(bytes.length), 'idempotency-key': 'once' };
    const init = { method: 'post', headers, body: bytes };
    for (const send of [
      () => fetch(new Request(url, init)),
      () => fetch(url, init),
      () => fetch(url.href, { ...init, body: new Blob([bytes]).stream(), duplex: 'half' }),
    ]) {
      upstream.play(CAVES);
      expect(await (await send()).text()).toContain(RIGHT);
      expect(upstream.requests.map(({ path, headers }) => [path, headers['idempotency-key']])).toEqual([
        ['/v1/chat/completions?tenant=7', 'once'],
        ['/v1/chat/completions?tenant=7', undefined],
        ['/v1/chat/completions?tenant=7', undefined],
      ]);
    }
  });

  it("may have Azure's paths", async () => {
    const { upstream, fetch } = await scene(({ index }) =>
      json(completion({ content: index ? RIGHT : WRONG })),
    );
    const endpoint = new URL(upstream.url).origin;
    const client = new AzureOpenAI({ endpoint, apiKey: KEY, apiVersion: '2024-10-21', fetch });
    expect((await client.chat.completions.create(CHAT)).choices[0]?.message.content).toBe(RIGHT);
    expect(upstream.requests.at(-1)).toMatchObject({
      path: `/openai/deployments/${MODEL}/chat/completions?api-version=2024-10-21`,
      headers: { 'api-key': KEY },
    });
  });

  it.for(['/chat/completions/', '//chat//completions', '/Chat/%63ompletions'])(
    'spelled %s are guarded too',
    async (path) => {
      const { post } = await scene([json(completion({ content: WRONG }))]);
      expect(await (await post(path, CHAT)).text()).toContain(FALLBACK);
    },
  );

  it('go through the given fetch, whose own error the caller gets', async () => {
    const failure = new TypeError('fetch failed');
    const { post } = await scene([], { fetch: () => Promise.reject(failure) });
    await expect(post('/chat/completions', CHAT)).rejects.toBe(failure);
    await expect(post('/responses', { ...RESPONSE, stream: true })).rejects.toBe(failure);
  });

  it('past maxTurns get 503, and make no call', async () => {
    const { until, resume } = pause();
    const { client, upstream } = await scene([{ text: [until, RIGHT] }], { maxTurns: 1 });
    const first = client.chat.completions.create(CHAT).then();
    await vi.waitUntil(() => upstream.requests.length);
    await expect(client.responses.create({ ...RESPONSE, stream: true })).rejects.toMatchObject({
      status: 503,
    });
    resume();
    await first;
    expect(upstream.requests).toHaveLength(1);
  });

  it('are closed upstream when the reader cancels the stream', async () => {
    const { post, upstream } = await scene([{ text: [OPENING, pause().until] }]);
    await (await post('/chat/completions', { ...CHAT, stream: true })).body?.cancel();
    expect(await upstream.requests[0]?.closed).toBe('abandoned');
  });

  it('are never made with bad options', () => {
    expect(() => guardFetch({ candidates: 0 })).toThrow(/candidates/);
  });
});

describe('what cannot be checked', () => {
  const UNCHECKED = [
    ['/completions', { model: MODEL, prompt: 'Returns' }],
    ['/threads/t/runs', {}],
    ['/responses', { ...RESPONSE, background: true }],
    ['/azure/chat/completions', '{"messages": ['],
    ['/azure/chat/completions', { messages: [{ role: 'narrator' }] }],
    ['/azure/responses', { input: 7 }],
  ] as const;

  it.for(UNCHECKED)('at %s is marked', async ([path, body]) => {
    const { post } = await scene([{ status: 200, body: WRONG }]);
    const response = await post(path, body);
    expect([await response.text(), response.headers.get(VERDICT)]).toEqual([WRONG, 'unchecked']);
  });

  it.for(UNCHECKED)('at %s is refused when failing closed', async ([path, body]) => {
    const { post, upstream } = await scene([WRONG], { onUnchecked: 'withhold' });
    const response = await post(path, body);
    expect([response.status, upstream.requests.length]).toEqual([400, 0]);
    expect(await response.text()).toContain('onUnchecked');
  });

  it('does not include routes that make no text', async () => {
    const { client, post } = await scene([json({ data: [] })], { onUnchecked: 'withhold' });
    const { response } = await client.models.list().withResponse();
    expect(response.headers.get(VERDICT)).toBe('unchecked');
    for (const path of ['/embeddings', '/threads/t/messages'])
      expect((await post(path, {})).status).toBe(200);
  });

  it('is never refused in observe mode', async () => {
    const { post } = await scene([json({})], { onUnchecked: 'withhold', mode: 'observe' });
    const response = await post('/completions', {});
    expect([response.status, response.headers.get(VERDICT)]).toEqual([200, null]);
  });

  it('in a 200 that is no reply is marked, withheld, or an error of the stream', async () => {
    const script = [{ status: 200, headers: { [VERDICT]: 'pass' }, body: JSON.stringify({ text: WRONG }) }];
    const open = await scene(script);
    expect((await open.post('/chat/completions', CHAT)).headers.get(VERDICT)).toBe('unchecked');
    const streamed = gather(open.client.chat.completions.create({ ...CHAT, stream: true }));
    await expect(streamed).rejects.toThrow(/could not be read/);

    const closed = await scene(script, { onUnchecked: 'withhold' });
    const retrying = closed.client.withOptions({ maxRetries: 2 });
    await expect(retrying.responses.create(RESPONSE)).rejects.toMatchObject({ status: 424 });
    expect(closed.upstream.requests).toHaveLength(1);
  });
});

describe("the provider's answers", () => {
  it.for([false, true])('keep status, body and headers on an error (stream: %s)', async (stream) => {
    const headers = { 'retry-after': '7', 'content-encoding': 'gzip', 'content-type': 'text/html' };
    const { post } = await scene([{ status: 429, headers, body: gzipSync('<p>Slow down</p>') }]);
    const response = await post('/chat/completions', { ...CHAT, stream });
    expect([response.status, await response.text()]).toEqual([429, '<p>Slow down</p>']);
    expect(Object.keys(headers).map((name) => response.headers.get(name))).toEqual(['7', null, 'text/html']);
  });

  it('lose the headers that described other bytes', async () => {
    const body = gzipSync(JSON.stringify(completion({ content: WRONG })));
    const headers = { 'content-encoding': 'gzip', 'content-length': String(body.length) };
    const { post } = await scene([{ status: 200, headers, body }]);
    const response = await post('/chat/completions', CHAT);
    expect(Object.keys(headers).map((name) => response.headers.get(name))).toEqual([null, null]);
    expect(await response.text()).toContain(FALLBACK);
  });

  /** A provider that streams always, or never. */
  const stubborn =
    (stream: boolean): typeof fetch =>
    (url, init) => {
      const { stream_options: _, ...body } = JSON.parse(String(init?.body));
      return fetch(url, { ...init, body: JSON.stringify({ ...body, stream }) });
    };

  it.for([RIGHT, WRONG])('are checked when streamed unasked: %s', async (draft) => {
    const toolCalls = [{ id: 'call_1', name: 'note', arguments: '{"a":1}' }];
    const answers = [draft, RIGHT].map((text) => ({ text, toolCalls, reasoning: 'It is thirty.' }));
    const { client, upstream } = await scene(answers, { fetch: stubborn(true) });
    expect((await client.chat.completions.create(CHAT)).choices[0]).toMatchObject({
      finish_reason: 'tool_calls',
      message: {
        content: RIGHT,
        reasoning_content: 'It is thirty.',
        tool_calls: [{ id: 'call_1', function: { name: 'note', arguments: '{"a":1}' } }],
      },
    });
    upstream.play(answers);
    expect((await client.responses.create(RESPONSE)).output_text).toBe(RIGHT);
  });

  it.for([RIGHT, WRONG])('are checked when whole though a stream was asked for: %s', async (draft) => {
    const script = [`${OPENING} ${draft}`, RIGHT];
    const { client, upstream } = await scene(script, { fetch: stubborn(false) });
    expect(await client.chat.completions.stream(CHAT).finalContent()).toBe(`${OPENING} ${RIGHT}`);
    upstream.play(script);
    expect((await client.responses.stream(RESPONSE).finalResponse()).output_text).toBe(`${OPENING} ${RIGHT}`);
  });

  const begun = chunk({ role: 'assistant', content: 'Returns are accepted within 90' });
  const failed = { status: 'failed', error: { message: 'It melted.' }, output: [message(WRONG)] };
  it.for([
    ['/chat/completions', events(begun, { error: { message: 'It melted.' } }), 'It melted.'],
    ['/chat/completions', events(begun, '[DONE]'), 'ended before it was finished'],
    ['/chat/completions', events(begun, 'within 90 days', chunk({}, 'stop')), 'not JSON'],
    [
      '/chat/completions',
      { status: 200, headers: { 'content-type': 'text/html' }, body: WRONG },
      'ended before',
    ],
    ['/responses', events({ type: 'error', code: 'server_error', message: 'It melted.' }), 'It melted.'],
    ['/responses', events({ type: 'response.failed', response: failed }), 'It melted.'],
  ] as const)('make the client throw when a stream of %s breaks (%#)', async ([path, step, words]) => {
    const { client, post } = await scene([step]);
    const body = { ...(path === '/responses' ? RESPONSE : CHAT), stream: true };
    const reading = gather(client.post<AsyncIterable<unknown>>(path, { body, stream: true }));
    await expect(reading).rejects.toThrow(words);
    await expect(reading).rejects.toBeInstanceOf(OpenAI.APIError);
    expect(await (await post(path, body)).text()).not.toMatch(/within 90|\[DONE\]/);
  });
});

it('a stream that is held sends comments, and leaves no timer behind', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const stream = new EventStream(() => undefined);
  vi.advanceTimersToNextTimer();
  stream.close('[DONE]');
  expect(await new Response(stream.body).text()).toBe(': keep-alive\n\ndata: [DONE]\n\n');
  expect(vi.getTimerCount()).toBe(0);
});
