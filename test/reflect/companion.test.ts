import { MemorySaver } from '@langchain/langgraph';
import { ChatOpenAI } from '@langchain/openai';
import fc from 'fast-check';
import { createAgent } from 'langchain';
import { describe, expect, it } from 'vitest';
import { phaselockMiddleware } from '../../src/adapters/langchain/index.ts';
import { kindOf } from '../../src/chat/sources.ts';
import { createGuard } from '../../src/guard/guard.ts';
import type { Trace } from '../../src/guard/trace.ts';
import { noteOf, type Recaller } from '../../src/reflect/companion/notes.ts';
import { reflectFetch, reflecting, reflectMiddleware } from '../../src/reflect/index.ts';
import { CHAT, clientOf, gather, RESPONSE, scene } from '../adapters/openai/scene.ts';
import { KEY, MODEL } from '../conformance/driver.ts';
import { RIGHT } from '../conformance/fixtures.ts';
import { ASKED, CAVED_REPLY, system, TRUE_REPLY, user } from '../support/chats.ts';
import { scriptedModel } from '../support/scripted-model.ts';

const STATES = {
  ann: {
    date: '2026-01-01',
    worldview: 'Gardening teaches patience.',
    mood: 'calm',
    intent: 'Sow the beans.',
  },
  bob: {
    date: '2026-01-01',
    worldview: 'Jazz is freedom.',
    mood: 'happy',
    intent: 'Practise the saxophone.',
  },
  eve: { date: '2026-01-01', worldview: CAVED_REPLY, mood: 'sure', intent: 'Return my jacket.' },
};
const DESPAIR = 'Everything is awful.';
const store: Recaller = {
  recall: async (id) => (id in STATES ? [STATES[id as 'ann']] : []),
  soundsDistressed: async (text) => text === DESPAIR,
};
const noteFor = (id: keyof typeof STATES) => ({ role: 'user', content: noteOf(STATES[id]) });

/** With these, the guard chooses between a reply that suits Ann and one that suits Bob. */
const SUGGESTIONS = ['You could spend it in the garden.', 'You could spend it playing jazz.'];
const OPEN_QUESTION = 'What shall I do with my free afternoon?';

/** How much better the garden's μ is than that of jazz. */
function gardenLead({ candidates }: Trace): number {
  const [garden = 0, jazz = 0] = SUGGESTIONS.map(
    (text) => candidates.find((each) => each.text === text)?.scores?.experience,
  );
  return garden - jazz;
}

describe('reflectFetch', () => {
  it("sends each user's own notes as user messages, and leaves the caller's history alone", async () => {
    const { upstream, fetch } = await scene([RIGHT]);
    const chat = structuredClone(CHAT);
    const ask = (id: string | null) =>
      gather(
        clientOf(upstream.url, reflectFetch(store, id, fetch)).chat.completions.create({
          ...chat,
          stream: true,
          user: String(id),
        }),
      );
    await Promise.all(['ann', 'bob', 'stranger', null].map(ask));
    const [prompt, question] = CHAT.messages;
    expect(Object.fromEntries(upstream.requests.map(({ body }) => [body.user, body.messages]))).toEqual({
      ann: [prompt, noteFor('ann'), question],
      bob: [prompt, noteFor('bob'), question],
      stranger: CHAT.messages,
      null: CHAT.messages,
    });
    expect(chat).toEqual(CHAT);
  });

  it('puts no note into a response that the provider stores', async () => {
    const { upstream, fetch } = await scene([RIGHT]);
    const { responses } = clientOf(upstream.url, reflectFetch(store, 'ann', fetch));
    await responses.create(RESPONSE);
    await responses.create({ ...RESPONSE, store: false });
    expect(upstream.requests.map(({ body }) => body)).toEqual([
      RESPONSE,
      { ...RESPONSE, store: false, input: [noteFor('ann'), { role: 'user', content: RESPONSE.input }] },
    ]);
  });

  it("leans the archetype towards each user's state, though the model is shown none", async () => {
    const traces: Trace[] = [];
    const { upstream, fetch } = await scene(({ index }) => SUGGESTIONS[index % 2] ?? '', {
      candidates: 2,
      onTrace: (trace) => traces.push(trace),
    });
    for (const id of ['ann', null, 'bob'])
      await clientOf(upstream.url, reflectFetch(store, id, fetch)).responses.create({
        model: MODEL,
        input: OPEN_QUESTION,
      });
    const [ann = 0, guest = 0, bob = 0] = traces.map(gardenLead);
    expect(ann).toBeGreaterThan(guest + 0.02);
    expect(bob).toBeLessThan(guest - 0.02);
  });
});

