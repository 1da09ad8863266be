import { AIMessage } from '@langchain/core/messages';
import { MemorySaver } from '@langchain/langgraph';
import {
  anthropicPromptCachingMiddleware,
  createAgent,
  createMiddleware,
  dynamicSystemPromptMiddleware,
  llmToolSelectorMiddleware,
  modelFallbackMiddleware,
  providerStrategy,
  toolStrategy,
} from 'langchain';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { guardChatModel, phaselockMiddleware } from '../../../src/adapters/langchain/index.ts';
import type { Trace } from '../../../src/guard/trace.ts';
import { KEY, TOOL } from '../../conformance/driver.ts';
import { BY_RULE, CAVES, dump, FALLBACK, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { pause, type Received } from '../../support/upstream.ts';
import { bodyOf, calling, gathered, INPUT, LEAK, PROVIDERS, provided, refundTool } from './providers.ts';

const ANSWER = z.object({ answer: z.string() });
const THREAD = { configurable: { thread_id: 'chat' } };

/** Calls the tool that the agent has made for its schema. */
function answering({ raw }: Received, answer: string) {
  return calling(/extract-\d+|Verdict/.exec(raw)?.[0] ?? 'none', { answer }, 'call_answer');
}

function lastOf({ messages }: { messages: unknown[] }): AIMessage {
  return messages.at(-1) as AIMessage;
}

function structuredCases(provider: (typeof PROVIDERS)[number]): void {
  it.for([ANSWER, ANSWER.meta({ title: 'Verdict' })])(
    'checks the strings of a toolStrategy answer, and repairs it after a real tool has run (%#)',
    async (schema) => {
      const { model, repairs } = await provided(provider, (request) =>
        request.index === 0
          ? calling(TOOL.name, { order: 'A1', amount: 20 })
          : answering(request, request.purpose === 'repair' ? RIGHT : WRONG),
      );
      const { refund, runs } = refundTool();
      const agent = createAgent({
        model,
        systemPrompt: SYSTEM,
        tools: [refund],
        responseFormat: toolStrategy(schema),
        middleware: [phaselockMiddleware({ judge: false })],
      });
      const seen = await gathered(agent.stream(INPUT, { streamMode: ['messages', 'values'] }));
      expect(seen.at(-1)?.[1]).toMatchObject({ structuredResponse: { answer: RIGHT } });
      expect(dump(seen)).not.toMatch(LEAK);
      expect(runs).toHaveLength(1);
      expect(repairs()[0]?.tools).toHaveLength(1);
      expect(dump(repairs()[0]?.tools)).not.toContain(TOOL.name);
    },
  );

  it('ends a toolStrategy turn with the fallback and no answer, and the chat goes on', async () => {
    const { model } = await provided(provider, (request) =>
      answering(request, request.raw.includes('Again') ? RIGHT : WRONG),
    );
    const agent = createAgent({
      model,
      responseFormat: toolStrategy(ANSWER),
      checkpointer: new MemorySaver(),
      middleware: [phaselockMiddleware(BY_RULE)],
    });
    const first = await agent.invoke(INPUT, THREAD);
    expect(first.structuredResponse).toBeUndefined();
    expect(lastOf(first)).toMatchObject({ text: FALLBACK, additional_kwargs: { refusal: FALLBACK } });
    const second = await agent.invoke({ messages: [{ role: 'user', content: 'Again, please.' }] }, THREAD);
    expect(second.structuredResponse).toEqual({ answer: RIGHT });
  });

  it('repairs a providerStrategy answer', async () => {
    const { model, repairs } = await provided(provider, ({ purpose }) =>
      JSON.stringify({ answer: purpose === 'repair' ? RIGHT : WRONG }),
    );
    const middleware = [phaselockMiddleware(BY_RULE)] as const;
    const agent = createAgent({ model, responseFormat: providerStrategy(ANSWER), middleware });
    expect((await agent.invoke(INPUT)).structuredResponse).toEqual({ answer: RIGHT });
    expect(JSON.stringify(repairs()[0])).toContain('json_schema');
  });

  it('repairs a reply that follows a tool result, with tools declared but off', async () => {
    const { model, repairs } = await provided(provider, ({ index, purpose }) =>
      index === 0 ? calling(TOOL.name, { order: 'A1', amount: 20 }) : purpose === 'repair' ? RIGHT : WRONG,
    );
    const { refund, runs } = refundTool();
    const agent = createAgent({ model, tools: [refund], middleware: [phaselockMiddleware(BY_RULE)] });
    expect(lastOf(await agent.invoke(INPUT)).text).toBe(RIGHT);
    expect(runs).toHaveLength(1);
    expect(repairs()[0]?.tool_choice).toEqual(provider === 'anthropic' ? { type: 'none' } : 'none');
  });
}

export function agentCases(): void {
  describe.for(PROVIDERS)('%s', structuredCases);

  it('checks words said beside a structured answer', async () => {
    const { model } = await provided('anthropic', (request) => ({
      ...answering(request, RIGHT),
      text: request.purpose === 'repair' ? undefined : WRONG,
    }));
    const agent = createAgent({
      model: guardChatModel(model, BY_RULE),
      responseFormat: toolStrategy(ANSWER),
    });
    const result = await agent.invoke(INPUT);
    expect(result.structuredResponse).toEqual({ answer: RIGHT });
    expect(dump(result)).not.toMatch(LEAK);
  });

  it('lets an agent put its earlier structured answer right', async () => {
    const { model, upstream } = await provided('chat', (request) => answering(request, RIGHT));
    const agent = createAgent({
      model,
      systemPrompt: SYSTEM,
      responseFormat: toolStrategy(ANSWER),
      middleware: [phaselockMiddleware()],
    });
    const echo = JSON.stringify({ answer: WRONG });
    const messages = [
      ...INPUT.messages,
      new AIMessage({ content: '', tool_calls: [{ id: 'old', name: 'extract-0', args: { answer: WRONG } }] }),
      { role: 'tool', name: 'extract-0', tool_call_id: 'old', content: echo },
      ...INPUT.messages,
    ];
    expect((await agent.invoke({ messages })).structuredResponse).toEqual({ answer: RIGHT });
    expect(upstream.requests).toHaveLength(1);
  });

  it('guards a model given by name, and keeps its native structured output', async () => {
    const { upstream } = await provided('responses', ({ purpose }) =>
      JSON.stringify({ answer: purpose === 'repair' ? RIGHT : WRONG }),
    );
    vi.stubEnv('OPENAI_BASE_URL', upstream.url).stubEnv('OPENAI_API_KEY', KEY);
    onTestFinished(() => void vi.unstubAllEnvs());
    const middleware = [phaselockMiddleware(BY_RULE)] as const;
    const agent = createAgent({ model: 'openai:gpt-4o', responseFormat: ANSWER, middleware });
    const seen = await gathered(agent.stream(INPUT, { streamMode: ['messages', 'values'] }));
    expect(seen.at(-1)?.[1]).toMatchObject({ structuredResponse: { answer: RIGHT } });
    expect(dump(seen)).not.toMatch(LEAK);
  });

  describe.for(['before', 'after'])('with other middleware %s it', (place) => {
    const around = <T>(other: T, options = BY_RULE) =>
      place === 'before' ? [other, phaselockMiddleware(options)] : [phaselockMiddleware(options), other];

    it('checks against the prompt that is really sent', async () => {
      const { model } = await provided('chat', CAVES);
      const middleware = around(
        dynamicSystemPromptMiddleware(() => SYSTEM),
        { judge: false },
      );
      expect(lastOf(await createAgent({ model, middleware }).invoke(INPUT)).text).toBe(RIGHT);
    });

    it("is still the provider's model to them", async () => {
      const { model, upstream } = await provided('anthropic', CAVES);
      const caching = anthropicPromptCachingMiddleware({
        minMessagesToCache: 1,
        unsupportedModelBehavior: 'raise',
      });
      expect(lastOf(await createAgent({ model, middleware: around(caching) }).invoke(INPUT)).text).toBe(
        RIGHT,
      );
      expect(bodyOf(upstream.requests[0]).cache_control).toBeDefined();
    });

    it('leaves their own calls of the model alone', async () => {
      const traces: Trace[] = [];
      const { model } = await provided('chat', [JSON.stringify({ tools: [TOOL.name] }), RIGHT]);
      const middleware = around(llmToolSelectorMiddleware({}), { onTrace: (trace) => traces.push(trace) });
      await createAgent({ model, tools: [refundTool().refund], middleware }).invoke(INPUT);
      expect(traces.map(({ candidates }) => candidates[0]?.text)).toEqual([RIGHT]);
    });

    it('never returns the flagged reply of a model that they swap in', async () => {
      const down = await provided('chat', [{ fault: 500 }], { maxRetries: 0 });
      const spare = await provided('anthropic', CAVES);
      const agent = createAgent({
        model: down.model,
        middleware: around(modelFallbackMiddleware(spare.model)),
      });
      expect(lastOf(await agent.invoke(INPUT))).toMatchObject(
        place === 'before'
          ? { text: RIGHT, response_metadata: { phaselock: { verdict: 'pass' } } }
          : { text: FALLBACK, response_metadata: { phaselock: { verdict: 'flag' } } },
      );
    });
  });

  it.for([RIGHT, WRONG])('checks the structured answer of a model swapped in later: %s', async (answer) => {
    const { model } = await provided('chat', (request) => answering(request, answer));
    const swap = createMiddleware({
      name: 'swap',
      wrapModelCall: (request, next) => next({ ...request, model }),
    });
    const middleware = [phaselockMiddleware(BY_RULE), swap] as const;
    const result = await createAgent({ model, responseFormat: toolStrategy(ANSWER), middleware }).invoke(
      INPUT,
    );
    expect(result.structuredResponse).toEqual(answer === RIGHT ? { answer } : undefined);
    expect(dump(result)).not.toMatch(LEAK);
  });

  it("closes Anthropic's candidates when the run is aborted", async () => {
    const leaving = new AbortController();
    const { model, upstream } = await provided('anthropic', async ({ index }) => {
      if (index === 2) leaving.abort();
      if (index > 0) await pause().until;
      return WRONG;
    });
    const guard = phaselockMiddleware({ ...BY_RULE, budget: { timeMs: 86_400_000 } });
    await expect(
      createAgent({ model, middleware: [guard] }).invoke(INPUT, { signal: leaving.signal }),
    ).rejects.toThrow(/abort/i);
    const ends = await Promise.all(upstream.requests.map(({ closed }) => closed));
    expect(ends).toEqual(['finished', 'abandoned', 'abandoned']);
  });

  it('guards a guarded model only once', async () => {
    const { model } = await provided('chat', CAVES);
    const [inner, outer] = [vi.fn(), vi.fn()];
    const agent = createAgent({
      model: guardChatModel(model, { onTrace: inner }),
      middleware: [phaselockMiddleware({ ...BY_RULE, onTrace: outer })],
    });
    expect(lastOf(await agent.invoke(INPUT)).text).toBe(RIGHT);
    expect([inner.mock.calls.length, outer.mock.calls.length]).toEqual([0, 1]);
  });

  it("keeps the operator's own judge out of the agent's stream", async () => {
    const { model } = await provided('chat', [WRONG]);
    const other = await provided('chat', [
      JSON.stringify({ verdicts: [{ claim: 1, quote: RIGHT, verdict: 'consistent' }] }),
    ]);
    const guard = phaselockMiddleware({
      thresholds: { flag: 1 },
      async judge({ messages }) {
        const { text } = await other.model.invoke(
          messages.map(({ role, text: content }) => ({ role, content })),
        );
        return { text, usage: { inputTokens: 7, outputTokens: 3 } };
      },
    });
    const agent = createAgent({ model, systemPrompt: SYSTEM, middleware: [guard] });
    const seen = await gathered(agent.streamEvents(INPUT, { version: 'v2' }));
    expect(other.upstream.requests).toHaveLength(1);
    expect(dump(seen)).not.toMatch(/You audit|verdicts/);
    expect(lastOf(seen.at(-1)?.data.output).usage_metadata?.total_tokens).toBe(120);
  });
}
