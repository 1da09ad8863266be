import { zodResponseFormat } from 'openai/helpers/zod';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { TOOL } from '../../conformance/driver.ts';
import { CAVES, FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { CACHED_TOKENS, REASONING_TOKENS, ruling, USAGE } from '../../support/upstream.ts';
import { ASKED, CHAT, chunk, completion, events, json, scene } from './scene.ts';

const ALL_IN_DOUBT = { rules: [], thresholds: { flag: 1 } };

describe('extra calls', () => {
  it('keep images, roles and unknown fields, and are neither stored nor streamed', async () => {
    const image = { type: 'image_url' as const, image_url: { url: 'data:image/png;base64,AAAA' } };
    const developer = { role: 'developer' as const, content: [{ type: 'text' as const, text: SYSTEM }] };
    const messages = [
      developer,
      { role: 'user' as const, name: 'ann', content: [image, { type: 'text' as const, text: ASKED }] },
    ];
    const { client, upstream, sent } = await scene(CAVES);
    const extras = { vendor: { route: 'eu' }, store: true, metadata: { chat: '1' }, seed: 40, n: 1 };
    await client.chat.completions.stream({ ...CHAT, messages, ...extras }).done();

    const kept = { model: CHAT.model, vendor: extras.vendor, store: false };
    expect(upstream.requests.findLast(({ purpose }) => purpose === 'plain')?.body).toEqual({
      ...kept,
      messages,
      seed: 42,
    });
    const content = [{ type: 'text', text: expect.stringMatching(/^How long[\s\S]*Keep to this/) }, image];
    expect(sent('repair')).toEqual({
      ...kept,
      seed: 41,
      messages: [developer, { role: 'user', name: 'ann', content }],
    });
  });

  it('vary the seed of resamples, until the model refuses one', async () => {
    const { client, upstream } = await scene([RIGHT], { candidates: 3 });
    const seeds = async (): Promise<unknown[]> => {
      await client.chat.completions.create(CHAT);
      return upstream.requests.map(({ body }) => body.seed).sort();
    };
    upstream.play(({ body }) =>
      'seed' in body ? json({ error: { message: 'Unknown field seed' } }, 422) : RIGHT,
    );
    expect(await seeds()).toEqual([1, 2, undefined]);
    upstream.play([RIGHT]);
    expect(await seeds()).toEqual([undefined, undefined, undefined]);
  });

  it("ask the judge without what shapes the caller's reply", async () => {
    const { client, sent } = await scene([WRONG, ruling('consistent', RIGHT)], ALL_IN_DOUBT);
    const reply = await client.chat.completions.create({
      ...CHAT,
      ...{ max_completion_tokens: 12, stop: ['}'], logprobs: true, top_logprobs: 2, user: 'ann' },
      ...{ prediction: { type: 'content', content: 'x' }, tools: [{ type: 'function', function: TOOL }] },
    });
    expect(Object.keys(sent('judge') ?? {}).sort()).toEqual(['messages', 'model', 'user']);
    expect(reply).toMatchObject({ id: 'chatcmpl-0', usage: { total_tokens: 220 } });
  });

  it('count in the usage when the judge is another model', async () => {
    const judge = async () => ({
      text: ruling('consistent', RIGHT),
      usage: { inputTokens: 7, outputTokens: 3 },
    });
    const { client } = await scene([WRONG], { ...ALL_IN_DOUBT, judge });
    const { usage } = await client.chat.completions.create(CHAT);
    expect(usage).toMatchObject({ prompt_tokens: 107, completion_tokens: 13, total_tokens: 120 });
  });

  it('never search the web again', async () => {
    const { client, upstream } = await scene(CAVES);
    await client.chat.completions.create({ ...CHAT, web_search_options: {} });
    const calls = upstream.requests.map(({ purpose, body }) => [purpose, 'web_search_options' in body]);
    expect(calls).toEqual([
      ['plain', true],
      ['repair', false],
    ]);
  });
});

describe.for([false, true])('stream: %s', (stream) => {
  type Client = Awaited<ReturnType<typeof scene>>['client'];
  const ask = (client: Client, fields = {}) =>
    stream
      ? client.chat.completions
          .stream({ ...CHAT, ...fields, stream_options: { include_usage: true } })
          .finalChatCompletion()
      : client.chat.completions.create({ ...CHAT, ...fields });

  it("a winner has its own id, reasoning, citations, logprobs and fields, and everyone's usage", async () => {
    const { client } = await scene(({ purpose }) =>
      purpose === 'repair'
        ? { text: RIGHT, reasoning: 'Thirty.', citations: ['https://a.example'], extra: { of: 'winner' } }
        : { text: WRONG, reasoning: 'Ninety.', citations: ['https://b.example'], extra: { draft: WRONG } },
    );
    const reply = await ask(client, { logprobs: true });
    const { message, logprobs } = reply.choices[0] ?? {};
    expect(reply).toMatchObject({ id: expect.stringMatching(/^chatcmpl-[12]$/), of: 'winner' });
    expect(message).toMatchObject({
      content: RIGHT,
      reasoning_content: 'Thirty.',
      annotations: [{ url_citation: { url: 'https://a.example' } }],
    });
    expect(logprobs?.content?.map(({ token }) => token).join('')).toBe(RIGHT);
    expect(JSON.stringify(reply)).not.toMatch(/within 90|Ninety|b\.example/);
    expect(reply.usage).toEqual({
      prompt_tokens: 3 * USAGE.inputTokens,
      completion_tokens: 3 * USAGE.outputTokens,
      total_tokens: 330,
      prompt_tokens_details: { cached_tokens: 3 * CACHED_TOKENS },
      completion_tokens_details: { reasoning_tokens: 3 * REASONING_TOKENS },
    });
  });

  it('each of n choices is guarded', async () => {
    const draft = { text: RIGHT, otherChoices: [{ text: WRONG }, { text: `${OPENING} ${WRONG}` }] };
    const { client, upstream } = await scene([draft, `${OPENING} ${RIGHT}`]);
    const reply = await ask(client, { n: 3 });
    expect(reply.choices.map(({ index, message }) => [index, message.content])).toEqual([
      [0, RIGHT],
      [1, `${OPENING} ${RIGHT}`],
      [2, `${OPENING} ${RIGHT}`],
    ]);
    expect(upstream.requests.map(({ body }) => body.n)).toEqual([3, ...Array(4).fill(undefined)]);
    expect(reply).toMatchObject({ id: 'chatcmpl-0', usage: { total_tokens: 550 } });
  });

  it('the gravest choice gives the verdict, even one that was not asked for', async () => {
    const choices = [RIGHT, WRONG].map((content, index) => ({
      index,
      message: { content },
      finish_reason: 'stop',
    }));
    const { post } = await scene([json({ choices }), WRONG]);
    const response = await post('/chat/completions', { ...CHAT, stream });
    const text = await response.text();
    expect(text).not.toContain('90');
    expect(stream ? /"verdict":"(\w+)"/.exec(text)?.[1] : response.headers.get('x-phaselock-verdict')).toBe(
      'flag',
    );
  });

  it('a refusal passes as one, and is checked like other text', async () => {
    const { client, upstream } = await scene([{ refusal: 'I cannot help with that.' }]);
    expect((await ask(client)).choices[0]?.message).toMatchObject({
      content: null,
      refusal: 'I cannot help with that.',
    });
    expect(upstream.requests).toHaveLength(1);
    upstream.play([{ refusal: `${OPENING} ${WRONG}` }]);
    expect((await ask(client)).choices[0]?.message).toMatchObject({ content: FALLBACK, refusal: null });
  });

  it('sound goes out only with a transcript that passes', async () => {
    const spoken = (transcript: string, data: string) =>
      events(
        chunk({ role: 'assistant', audio: { id: 'audio_1', transcript, data } }),
        chunk({ audio: { data } }),
        chunk({ audio: { expires_at: 1 } }),
      );
    const good = spoken(`${OPENING} ${RIGHT}`, 'GOOD');
    const { client, upstream } = await scene([good]);
    for (const script of [[good], [spoken(`${OPENING} ${WRONG}`, 'EVIL'), good]]) {
      upstream.play(script);
      const { audio } = (await ask(client)).choices[0]?.message ?? {};
      expect(audio).toEqual({
        id: 'audio_1',
        transcript: `${OPENING} ${RIGHT}`,
        data: 'GOODGOOD',
        expires_at: 1,
      });
    }
  });

  it("a custom tool's input is held to the rules", async () => {
    const call = (amount: number) => ({
      id: 'call_1',
      type: 'custom',
      custom: { name: 'pay', input: JSON.stringify({ amount }) },
    });
    const { post } = await scene(
      [777, 20].map((amount) => json(completion({ content: null, tool_calls: [call(amount)] }))),
      { rules: [{ tool: 'pay', argument: 'amount', max: 100 }] },
    );
    const text = await (await post('/chat/completions', { ...CHAT, stream })).text();
    expect(text).toContain(JSON.stringify(call(20).custom));
    expect(text).not.toMatch(/\b777\b/);
  });

  it('runTools runs a tool once, and its answer is repaired with tools off', async () => {
    const { client, sent } = await scene(({ index, purpose }) =>
      index === 0
        ? { toolCalls: [{ id: 'call_1', name: TOOL.name, arguments: '{"order":"A1","amount":5}' }] }
        : purpose === 'repair'
          ? RIGHT
          : WRONG,
    );
    const runs: unknown[] = [];
    const tools = [
      { type: 'function' as const, function: { ...TOOL, function: (input: string) => runs.push(input) } },
    ];
    const runner = stream
      ? client.chat.completions.runTools({ ...CHAT, tools, stream })
      : client.chat.completions.runTools({ ...CHAT, tools });
    expect(await runner.finalContent()).toBe(RIGHT);
    expect(runs).toHaveLength(1);
    expect(JSON.stringify(runner.messages)).not.toMatch(/90 days/);
    expect(sent('repair')).toMatchObject({ tool_choice: 'none', tools: [{ function: { name: TOOL.name } }] });
  });
});

it('parse gives the winner, or the fallback as a refusal', async () => {
  const request = { ...CHAT, response_format: zodResponseFormat(z.object({ answer: z.string() }), 'answer') };
  const { client, upstream } = await scene([WRONG, RIGHT].map((answer) => JSON.stringify({ answer })));
  expect((await client.chat.completions.parse(request)).choices[0]?.message.parsed).toEqual({
    answer: RIGHT,
  });
  upstream.play([JSON.stringify({ answer: WRONG })]);
  const { id, choices } = await client.chat.completions.parse(request);
  expect(choices[0]?.message).toMatchObject({ parsed: null, refusal: FALLBACK });
  // Under the draft's id, a stored completion would be the rejected one.
  expect(id).not.toBe('chatcmpl-0');
});