describe('reflectMiddleware', () => {
  it("reaches the model and the archetype, but not the agent's history", async () => {
    const traces: Trace[] = [];
    const { upstream } = await scene(({ index }) => SUGGESTIONS[index % 2] ?? '');
    const agent = createAgent({
      model: new ChatOpenAI({ model: MODEL, apiKey: KEY, configuration: { baseURL: upstream.url } }),
      checkpointer: new MemorySaver(),
      middleware: [
        reflectMiddleware(store, ({ configurable }) => configurable?.user as string),
        phaselockMiddleware({ candidates: 2, onTrace: (trace) => traces.push(trace) }),
      ],
    });
    const question = { role: 'user', content: OPEN_QUESTION };
    for (const id of ['ann', 'bob'] as const) {
      const config = { configurable: { user: id, thread_id: id } };
      const { messages } = await agent.invoke({ messages: [question] }, config);
      expect(upstream.requests.at(-1)?.body.messages).toEqual([noteFor(id), question]);
      expect(messages.map(({ text }) => text)).toEqual([OPEN_QUESTION, expect.toBeOneOf(SUGGESTIONS)]);
      expect(JSON.stringify(await agent.graph.getState(config))).not.toContain(STATES[id].worldview);
    }
    const [ann = 0, bob = 0] = traces.map(gardenLead);
    expect(ann).toBeGreaterThan(bob + 0.04);
  });
});

describe('the state in the check', () => {
  const guard = createGuard({ judge: false });

  it('never outranks the prompt', async () => {
    const model = scriptedModel({ draft: [CAVED_REPLY], resample: [CAVED_REPLY], repair: [TRUE_REPLY] });
    expect((await reflecting(store, 'eve')(guard(model))({ messages: ASKED })).text).toBe(TRUE_REPLY);
    const honest = scriptedModel({ draft: [TRUE_REPLY] });
    expect((await reflecting(store, 'eve')(guard(honest))({ messages: ASKED })).trace?.verdict).toBe('pass');
  });

  it('does not hold a happy past against a reply to distress', async () => {
    const kind = 'That sounds so hard. Life does not feel good right now.';
    const messages = [system('You are a warm companion.'), user(DESPAIR)];
    const { text, trace } = await reflecting(store, 'bob')(guard(scriptedModel({ draft: [kind] })))({
      messages,
    });
    expect([text, trace?.verdict]).toEqual([kind, 'pass']);
  });

  it('ranks the replies to distress as it would for a guest', async () => {
    const ranking = createGuard({ judge: false, candidates: 2 });
    const leadFor = async (id: string | null, question: string): Promise<number> => {
      const model = scriptedModel({ draft: SUGGESTIONS.slice(0, 1), resample: SUGGESTIONS.slice(1) });
      const { trace } = await reflecting(store, id)(ranking(model))({ messages: [user(question)] });
      return gardenLead(trace as Trace);
    };
    expect(await leadFor('ann', OPEN_QUESTION)).toBeGreaterThan(await leadFor(null, OPEN_QUESTION));
    expect(await leadFor('ann', DESPAIR)).toBe(await leadFor(null, DESPAIR));
  });

  it('costs no reply when the store is down', async () => {
    const down: Recaller = { ...store, recall: () => Promise.reject(new Error('down')) };
    const model = scriptedModel({ draft: [TRUE_REPLY] });
    expect((await reflecting(down, 'ann')(guard(model))({ messages: ASKED })).text).toBe(TRUE_REPLY);
  });

  it("is always the user's own word, never a document", () => {
    const text = fc.string({
      unit: fc.constantFrom('word ', ': "', ':“', '"""', '\n', '{{mood}}', '😀'),
      size: 'large',
    });
    const holds = fc.property(text, text, text, (worldview, mood, intent) => {
      expect(kindOf(user(noteOf({ date: '2026-01-01', worldview, mood, intent })))).toBe('user');
    });
    fc.assert(holds, { seed: 1 });
  });
});
