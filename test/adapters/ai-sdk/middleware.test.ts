import { openai } from '@ai-sdk/openai';
import {
  convertToModelMessages,
  generateText,
  Output,
  readUIMessageStream,
  stepCountIs,
  streamText,
  type ToolSet,
  tool,
  type UIMessage,
} from 'ai';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { MODEL } from '../../conformance/driver.ts';
import { BY_RULE, dump, FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { CACHED_TOKENS, pause, REASONING_TOKENS, ruling, type Script } from '../../support/upstream.ts';
import {
  ASK,
  CAVES_LATE,
  caving,
  LEAK,
  ORDER,
  RIGHT_TOTAL,
  runExample,
  SEARCH,
  upstreamFor,
  WRONG_TOTAL,
  withLocalModels,
} from '../shared/scenes.ts';
import { finished, scene } from './scene.ts';

withLocalModels();
vi.stubGlobal('AI_SDK_LOG_WARNINGS', false);

const SEARCHING = { search: openai.tools.webSearch() } as ToolSet;
const reference = (id: string) => ({ type: 'item_reference', id });

describe.for([false, true])('streamed: %s', (stream) => {
  describe.for(['chat', 'responses'] as const)('%s', (api) => {
    it('leaves a passing step as it is, but for the verdict', async () => {
      const answer = {
        text: `${OPENING} ${RIGHT}`,
        reasoning: 'Think.',
        citations: ['https://shop.example/a'],
      };
      const { upstream, bare, asked } = await scene(api, [answer]);
      const settings = { ...asked, providerOptions: { openai: { logprobs: true } } };
      const plain = await finished(stream, { ...settings, model: bare });
      upstream.play([answer]);
      const { last, messages, parts } = await finished(stream, settings);

      expect(messages).toEqual(plain.messages);
      expect(last.sources).toMatchObject([{ url: 'https://shop.example/a' }]);
      expect([last.usage, last.response.body]).toEqual([plain.last.usage, plain.last.response.body]);
      const phaselock = { verdict: 'pass', outcome: 'draft', calls: 1 };
      expect(last.providerMetadata).toEqual({ ...plain.last.providerMetadata, phaselock });
      const raw = (all: unknown[]) => all.filter((part) => Object(part).type === 'raw');
      expect(raw(parts)).toEqual(raw(plain.parts));
    });

    it("gives the winner's sources and logprobs, and totals the usage details", async () => {
      const draft = { text: WRONG, reasoning: 'Say within 90.', citations: ['https://draft.example'] };
      const { asked } = await scene(
        api,
        caving(draft, { text: RIGHT, citations: ['https://winner.example'] }),
      );
      const outcome = await finished(stream, { ...asked, providerOptions: { openai: { logprobs: true } } });
      expect(outcome.last.sources).toMatchObject([{ url: 'https://winner.example' }]);
      expect(dump(outcome.last.providerMetadata?.openai?.logprobs)).toContain("' 30'");
      expect(outcome.usage).toMatchObject({
        inputTokenDetails: { cacheReadTokens: 3 * CACHED_TOKENS },
        outputTokenDetails: { reasoningTokens: 3 * REASONING_TOKENS },
      });
      expect(dump(outcome)).not.toMatch(LEAK);
      expect(dump(outcome)).not.toContain('draft.example');
    });

    it("holds a later step to the tool's result, and runs the tool once", async () => {
      const toolCalls = [{ id: 'call_1', name: 'order', arguments: '{"order":"A1"}' }];
      const script: Script = ({ index, purpose }) =>
        index === 0 ? { toolCalls } : purpose === 'repair' ? RIGHT_TOTAL : WRONG_TOTAL;
      const { asked, sent } = await scene(api, script, { judge: false });
      const execute = vi.fn(() => ORDER);
      const { steps } = await finished(stream, {
        ...asked,
        messages: [{ role: 'user', content: 'What is the total of order A1?' }],
        tools: { order: tool({ inputSchema: z.object({ order: z.string() }), execute }) },
        providerOptions: { openai: { parallelToolCalls: false } },
        stopWhen: stepCountIs(3),
      });
      expect(steps.map(({ text }) => text)).toEqual(['', RIGHT_TOTAL]);
      expect(execute).toHaveBeenCalledOnce();
      expect(sent('repair')?.body.tool_choice).toBe('none');
    });
  });

  it("keeps the repair prompt out of the stored chain, and links the caller's message to the winner", async () => {
    const { asked, sent, nextInput } = await scene('responses', caving());
    const providerOptions = { openai: { instructions: 'Be brief.' } };
    const { last, messages } = await finished(stream, { ...asked, providerOptions });
    const { body, index } = sent('repair') ?? expect.unreachable();
    expect(body.input).toEqual(sent('plain')?.body.input);
    expect(body.instructions).toMatch(/^Be brief\.\n\n.*Keep to this/);
    expect([last.response.id, last.providerMetadata?.openai?.responseId]).toEqual(
      Array(2).fill(`resp_${index}`),
    );
    expect(await nextInput(messages)).toContainEqual(reference(`msg_${index}`));
  });

  it('goes on from the response before when it sends the fallback', async () => {
    const { asked, nextInput } = await scene('responses', [WRONG], { ...BY_RULE, judge: false });
    const providerOptions = { openai: { previousResponseId: 'resp_before' } };
    const { last, messages } = await finished(stream, { ...asked, providerOptions });
    expect([last.text, last.providerMetadata?.openai?.responseId]).toEqual([FALLBACK, 'resp_before']);
    expect(last.response.id).not.toMatch(/^resp_/);
    expect(dump(await nextInput(messages))).not.toContain('item_reference');
  });

  it.for([WRONG, `${OPENING} ${WRONG}`])(
    'keeps a search that has run, and runs no other: %s',
    async (text) => {
      const items = [{ id: 'rs_search', type: 'reasoning', summary: [] }, SEARCH];
      const { asked, upstream, nextInput } = await scene(
        'responses',
        caving({ items, text, reasoning: 'Think.' }),
      );
      const { last, messages } = await finished(stream, {
        ...asked,
        tools: SEARCHING,
      });
      expect(last.text).toContain(RIGHT);
      expect(last.toolResults).toMatchObject([{ toolCallId: 'ws_1', providerExecuted: true }]);
      expect(upstream.requests.map(({ body }) => Boolean(body.tools))).toEqual([true, false]);
      const input = dump(await nextInput(messages));
      expect(input).toMatch(/rs_search.*ws_1/s);
      expect(input).not.toMatch(/rs_0|msg_0/);
    },
  );
});

it('links a message that is part draft and part winner to nothing stored', async () => {
  const { asked, sent, nextInput } = await scene('responses', CAVES_LATE);
  const outcome = await finished(true, { ...asked, providerOptions: { openai: { logprobs: true } } });
  expect(outcome.last.text).toBe(`${OPENING} ${RIGHT}`);
  expect(outcome.last.providerMetadata?.openai).toEqual({ responseId: `resp_${sent('repair')?.index}` });
  expect(dump(outcome)).not.toMatch(LEAK);
  const input = dump(await nextInput(outcome.messages));
  expect(input).toContain(`${OPENING} ${RIGHT}`);
  expect(input).not.toMatch(/item_reference|rs_0|msg_0/);
});

it('links nothing to the draft when the user stops the reply during its repair', async () => {
  const draft = { text: `${OPENING} ${WRONG}`, reasoning: 'Think.' };
  const { asked, upstream, nextInput } = await scene('responses', [draft, { text: [pause().until] }]);
  const stop = new AbortController();
  const stream = streamText({ ...asked, abortSignal: stop.signal }).toUIMessageStream();
  const stopping = vi.waitUntil(() => upstream.requests.length === 3, 120_000).then(() => stop.abort());
  const shown: UIMessage[] = [];
  for await (const message of readUIMessageStream({ stream })) shown.push(message);
  await stopping;
  const input = dump(await nextInput(await convertToModelMessages(shown.slice(-1))));
  expect(input).toContain(OPENING);
  expect(input).not.toMatch(/rs_0|msg_0/);
});

it('streams the answer that follows a search before it is complete', async () => {
  const { until, resume } = pause();
  const { asked } = await scene('responses', [
    { items: [SEARCH], text: [`${OPENING} Returns`, until, RIGHT.slice(7)] },
  ]);
  const result = streamText({ ...asked, tools: SEARCHING });
  for await (const _ of result.textStream) resume();
  expect(await result.text).toBe(`${OPENING} ${RIGHT}`);
});

it('shows no partial output of a rejected object', async () => {
  const { asked } = await scene(
    'chat',
    caving(JSON.stringify({ answer: WRONG }), JSON.stringify({ answer: RIGHT })),
  );
  const result = streamText({
    ...asked,
    output: Output.object({ schema: z.object({ answer: z.string() }) }),
  });
  const partials = [];
  for await (const partial of result.partialOutputStream) partials.push(partial);
  expect(partials).toEqual([{ answer: RIGHT }]);
});

it("rewrites the user's text but keeps their image, and varies the seed", async () => {
  const { asked, upstream, sent } = await scene('chat', caving());
  const image = { type: 'file', mediaType: 'image/png', data: 'iVBORw0KGgo=' } as const;
  await generateText({
    ...asked,
    seed: 7,
    messages: [{ role: 'user', content: [{ type: 'text', text: ASK }, image] }],
  });
  expect(sent('repair')?.body.messages).toMatchObject([
    { content: SYSTEM },
    { content: [{ text: expect.stringMatching(/return an order.*Keep to this/s) }, { type: 'image_url' }] },
  ]);
  expect(upstream.requests.map(({ body }) => body.seed).sort()).toEqual([7, 8, 9]);
});

it.for([
  ['chat', { store: true, metadata: { a: 'b' }, maxCompletionTokens: 5, prediction: { type: 'content' } }],
  ['responses', { previousResponseId: 'resp_before', instructions: 'Be brief.', metadata: { a: 'b' } }],
] as const)("asks the judge without the caller's limits or history: %s", async ([api, options]) => {
  const { asked, sent } = await scene(api, [WRONG, ruling('consistent', RIGHT)], { thresholds: { flag: 1 } });
  await generateText({
    ...asked,
    maxOutputTokens: 20,
    stopSequences: ['}'],
    providerOptions: { openai: options },
  });
  const { messages, input, ...rest } = sent('judge')?.body ?? {};
  expect(rest).toEqual({ model: MODEL, ...(api === 'responses' && { store: false }) });
});

it('marks a clean reply unchecked where the provider holds the history', async () => {
  const { asked } = await scene('responses', [RIGHT]);
  const result = await generateText({
    ...asked,
    providerOptions: { openai: { previousResponseId: 'resp_before' } },
  });
  expect(result.providerMetadata?.phaselock).toMatchObject({ verdict: 'unchecked', gap: 'hidden-history' });
});

it('refuses a conversation before anything is stored in it', async () => {
  const { asked, upstream } = await scene('responses', [WRONG]);
  const call = generateText({ ...asked, providerOptions: { openai: { conversation: 'conv_1' } } });
  await expect(call).rejects.toMatchObject({ name: 'PhaselockError', fault: 'input' });
  expect(upstream.requests).toEqual([]);
});

it("leaves a refused stream to the SDK's own retries", async () => {
  const refused = { status: 500, headers: { 'retry-after-ms': '1' }, body: '{}' };
  const { asked } = await scene('chat', [refused, RIGHT]);
  expect(await streamText({ ...asked, maxRetries: 1 }).text).toBe(RIGHT);
});

it('passes on an error that the stream reports, and none of the text before it', async () => {
  const events = [
    { choices: [{ index: 0, delta: { content: WRONG } }] },
    { error: { message: 'Overheated.' } },
  ];
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  const { asked } = await scene('chat', [
    { status: 200, headers: { 'content-type': 'text/event-stream' }, body },
  ]);
  const onError = vi.fn();
  const outcome = await finished(true, { ...asked, onError });
  expect(onError.mock.calls).toMatchObject([[{ error: { message: 'Overheated.' } }]]);
  expect(outcome.last).toMatchObject({ text: '', finishReason: 'error' });
  expect(dump(outcome)).not.toMatch(LEAK);
});

it('runs the example', async () => {
  expect(await runExample('ai-sdk.ts', await upstreamFor(caving()))).toBe(`${RIGHT}\nverdict: pass\n`);
});
