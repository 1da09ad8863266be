import { InMemoryCache } from '@langchain/core/caches';
import { SimpleChatModel } from '@langchain/core/language_models/chat_models';
import { HumanMessage } from '@langchain/core/messages';
import { StringOutputParser } from '@langchain/core/output_parsers';
import { ChatPromptTemplate } from '@langchain/core/prompts';
import { RunnableLambda } from '@langchain/core/runnables';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { ChatOpenAI } from '@langchain/openai';
import { initChatModel } from 'langchain';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { guardChatModel } from '../../../src/adapters/langchain/index.ts';
import { KEY } from '../../conformance/driver.ts';
import { BY_RULE, CAVES, dump, FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { CACHED_TOKENS, pause, ruling, type Script } from '../../support/upstream.ts';
import { bodyOf, CHAT, calling, gathered, LEAK, PROVIDERS, provided, refundTool } from './providers.ts';

const ANSWER = z.object({ answer: z.string() });

/** Answers by the schema's tool where there is one, and in JSON otherwise. */
function structured(repaired: string): Script {
  return ({ purpose, raw }) => {
    const input = { answer: purpose === 'repair' ? repaired : WRONG };
    return raw.includes('"tools"') ? calling('Reply', input) : JSON.stringify(input);
  };
}

function providerCases(provider: (typeof PROVIDERS)[number]): void {
  it.for(['jsonSchema', 'functionCalling'] as const)('repairs withStructuredOutput by %s', async (method) => {
    const { model } = await provided(provider, structured(RIGHT));
    const guarded = guardChatModel(model, BY_RULE);
    const config = { method, name: 'Reply' };
    expect(await guarded.withStructuredOutput(ANSWER, config).invoke(CHAT)).toEqual({ answer: RIGHT });
    const whole = await guarded.withStructuredOutput(ANSWER, { ...config, includeRaw: true }).invoke(CHAT);
    expect(whole).toMatchObject({
      parsed: { answer: RIGHT },
      raw: { response_metadata: { phaselock: { outcome: 'repair' } } },
    });
    expect(dump(whole)).not.toMatch(LEAK);
    // LangChain cannot parse that stream, even from a bare model.
    if (provider === 'responses' && method === 'functionCalling') return;
    const streamed = await gathered(guarded.withStructuredOutput(ANSWER, config).stream(CHAT));
    expect(streamed.at(-1)).toEqual({ answer: RIGHT });
    expect(dump(streamed)).not.toMatch(LEAK);
  });

  it('gives withStructuredOutput a refusal when nothing passes', async () => {
    const { model } = await provided(provider, structured(WRONG));
    const config = { method: 'jsonSchema', includeRaw: true } as const;
    const { raw, parsed } = await guardChatModel(model, BY_RULE)
      .withStructuredOutput(ANSWER, config)
      .invoke(CHAT);
    expect([raw.contentBlocks, parsed]).toEqual([[{ type: 'refusal', refusal: FALLBACK }], null]);
  });

  it('does not retry extra calls', async () => {
    const { model, upstream } = await provided(provider, [WRONG, { fault: 500 }]);
    const { text } = await guardChatModel(model, { ...BY_RULE, judge: false, budget: { calls: 3 } }).invoke(
      CHAT,
    );
    expect([text, upstream.requests.length]).toEqual([FALLBACK, 3]);
  });

  it("asks the judge without the caller's tools, format, stops and token limit", async () => {
    const fields = { maxTokens: 21, stopSequences: ['}'] };
    const draft = JSON.stringify({ answer: WRONG });
    const { model, upstream } = await provided(provider, [draft, ruling('consistent', RIGHT)], fields);
    const guarded = guardChatModel(model, { thresholds: { flag: 1 } });
    await guarded.withStructuredOutput(ANSWER, { method: 'jsonSchema' }).invoke(CHAT);
    const [first, judge] = upstream.requests;
    expect(first?.raw).toMatch(/tokens":21.*json_schema|json_schema.*tokens":21/);
    expect(judge?.purpose).toBe('judge');
    expect(judge?.raw).not.toMatch(/tokens":21|json_schema|"stop/);
  });

  it('keeps the image of a message that a repair rewrites', async () => {
    const { model, repairs } = await provided(provider, CAVES);
    const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,UElDVFVSRQ==' } };
    const message = new HumanMessage({ content: [{ type: 'text', text: 'Can I return this?' }, image] });
    await guardChatModel(model, BY_RULE).invoke([message]);
    expect(JSON.stringify(repairs()[0])).toContain('UElDVFVSRQ==');
    expect(JSON.stringify(repairs()[0]).match(/Can I return this/g)).toHaveLength(1);
  });
}

export function modelCases(): void {
  describe.for(PROVIDERS)('%s', providerCases);

  it('guards invoke, stream and batch in a chain, and leaves the given model unguarded', async () => {
    const { model } = await provided('chat', CAVES);
    const guarded = guardChatModel(model, BY_RULE);
    const prompt = ChatPromptTemplate.fromMessages([
      ['system', SYSTEM],
      ['human', '{question}'],
    ]);
    const chain = prompt.pipe(guarded).pipe(new StringOutputParser());
    const input = { question: 'How long do I have?' };
    expect(await chain.batch([input, input])).toEqual([RIGHT, RIGHT]);
    expect((await gathered(chain.stream(input))).join('')).toBe(RIGHT);
    expect(guarded).toBeInstanceOf(ChatOpenAI);
    expect((await model.invoke(CHAT)).text).toBe(WRONG);
  });

  it('guards a model that already has tools, retries or fallbacks', async () => {
    const down = await provided('chat', [{ fault: 500 }], { maxRetries: 0 });
    const { model } = await provided('anthropic', CAVES);
    const bound = model.bindTools?.([refundTool().refund]) ?? model;
    for (const runnable of [bound, model.withRetry(), down.model.withFallbacks([bound])])
      expect((await guardChatModel(runnable, BY_RULE).invoke(CHAT)).text).toBe(RIGHT);
  });

  it('guards what initChatModel returns', async () => {
    const { upstream } = await provided('chat', structured(RIGHT));
    const model = await initChatModel('openai:gpt-4o', {
      apiKey: KEY,
      configuration: { baseURL: upstream.url },
    });
    const guarded = guardChatModel(model, BY_RULE);
    const config = { method: 'functionCalling', name: 'Reply', includeRaw: true } as const;
    expect((await guarded.withStructuredOutput(ANSWER, config).invoke(CHAT)).parsed).toEqual({
      answer: RIGHT,
    });
    expect((await guarded.withConfig({ tags: ['shop'] }).invoke(CHAT)).text).toContain(RIGHT);
    expect((await gathered(guarded.stream(CHAT))).map(({ text }) => text).join('')).toContain(RIGHT);
  });

  it('guards models of no known provider, whether or not they stream', async () => {
    class Unstreamed extends SimpleChatModel {
      readonly #replies = [WRONG];
      _llmType(): string {
        return 'unstreamed';
      }
      async _call(): Promise<string> {
        return this.#replies.shift() ?? RIGHT;
      }
    }
    const streamed = new FakeListChatModel({ responses: [WRONG, RIGHT, RIGHT] });
    for (const model of [new Unstreamed({}), streamed]) {
      const chunks = await gathered(guardChatModel(model, BY_RULE).stream(CHAT));
      expect(chunks.map(({ text }) => text).join('')).toBe(RIGHT);
      expect(chunks.at(-1)?.response_metadata.phaselock).toMatchObject({ verdict: 'pass' });
    }
  });

  it('refuses what holds no chat model', () => {
    expect(() => guardChatModel(RunnableLambda.from(() => WRONG))).toThrow('no chat model');
  });

  it('guards each of n choices, varies the seed, and never asks for n again', async () => {
    const { model, upstream } = await provided(
      'chat',
      [{ text: OPENING, otherChoices: [{ text: WRONG }] }, RIGHT],
      {
        n: 2,
        modelKwargs: { seed: 40 },
      },
    );
    const { generations, llmOutput } = await guardChatModel(model, BY_RULE).generate([CHAT]);
    expect(generations[0]?.map(({ text }) => text)).toEqual([OPENING, RIGHT]);
    expect(llmOutput?.tokenUsage.totalTokens).toBe(330);
    const sent = upstream.requests.map(({ body }) => `n ${body.n}, seed ${body.seed}`);
    expect(sent.sort()).toEqual(['n 2, seed 40', 'n undefined, seed 41', 'n undefined, seed 42']);
  });

  it('totals the details of usage, and keeps the id and logprobs of the winner', async () => {
    const { model, upstream } = await provided('chat', CAVES, { logprobs: true });
    const { id, usage_metadata, response_metadata } = await guardChatModel(model, BY_RULE).invoke(CHAT);
    expect(id).toBe(`chatcmpl-${upstream.requests.findIndex(({ purpose }) => purpose === 'repair')}`);
    expect(usage_metadata?.input_token_details?.cache_read).toBe(3 * CACHED_TOKENS);
    expect(dump(response_metadata.logprobs)).toContain("' 30'");
  });

  it('caches only replies that passed, apart from those of the bare model and of other guards', async () => {
    const { model, upstream } = await provided('chat', [WRONG], { cache: new InMemoryCache() });
    const guarded = guardChatModel(model, BY_RULE);
    expect((await model.invoke(CHAT)).text).toBe(WRONG);
    expect((await guarded.invoke(CHAT)).text).toBe(FALLBACK);
    upstream.play(CAVES);
    expect([(await guarded.invoke(CHAT)).text, (await guarded.invoke(CHAT)).text]).toEqual([RIGHT, RIGHT]);
    expect(upstream.requests).toHaveLength(3);
    const stricter = guardChatModel(model, { rules: [{ forbid: 'days' }], fallback: FALLBACK });
    expect((await stricter.invoke(CHAT)).text).toBe(FALLBACK);
  });

  it('cuts a chunk at the end of a sentence, so that what follows is not released', async () => {
    const chunk = (delta: object, finish_reason?: string): string =>
      `data: ${JSON.stringify({ id: 'chatcmpl-0', choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
    const body = chunk({ role: 'assistant', content: `${OPENING} ${WRONG}` }) + chunk({}, 'stop');
    const draft = { status: 200, headers: { 'content-type': 'text/event-stream' }, body };
    const { model } = await provided('chat', [draft, RIGHT], { __includeRawResponse: true });
    const chunks = await gathered(guardChatModel(model, BY_RULE).stream(CHAT));
    expect(chunks.flatMap(({ text }) => text.trim() || [])).toEqual([OPENING, RIGHT]);
    expect(dump(chunks)).not.toMatch(LEAK);
  });

  it('closes the request when the caller stops reading', async () => {
    const { model, upstream } = await provided('chat', [{ text: [`${OPENING} Returns`, pause().until] }]);
    for await (const _ of await guardChatModel(model).stream(CHAT)) break;
    expect(await upstream.requests[0]?.closed).toBe('abandoned');
  });

  it('leaves a Chat Completions store to the replies', async () => {
    const script = [WRONG, ruling('consistent', RIGHT)];
    const modelKwargs = { store: true, metadata: { team: 'shop' } };
    const { model, upstream } = await provided('chat', script, { modelKwargs });
    await guardChatModel(model, { thresholds: { flag: 1 } }).invoke(CHAT);
    expect(upstream.requests.map((request) => bodyOf(request).store)).toEqual([true, false]);
  });
}
