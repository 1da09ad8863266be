import type { AIMessage } from '@langchain/core/messages';
import { MemorySaver } from '@langchain/langgraph';
import { createAgent } from 'langchain';
import { describe, expect, it } from 'vitest';
import { guardChatModel, phaselockMiddleware } from '../../../src/adapters/langchain/index.ts';
import { TOOL } from '../../conformance/driver.ts';
import { BY_RULE, dump, FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { pause, type Script } from '../../support/upstream.ts';
import {
  bodyOf,
  CHAT,
  calling,
  gathered,
  INPUT,
  LEAK,
  PROVIDERS,
  provided,
  refundTool,
} from './providers.ts';

type Agent = ReturnType<typeof createAgent>;
/** Runs a turn, hands on the model's text as it comes, and returns all that the application saw. */
type Mode = (agent: Agent, onText: (text: string) => void) => Promise<unknown>;

const THREAD = { configurable: { thread_id: 'chat' } };
const THINKING = { thinking: { type: 'enabled', budget_tokens: 1024 } };

async function each<T>(stream: AsyncIterable<T>, look: (item: T) => void): Promise<T[]> {
  const items: T[] = [];
  for await (const item of stream) {
    items.push(item);
    look(item);
  }
  return items;
}

const MODES: Record<string, Mode> = {
  'stream modes': async (agent, onText) =>
    each(
      await agent.stream(INPUT, { ...THREAD, streamMode: ['messages', 'updates', 'values'] }),
      ([mode, part]) => {
        if (mode === 'messages' && part[0].type === 'ai') onText(part[0].text);
      },
    ),
  'streamEvents v2': (agent, onText) =>
    each(agent.streamEvents(INPUT, { ...THREAD, version: 'v2' }), ({ event, data }) => {
      if (event === 'on_chat_model_stream') onText(data.chunk.text);
    }),
  async 'streamEvents v3'(agent, onText) {
    const run = await agent.streamEvents(INPUT, { ...THREAD, version: 'v3' });
    const events = gathered(run);
    for await (const message of run.messages) await each(message.text, onText);
    return [await events, await run.output];
  },
};

async function historyOf(agent: Agent): Promise<AIMessage[]> {
  return (await agent.graph.getState(THREAD)).values.messages;
}

export function streamCases(): void {
  describe.for(PROVIDERS)('%s', (provider) => {
    async function agentOn(script: Script, options: typeof BY_RULE | null = BY_RULE) {
      const scene = await provided(provider, script, provider === 'anthropic' ? THINKING : {});
      const { refund, runs } = refundTool();
      const checkpointer = new MemorySaver();
      const agent: Agent = createAgent({
        model: scene.model,
        systemPrompt: SYSTEM,
        tools: [refund],
        checkpointer,
        middleware: options ? [phaselockMiddleware(options)] : [],
      });
      return { ...scene, agent, runs, checkpointer };
    }

    describe.for(Object.entries(MODES))('%s', ([, mode]) => {
      it('leaves the same message as the bare model when the draft passes', async () => {
        const script = [{ text: `${OPENING} ${RIGHT}`, reasoning: 'The prompt covers this.' }];
        const [bare, guarded] = [await agentOn(script, null), await agentOn(script)];
        for (const { agent } of [bare, guarded]) await mode(agent, () => undefined);
        const [expected, actual] = [(await historyOf(bare.agent))[1], (await historyOf(guarded.agent))[1]];
        for (const key of ['id', 'content', 'additional_kwargs'] as const)
          expect(actual?.[key]).toEqual(expected?.[key]);
        expect(actual?.usage_metadata).toMatchObject(expected?.usage_metadata ?? {});
        expect(actual?.response_metadata).toEqual({
          ...expected?.response_metadata,
          phaselock: { verdict: 'pass', outcome: 'draft', calls: 1 },
        });
        expect(guarded.upstream.requests.map(bodyOf)).toEqual(bare.upstream.requests.map(bodyOf));
      });

      it.for([
        ['a whole repair', WRONG, RIGHT, RIGHT],
        ['a repair that goes on', `${OPENING} ${WRONG}`, RIGHT, `${OPENING} ${RIGHT}`],
        ['the fallback', WRONG, WRONG, FALLBACK],
        ['the fallback after a sentence', `${OPENING} ${WRONG}`, WRONG, `${OPENING} ${FALLBACK}`],
      ] as const)('streams, stores and resends %s, and nothing rejected', async ([, draft, repair, sent]) => {
        const { agent, upstream, checkpointer } = await agentOn(({ purpose, raw }) => ({
          text: raw.includes('Thanks') ? OPENING : purpose === 'repair' ? repair : draft,
          reasoning: 'Look it up.',
        }));
        let streamed = '';
        const seen = await mode(agent, (text) => {
          streamed += text;
        });
        const [, reply] = await historyOf(agent);
        expect([streamed, reply?.text]).toEqual([sent, sent]);
        expect(reply?.response_metadata.phaselock).toMatchObject({
          verdict: repair === RIGHT ? 'pass' : 'flag',
        });
        expect(reply?.usage_metadata?.total_tokens).toBe(110 * upstream.requests.length);

        await agent.invoke({ messages: [{ role: 'user', content: 'Thanks!' }] }, THREAD);
        const next = upstream.requests.at(-1)?.raw;
        expect(next).toContain(sent);
        expect(dump([seen, next, await gathered(checkpointer.list(THREAD))])).not.toMatch(LEAK);
      });

      it.for([undefined, `${OPENING} One moment.`])(
        "runs the winner's tool call alone, once (after %s)",
        async (text) => {
          const { agent, runs } = await agentOn(
            ({ index, raw }) => {
              if (raw.includes('on its way')) return RIGHT;
              const call = calling(
                TOOL.name,
                { order: 'A1', amount: index === 0 ? 777 : 20 },
                `call_${index}`,
              );
              return { ...call, text, reasoning: 'Refund it.' };
            },
            { rules: [{ tool: TOOL.name, argument: 'amount', max: 100 }] },
          );
          const seen = await mode(agent, () => undefined);
          expect(runs).toEqual([{ order: 'A1', amount: 20 }]);
          expect((await historyOf(agent)).map((message) => message.text).slice(1)).toEqual([
            text ?? '',
            'The refund is on its way.',
            RIGHT,
          ]);
          expect(dump(seen)).not.toMatch(/call_0|: ?777\b/);
        },
      );

      // The Anthropic mock sends its stream in one piece.
      it.skipIf(provider === 'anthropic')(
        'releases a sentence while the model is still writing',
        async () => {
          const { until, resume } = pause();
          const { agent } = await agentOn([{ text: [`${OPENING} Returns`, until, RIGHT.slice(7)] }]);
          await mode(agent, (text) => text && resume());
          expect((await historyOf(agent))[1]?.text).toBe(`${OPENING} ${RIGHT}`);
        },
      );
    });

    it.for(['chunks', 'events'])('ends a broken stream of %s in an error', async (form) => {
      const { model } = await provided(provider, [{ text: RIGHT, cut: 'clean' }]);
      const guarded = guardChatModel(model);
      const stream = form === 'chunks' ? guarded.stream(CHAT) : guarded.streamEvents(CHAT);
      await expect(gathered<unknown>(stream)).rejects.toThrow('stream ended before');
    });

    it("shows the constructor's callbacks one run, with checked tokens and the total usage", async () => {
      const heard = { starts: [] as unknown[], tokens: '', ends: [] as unknown[] };
      const listener = {
        awaitHandlers: true,
        handleChatModelStart: (_: unknown, messages: unknown) => heard.starts.push(messages),
        handleLLMNewToken(token: string) {
          heard.tokens += token;
        },
        handleLLMEnd: (output: unknown) => heard.ends.push(output),
      };
      const { model } = await provided(provider, [`${OPENING} ${WRONG}`, RIGHT], {
        streaming: true,
        callbacks: [listener],
      });
      const agent = createAgent({ model, systemPrompt: SYSTEM, middleware: [phaselockMiddleware(BY_RULE)] });
      await agent.invoke(INPUT);
      expect(heard).toMatchObject({
        starts: [expect.anything()],
        tokens: `${OPENING} ${RIGHT}`,
        ends: [{ llmOutput: { tokenUsage: { totalTokens: 330 } } }],
      });
      expect(dump(heard)).not.toMatch(LEAK);
    });
  });
}
