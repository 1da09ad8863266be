import { createOpenAI } from '@ai-sdk/openai';
import { ChatOpenAI } from '@langchain/openai';
import { streamText } from 'ai';
import { describe, expect, it } from 'vitest';
import { KEY, MODEL, TOOL } from '../../conformance/driver.ts';
import { FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import type { Script } from '../../support/upstream.ts';
import { ASKED, events, FUNCTION, gather, message, RESPONSE, scene } from './scene.ts';

describe('a stream', () => {
  const winner = { text: RIGHT, reasoning: 'Thirty.', citations: ['https://a.example'] };
  const ENDINGS: [string, Script, string][] = [
    ['that passes', [{ ...winner, text: `${OPENING} ${RIGHT}` }], `${OPENING} ${RIGHT}`],
    ['that is replaced', [{ text: WRONG, reasoning: 'Hm.' }, winner], RIGHT],
    ['that is continued', [{ text: `${OPENING} ${WRONG}`, reasoning: 'Hm.' }, winner], `${OPENING} ${RIGHT}`],
    ['that is withheld', [WRONG], FALLBACK],
    ['that ends in the fallback', [`${OPENING} ${WRONG}`], `${OPENING} ${FALLBACK}`],
  ];

  it.for(ENDINGS)('%s is numbered, and its events agree', async ([, script, text]) => {
    const { client } = await scene(script);
    const stream = client.responses.stream(RESPONSE);
    const all = await gather(stream);
    const { output } = await stream.finalResponse();
    expect(all.map(({ sequence_number }) => sequence_number)).toEqual([...all.keys()]);
    expect(all.at(-1)).toMatchObject({
      type: 'response.completed',
      phaselock: { verdict: expect.any(String) },
    });
    const ofType = (type: string) => all.filter((event) => event.type === `response.${type}`);
    expect(
      all.flatMap((event) => (event.type === 'response.output_text.delta' ? event.delta : [])).join(''),
    ).toBe(text);
    expect(ofType('output_text.done')).toMatchObject([{ text }]);
    expect(ofType('content_part.done')).toMatchObject([{ part: { text } }]);
    expect(ofType('output_item.added')).toMatchObject(
      output.map(({ id }, output_index) => ({ output_index, item: { id } })),
    );
    expect(output).toMatchObject(
      all.flatMap((event) => (event.type === 'response.output_item.done' ? event.item : [])),
    );
    for (const event of all)
      if ('item_id' in event) expect(event.item_id).toBe(output[event.output_index]?.id);
    expect(JSON.stringify(all)).not.toMatch(/within 90|" 90"|Keep to this/);
  });

  it.for(ENDINGS)('%s is read by the AI SDK', async ([, script, text]) => {
    const { upstream, fetch } = await scene(script);
    const model = createOpenAI({ baseURL: upstream.url, apiKey: KEY, fetch })(MODEL);
    const result = streamText({ model, system: SYSTEM, prompt: ASKED, maxRetries: 0 });
    expect((await gather(result.fullStream)).filter(({ type }) => type === 'error')).toEqual([]);
    expect([await result.text, await result.finishReason]).toEqual([text, 'stop']);
    expect((await result.usage).inputTokens).toBe(100 * upstream.requests.length);

    // It sends its earlier replies back as references, by the ids that it saw when they began.
    const earlier = (await result.response).messages;
    upstream.play([RIGHT]);
    const asked = { role: 'user' as const, content: ASKED };
    await streamText({ model, system: SYSTEM, messages: [asked, ...earlier, asked] }).text;
    expect(/"(?:msg|rs)_0"/.test(upstream.requests[0]?.raw ?? '')).toBe(
      Array.isArray(script) && script.length === 1 && !text.includes(FALLBACK),
    );
    expect(upstream.requests[0]?.raw).not.toContain('phaselock');
  });

  it.for(ENDINGS)('%s is read by LangChain', async ([, script, text]) => {
    const { upstream, fetch } = await scene(script);
    const configuration = { baseURL: upstream.url, fetch };
    const model = new ChatOpenAI({
      model: MODEL,
      apiKey: KEY,
      useResponsesApi: true,
      maxRetries: 0,
      configuration,
    });
    const chunks = await gather(
      model.stream([
        ['system', SYSTEM],
        ['human', ASKED],
      ]),
    );
    const whole = chunks.reduce((sum, next) => sum.concat(next));
    expect([whole.text, whole.usage_metadata?.input_tokens]).toEqual([text, 100 * upstream.requests.length]);
  });

  it("is continued with the winner's citation moved, and with its tool calls", async () => {
    const calls = (id: string) => [{ id, name: TOOL.name, arguments: '{"order":"A1"}' }];
    const { client } = await scene([
      { text: `${OPENING} ${WRONG}`, toolCalls: calls('call_draft') },
      { ...winner, toolCalls: calls('call_winner') },
    ]);
    const { output } = await client.responses.stream({ ...RESPONSE, tools: [FUNCTION] }).finalResponse();
    const span = { start_index: OPENING.length + 1, end_index: `${OPENING} ${RIGHT}`.length };
    expect(output).toMatchObject([
      { id: 'msg_0', content: [{ annotations: [span] }] },
      { call_id: 'call_winner' },
    ]);
  });

  const created = { type: 'response.created', response: { id: 'resp_raw', output: [] } };
  const done = (text: string) => ({
    type: 'response.output_item.done',
    output_index: 0,
    item: message(text),
  });
  const completed = (...output: unknown[]) => ({
    type: 'response.completed',
    response: { id: 'resp_raw', output },
  });
  const delta = {
    type: 'response.output_text.delta',
    output_index: 1,
    content_index: 0,
    delta: `${OPENING} `,
  };
  it.for([
    ['its last event', [completed(message(WRONG))]],
    ['a finished item', [done(WRONG), completed()]],
    ['a finished item before other text', [done(WRONG), delta, completed(message(OPENING))]],
  ] as const)('is checked for text that comes only in %s', async ([, later]) => {
    const { post } = await scene([events(created, ...later), RIGHT]);
    const text = await (await post('/responses', { ...RESPONSE, stream: true })).text();
    expect(text).toContain(RIGHT);
    expect(text).not.toContain('within 90');
  });
});
