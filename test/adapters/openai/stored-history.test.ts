import type OpenAI from 'openai';
import { describe, expect, it, vi } from 'vitest';
import { guardFetch } from '../../../src/adapters/openai/index.ts';
import { MODEL } from '../../conformance/driver.ts';
import { BY_RULE, FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { type Json, pause, type Received, type Step } from '../../support/upstream.ts';
import { listOf } from '../../support/upstream-script.ts';
import { ASKED, clientOf, gather, json, message, scene } from './scene.ts';

const FIRST = {
  model: MODEL,
  input: [
    { role: 'system' as const, content: SYSTEM },
    { role: 'user' as const, content: ASKED },
  ],
};
const NEXT = { model: MODEL, input: 'Thanks.' };

function wordsOf(items: Json[]): unknown[] {
  return items.map(({ content }) => (typeof content === 'string' ? content : listOf(content)[0]?.text));
}

/** A provider that stores responses and one conversation. `seen` is what the model was given last. */
async function provider(answer: (request: Received) => string | Promise<string>) {
  const responses = new Map<unknown, { previous: unknown; input: Json[]; output: Json[] }>();
  const state = { conversation: [] as Json[], seen: [] as unknown[] };
  let ids = 0;
  const stored = (items: Json[]): Json[] => items.map((item) => ({ ...item, id: `item_${++ids}` }));
  const chain = (id: unknown): Json[] => {
    const response = responses.get(id);
    return response ? [...chain(response.previous), ...response.input, ...response.output] : [];
  };

  /** Newest first and one item a page, so that every list takes several calls. */
  function page(items: Json[], { searchParams }: URL): Step {
    const rest = items.toReversed();
    rest.splice(0, rest.findIndex(({ id }) => id === searchParams.get('after')) + 1);
    return json({ data: rest.slice(0, 1), has_more: rest.length > 1 });
  }

  function resource({ method, path, raw }: Received): Step {
    const url = new URL(path, 'http://provider');
    const [, , kind, id, part, item] = url.pathname.split('/');
    const response = responses.get(id);
    if (kind === 'responses' && !response) return json({}, 404);
    if (response && part) return page([...chain(response.previous), ...response.input], url);
    if (response) return json({ previous_response_id: response.previous, output: response.output });
    if (method === 'GET') return page(state.conversation, url);
    if (method === 'POST') state.conversation.push(...stored(JSON.parse(raw).items));
    else state.conversation = state.conversation.filter(({ id }) => id !== item);
    return json({});
  }

  async function script(request: Received): Promise<Step> {
    const { api, body, index } = request;
    if (api === 'other') return resource(request);
    const previous = body.previous_response_id;
    if (previous && !responses.has(previous)) return json({ error: { message: 'No such response.' } }, 400);
    const input = stored(
      typeof body.input === 'string' ? [{ role: 'user', content: body.input }] : listOf(body.input),
    );
    state.seen = wordsOf([...(body.conversation ? state.conversation : chain(previous)), ...input]);
    const text = await answer(request);
    const output = [message(text, `msg_${index}`)];
    if (body.store !== false) responses.set(`resp_${index}`, { previous, input, output });
    if (body.conversation) state.conversation.push(...input, ...output);
    return text;
  }
  return Object.assign(state, await scene(script, { judge: false }), { responses });
}

/** Answers the first question with `draft`, its repairs with `repair`, and thanks rightly. */
function answering(draft: string, repair: string) {
  return ({ purpose, raw }: Received): string =>
    raw.includes('Thanks.') ? OPENING : purpose === 'repair' ? repair : draft;
}

function ask(client: OpenAI, stream: boolean, body: Omit<OpenAI.Responses.ResponseCreateParams, 'stream'>) {
  return stream ? client.responses.stream(body).finalResponse() : client.responses.create(body);
}

const ENDINGS = [
  ['a winner', false, WRONG, RIGHT, RIGHT],
  ['the fallback', false, WRONG, WRONG, FALLBACK],
  ['a streamed fallback', true, WRONG, WRONG, FALLBACK],
  ['a continued stream', true, `${OPENING} ${WRONG}`, RIGHT, `${OPENING} ${RIGHT}`],
  ['a stream that ends in the fallback', true, `${OPENING} ${WRONG}`, WRONG, `${OPENING} ${FALLBACK}`],
] as const;

describe.for(ENDINGS)('after %s', ([, stream, draft, repair, text]) => {
  it('the chain holds what the user read, here and on another replica', async () => {
    const api = await provider(answering(draft, repair));
    const hello = await api.client.responses.create(NEXT);
    const { id, output_text } = await ask(api.client, stream, { ...FIRST, previous_response_id: hello.id });
    expect(output_text).toBe(text);
    for (const client of [api.client, clientOf(api.upstream.url, guardFetch({ ...BY_RULE, judge: false }))]) {
      const next = await client.responses.create({ ...NEXT, previous_response_id: id });
      const history = ['Thanks.', OPENING, SYSTEM, ASKED, text, 'Thanks.'];
      expect(api.seen).toEqual(history);
      await client.responses.create({ ...NEXT, previous_response_id: next.id });
      expect(api.seen).toEqual([...history, OPENING, 'Thanks.']);
    }
  });

  it('the conversation holds what the user read', async () => {
    const api = await provider(answering(draft, repair));
    await api.client.responses.create({ model: MODEL, input: 'Hello.', conversation: 'conv_1' });
    const before = wordsOf(api.conversation);
    await ask(api.client, stream, { ...FIRST, conversation: 'conv_1' });
    expect(api.seen).toEqual([...before, SYSTEM, ASKED]);
    expect(wordsOf(api.conversation)).toEqual([...before, SYSTEM, ASKED, text]);
  });

  it('its output can be sent back as input', async () => {
    const api = await provider(answering(draft, repair));
    const { output } = await ask(api.client, stream, FIRST);
    await api.post('/responses', { model: MODEL, input: [...output, { role: 'user', content: 'Thanks.' }] });
    expect(api.seen).toEqual([text, 'Thanks.']);
    expect(api.upstream.requests.at(-1)?.raw).not.toMatch(/msg_0|phaselock/);
  });
});

it('the id with which a continued stream began leads to what the user read', async () => {
  const api = await provider(answering(`${OPENING} ${WRONG}`, RIGHT));
  const [created] = await gather(api.client.responses.create({ ...FIRST, stream: true }));
  expect(created).toMatchObject({ response: { id: 'resp_0' } });
  await api.client.responses.create({ ...NEXT, previous_response_id: 'resp_0' });
  expect(api.seen).toEqual([SYSTEM, ASKED, `${OPENING} ${RIGHT}`, 'Thanks.']);
});

it('a minted id holds no text, and gives another key nothing that the provider would not', async () => {
  const api = await provider(answering(WRONG, WRONG));
  const { id } = await api.client.responses.create(FIRST);
  expect(Buffer.from(id.replace('resp_phaselock1_', ''), 'base64url').toString()).toBe('["resp_0",2,0,null]');
  api.responses.clear();
  const other = api.client.withOptions({ apiKey: 'sk-other' });
  await expect(other.responses.create({ ...NEXT, previous_response_id: id })).rejects.toMatchObject({
    status: 424,
  });
});

it('a rejected draft leaves the conversation also when the caller has left', async () => {
  const leaving = new AbortController();
  const api = await provider(async ({ purpose }) => {
    if (purpose !== 'repair') return WRONG;
    leaving.abort();
    return pause().until.then(() => RIGHT);
  });
  await expect(
    api.client.responses.create({ ...FIRST, conversation: 'conv_1' }, { signal: leaving.signal }),
  ).rejects.toThrow();
  await vi.waitFor(() => expect(wordsOf(api.conversation)).toEqual([SYSTEM, ASKED]));
});

it('a provider with no items API still gets no rejected draft to the user', async () => {
  const { client } = await scene([WRONG], { judge: false });
  expect((await client.responses.create({ ...FIRST, conversation: 'conv_1' })).output_text).toBe(FALLBACK);
});
