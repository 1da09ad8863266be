import type OpenAI from 'openai';
import { zodTextFormat } from 'openai/helpers/zod';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { MODEL, TOOL } from '../../conformance/driver.ts';
import { CAVES, FALLBACK, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { ruling } from '../../support/upstream.ts';
import { ASKED, FUNCTION, json, RESPONSE, scene } from './scene.ts';

const CALL = { type: 'function_call' as const, call_id: 'call_1', name: TOOL.name, arguments: '{}' };

describe('a repair', () => {
  it("of stored history goes in instructions, and its reply has the caller's back", async () => {
    const { client, sent } = await scene(CAVES);
    const reply = await client.responses.create({ ...RESPONSE, tools: [FUNCTION], tool_choice: 'required' });
    expect(sent('repair')).toEqual({
      model: MODEL,
      instructions: expect.stringMatching(/^You answer for a shop[\s\S]*Keep to this/),
      input: [{ role: 'user', content: ASKED }],
    });
    expect(reply).toMatchObject({
      output_text: RIGHT,
      instructions: SYSTEM,
      tools: [FUNCTION],
      tool_choice: 'required',
    });
    expect(reply.id).toMatch(/^resp_[12]$/);
    expect(reply.usage).toMatchObject({ total_tokens: 330, output_tokens_details: { reasoning_tokens: 6 } });
  });

  it('of unstored history rewords the user, and keeps images, reasoning and calls', async () => {
    const image = {
      type: 'input_image' as const,
      image_url: 'data:image/png;base64,AAAA',
      detail: 'low' as const,
    };
    const earlier: OpenAI.Responses.ResponseInput = [
      { role: 'developer', content: SYSTEM },
      { role: 'user', content: 'Hello.' },
      { type: 'reasoning', id: 'rs_a', summary: [], encrypted_content: 'x' },
      CALL,
      { type: 'function_call_output', call_id: 'call_1', output: 'done' },
    ];
    const { client, sent } = await scene(CAVES);
    const input = [
      ...earlier,
      { role: 'user' as const, content: [{ type: 'input_text' as const, text: ASKED }, image] },
    ];
    await client.responses.create({ model: MODEL, input, store: false, tools: [FUNCTION] });
    const content = [{ type: 'input_text', text: expect.stringContaining('Keep to this') }, image];
    expect(sent('repair')).toEqual({
      model: MODEL,
      store: false,
      tools: [FUNCTION],
      tool_choice: 'none',
      input: [...earlier, { role: 'user', content }],
    });
  });
});

it('the judge is asked outside all history, and is not stored', async () => {
  const { client, sent } = await scene([WRONG, ruling('consistent', RIGHT)], {
    rules: [],
    thresholds: { flag: 1 },
  });
  await client.responses.create({
    ...RESPONSE,
    previous_response_id: 'resp_a',
    max_output_tokens: 16,
    tools: [FUNCTION],
  });
  expect(sent('judge')).toEqual({
    model: MODEL,
    store: false,
    instructions: expect.not.stringContaining(SYSTEM),
    input: [{ role: 'user', content: expect.any(String) }],
  });
});

it.for([
  { previous_response_id: 'resp_a' },
  { conversation: { id: 'conv_a' } },
  { prompt: { id: 'pmpt_a' } },
  {
    input: [
      { type: 'item_reference', id: 'msg_a' },
      { role: 'user', content: ASKED },
    ],
  },
])('a clean reply is unchecked with %j', async (fields) => {
  const { post, upstream } = await scene([RIGHT], { judge: false });
  const response = await post('/responses', { ...RESPONSE, ...fields });
  expect([response.headers.get('x-phaselock-verdict'), upstream.requests.length]).toEqual(['unchecked', 1]);
});

it.for([
  [
    [
      CALL,
      { type: 'function_call_output', call_id: 'call_1', output: [{ type: 'input_text', text: RIGHT }] },
    ],
  ],
  [[{ type: 'mcp_call', id: 'mcp_1', name: 'policy', arguments: '{}', server_label: 'shop', output: RIGHT }]],
])('results of tools in the input are sources (%#)', async ([items = []]) => {
  const { post } = await scene([WRONG, RIGHT], { rules: [], judge: false });
  const response = await post('/responses', {
    model: MODEL,
    input: [{ role: 'user', content: ASKED }, ...items],
  });
  expect(await response.text()).toContain(RIGHT);
});

it('parse gives the winner, or the fallback as a refusal', async () => {
  const request = {
    ...RESPONSE,
    text: { format: zodTextFormat(z.object({ answer: z.string() }), 'answer') },
  };
  const { client, upstream } = await scene([WRONG, RIGHT].map((answer) => JSON.stringify({ answer })));
  expect((await client.responses.parse(request)).output_parsed).toEqual({ answer: RIGHT });
  upstream.play([JSON.stringify({ answer: WRONG })]);
  expect(await client.responses.parse(request)).toMatchObject({
    output_parsed: null,
    output: [{ content: [{ refusal: FALLBACK }] }],
  });
});

describe('hosted tools', () => {
  const search = {
    type: 'file_search_call',
    id: 'fs_1',
    status: 'completed',
    queries: ['returns'],
    results: [],
  };
  const thought = {
    type: 'reasoning',
    id: 'rs_search',
    summary: [{ type: 'summary_text', text: 'Ninety?' }],
  };
  const request = { ...RESPONSE, tools: [{ type: 'file_search' as const, vector_store_ids: ['vs_1'] }] };
  const draft = { items: [thought, search], reasoning: 'Ninety.', text: WRONG };
  const kept = [{ ...thought, summary: [] }, search];

  it.for([false, true])('run once, and their work outlives the draft (stream: %s)', async (stream) => {
    const { client, upstream } = await scene([draft, RIGHT]);
    const reply = await (stream
      ? client.responses.stream(request).finalResponse()
      : client.responses.create(request));
    expect(reply.output).toMatchObject([...kept, { content: [{ text: RIGHT }] }]);
    expect(JSON.stringify(reply)).not.toContain('Ninety');
    expect(upstream.requests.slice(1).map(({ body }) => [body.tools, body.input])).toEqual([
      [undefined, [{ role: 'user', content: ASKED }, ...kept]],
    ]);
  });

  it('are left out of the next round if the provider refuses their items', async () => {
    const { client } = await scene(({ index, raw }) =>
      index === 0 ? draft : raw.includes('fs_1') ? json({}, 400) : RIGHT,
    );
    expect((await client.responses.create(request)).output_text).toBe(RIGHT);
  });
});
