import { MemorySession, type Model, type RunStreamEvent, tool, webSearchTool } from '@openai/agents';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { guardModel } from '../../../src/adapters/agents/index.ts';
import { MODEL } from '../../conformance/driver.ts';
import { BY_RULE, dump, FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { CACHED_TOKENS, pause, ruling, type Script } from '../../support/upstream.ts';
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
import { conversing, EARLIER, scene, shop } from './scene.ts';

withLocalModels();

const APIS = ['chat', 'responses'] as const;
const IN_CONVERSATION = { conversationId: 'conv_1' };

function rawEventsOf(events: RunStreamEvent[]) {
  return events.flatMap((event) =>
    event.type === 'raw_model_stream_event' && event.data.type === 'model' ? event.data.event : [],
  );
}

describe.for([false, true])('streamed: %s', (stream) => {
  describe.for(APIS)('%s', (api) => {
    it('leaves a passing run as it is', async () => {
      const answer = {
        text: `${OPENING} ${RIGHT}`,
        reasoning: 'Think.',
        citations: ['https://shop.example/a'],
      };
      const { upstream, bare, run } = await scene(api, stream, [answer]);
      const plain = await run(shop(), {}, ASK, bare);
      upstream.play([answer]);
      const { result, events } = await run();
      expect([result.history, result.lastResponseId]).toEqual([
        plain.result.history,
        plain.result.lastResponseId,
      ]);
      expect(result.state.usage).toEqual(plain.result.state.usage);
      expect(rawEventsOf(events)).toEqual(rawEventsOf(plain.events));
    });

    it("holds a later turn to the tool's result, and runs the tool once", async () => {
      const toolCalls = [{ id: 'call_1', name: 'order', arguments: '{"order":"A1"}' }];
      const script: Script = ({ index, purpose }) =>
        index === 0 ? { toolCalls, reasoning: 'Look.' } : purpose === 'repair' ? RIGHT_TOTAL : WRONG_TOTAL;
      const { run, sent } = await scene(api, stream, script, { judge: false });
      const execute = vi.fn(() => ORDER);
      const order = tool({
        name: 'order',
        description: '',
        parameters: z.object({ order: z.string() }),
        execute,
      });
      const { result } = await run(shop({ tools: [order] }), {}, 'What is the total of order A1?');
      expect(result.finalOutput).toBe(RIGHT_TOTAL);
      expect(execute).toHaveBeenCalledOnce();
      expect(sent('repair')?.body.tool_choice).toBe('none');
    });

    it('holds the agent that is handed to to its own instructions, and counts every call', async () => {
      const toolCalls = [{ id: 'call_1', name: 'transfer_to_Shop', arguments: '{}' }];
      const script: Script = ({ index, purpose }) =>
        index === 0 ? { toolCalls } : purpose === 'repair' ? RIGHT : WRONG;
      const { run, upstream } = await scene(api, stream, script, { judge: false });
      const { result } = await run(
        shop({ name: 'Desk', instructions: 'Pass each request on.', handoffs: [shop()] }),
      );
      expect([result.lastAgent?.name, result.finalOutput]).toEqual(['Shop', RIGHT]);
      const { requests, requestUsageEntries, inputTokensDetails } = result.state.usage;
      const calls = upstream.requests.length;
      expect([requests, requestUsageEntries?.length]).toEqual([calls, calls]);
      expect(inputTokensDetails).toEqual(Array(calls).fill({ cached_tokens: CACHED_TOKENS }));
    });

    it('keeps in a session only what the user got', async () => {
      const { run, upstream } = await scene(api, stream, CAVES_LATE);
      const session = new MemorySession();
      const { result } = await run(shop(), { session });
      upstream.play([RIGHT]);
      await run(shop(), { session }, 'Say that again.');
      expect(upstream.requests[0]?.raw).toContain(result.finalOutput);
      expect(upstream.requests[0]?.raw).not.toMatch(/within 90|Keep to this|msg_0|rs_0/);
    });
  });

  it('chains on from the winner, whose stored input holds no repair prompt', async () => {
    const { run, sent } = await scene('responses', stream, caving(), { ...BY_RULE, judge: false });
    const { result } = await run(shop(), { previousResponseId: 'resp_before' });
    const { body, index } = sent('repair') ?? expect.unreachable();
    expect(body).toMatchObject({ input: sent('plain')?.body.input, previous_response_id: 'resp_before' });
    expect(body.instructions).toMatch(/^You answer for a shop.*Keep to this/s);
    expect([result.finalOutput, result.lastResponseId]).toEqual([RIGHT, `resp_${index}`]);
  });

  it.for(['resp_before', undefined])(
    'gives the fallback no id but that of the response before: %s',
    async (previousResponseId) => {
      const { run } = await scene('responses', stream, [WRONG], { ...BY_RULE, judge: false });
      const { result } = await run(shop(), { previousResponseId });
      expect([result.finalOutput, result.lastResponseId || undefined]).toEqual([
        FALLBACK,
        previousResponseId,
      ]);
    },
  );

  it('keeps a search that has run, and runs no other', async () => {
    const { run, upstream } = await scene(
      'responses',
      stream,
      caving({ items: [SEARCH], text: WRONG, reasoning: 'Think.' }),
    );
    const { result } = await run(shop({ tools: [webSearchTool()] }));
    expect(result.output.map(({ id }) => id)).toEqual(['ws_1', 'msg_1']);
    expect(upstream.requests.map(({ body }) => body.tool_choice)).toEqual([undefined, 'none']);
  });

  it("puts the winner in the draft's place in a conversation", async () => {
    const { script, items } = conversing((purpose) => (purpose === 'repair' ? RIGHT : WRONG));
    const { run, sent } = await scene('responses', stream, script);
    const { result } = await run(shop(), IN_CONVERSATION);
    expect(result.finalOutput).toBe(RIGHT);
    expect(sent('repair')?.body.input).toMatchObject([EARLIER, { content: ASK }]);
    expect(items).toMatchObject([EARLIER, { content: ASK }, { role: 'assistant', content: RIGHT }]);
  });

  it('takes the draft out of a conversation when the caller leaves during its repair', async () => {
    const { script, items } = conversing((purpose) =>
      purpose === 'repair' ? { text: [pause().until] } : WRONG,
    );
    const { run, sent } = await scene('responses', stream, script);
    const leaving = new AbortController();
    const ended = Promise.allSettled([run(shop(), { ...IN_CONVERSATION, signal: leaving.signal })]);
    await vi.waitUntil(() => sent('repair'), 120_000);
    leaving.abort();
    await ended;
    await vi.waitFor(() => expect(items).toMatchObject([EARLIER, { content: ASK }]), 120_000);
  });
});

it.for(APIS)("gives the winner's text to those who read the raw deltas: %s", async (api) => {
  const { run } = await scene(api, true, CAVES_LATE);
  const { result, events } = await run();
  const deltas = rawEventsOf(events).map((event) =>
    event.type === 'response.output_text.delta' ? event.delta : event.choices?.[0]?.delta.content,
  );
  expect([deltas.join(''), result.finalOutput]).toEqual(Array(2).fill(`${OPENING} ${RIGHT}`));
  expect(dump(events)).not.toMatch(LEAK);
});

it('lets no raw chunk out that runs on into a rejected sentence', async () => {
  const chunk = (delta: object, finish_reason?: string) =>
    `data: ${JSON.stringify({ id: 'chatcmpl-0', choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
  const body = chunk({ content: `${OPENING} ${WRONG}` }) + chunk({}, 'stop');
  const { run } = await scene('chat', true, [
    { status: 200, headers: { 'content-type': 'text/event-stream' }, body },
    RIGHT,
  ]);
  const { result, events } = await run();
  expect(result.finalOutput).toBe(`${OPENING} ${RIGHT}`);
  expect(dump(events)).not.toMatch(LEAK);
});

it('leaves a conversation alone when the draft passes, and marks it unchecked', async () => {
  const { run, upstream } = await scene('responses', false, conversing(() => RIGHT).script);
  const { result } = await run(shop(), IN_CONVERSATION);
  expect(result.rawResponses[0]?.providerData?.phaselock).toMatchObject({
    verdict: 'unchecked',
    gap: 'hidden-history',
  });
  expect(upstream.requests).toHaveLength(1);
});

it('refuses a conversation that it could not mend, before anything is stored in it', async () => {
  const { run, bare, upstream } = await scene('responses', false, [WRONG]);
  const inner = await bare.getModel(MODEL);
  const wrapper: Model = {
    getResponse: (request) => inner.getResponse(request),
    getStreamedResponse: (request) => inner.getStreamedResponse(request),
  };
  const call = run(shop({ model: guardModel(wrapper) }), IN_CONVERSATION);
  await expect(call).rejects.toMatchObject({ name: 'PhaselockError', fault: 'input' });
  expect(upstream.requests).toEqual([]);
});

it("rewrites the user's text but keeps their image, and varies the seed", async () => {
  const { run, upstream, sent } = await scene('chat', false, caving());
  const image = { type: 'input_image', image: 'data:image/png;base64,iVBORw0KGgo=' } as const;
  const input = [{ role: 'user' as const, content: [{ type: 'input_text' as const, text: ASK }, image] }];
  await run(shop({ modelSettings: { providerData: { seed: 7 } } }), {}, input);
  expect(sent('repair')?.body.messages).toMatchObject([
    { content: SYSTEM },
    { content: [{ text: expect.stringMatching(/return an order.*Keep to this/s) }, { type: 'image_url' }] },
  ]);
  expect(upstream.requests.map(({ body }) => body.seed).sort()).toEqual([7, 8, 9]);
});

it.for(APIS)("asks the judge without the caller's limits or history: %s", async (api) => {
  const { run, sent } = await scene(api, false, [WRONG, ruling('consistent', RIGHT)], {
    thresholds: { flag: 1 },
  });
  const modelSettings = { maxTokens: 20, store: true, providerData: { metadata: { a: 'b' } } };
  await run(shop({ modelSettings }), api === 'responses' ? { previousResponseId: 'resp_before' } : {});
  const { body } = sent('judge') ?? expect.unreachable();
  expect(Object.keys(body).join()).not.toMatch(/max_|metadata|previous_response_id/);
  expect(body.store).toBe(api === 'responses' ? false : undefined);
});

it('runs the example', async () => {
  expect(await runExample('agents.ts', await upstreamFor(caving()))).toBe(`${RIGHT}\nverdict: pass\n`);
});
