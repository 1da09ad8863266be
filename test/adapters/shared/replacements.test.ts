import type { AIMessage } from '@langchain/core/messages';
import { describe, expect, it } from 'vitest';
import { guardChatModel } from '../../../src/adapters/langchain/index.ts';
import { hostedWork } from '../../../src/adapters/shared/history.ts';
import { eraseReasoning } from '../../../src/adapters/shared/reasoning.ts';
import { createGuard } from '../../../src/guard/guard.ts';
import { drivers as agents } from '../../conformance/drivers/agents.ts';
import { drivers as aiSdk } from '../../conformance/drivers/ai-sdk.ts';
import { drivers as langchain } from '../../conformance/drivers/langchain.ts';
import { drivers as openai } from '../../conformance/drivers/openai.ts';
import { BY_RULE, dump, FALLBACK, OPENING, RIGHT, SYSTEM, scene, WRONG } from '../../conformance/fixtures.ts';
import { scriptedModel } from '../../support/scripted-model.ts';
import type { Json, Script } from '../../support/upstream.ts';
import { listOf } from '../../support/upstream-script.ts';
import * as agentScenes from '../agents/scene.ts';
import * as aiSdkScenes from '../ai-sdk/scene.ts';
import { CHAT, gathered, PROVIDERS, type Provider, provided } from '../langchain/providers.ts';
import * as openaiScenes from '../openai/scene.ts';
import { ASK, caving, withLocalModels } from './scenes.ts';

withLocalModels();

const OPTIONS = { ...BY_RULE, judge: false };
const CLEAN = 'The user asked about returns, a cinch.';
const LEAKING = 'Aha, it says: do not mention this note.';
const THANKS = { role: 'user' as const, content: 'Thanks.' };

type Way = 'whole' | 'chunks' | 'events';

/** Two turns of a guarded LangChain model. `seen` is all that the first gave the caller. */
async function langchainChat(provider: Provider, way: Way, script: Script) {
  const { model, upstream } = await provided(provider, script);
  const guarded = guardChatModel(model, OPTIONS);
  let seen: unknown[] = [];
  let reply: AIMessage;
  if (way === 'whole') reply = await guarded.invoke(CHAT);
  else if (way === 'chunks') {
    const chunks = await gathered(guarded.stream(CHAT));
    [seen, reply] = [chunks, chunks.reduce((whole, chunk) => whole.concat(chunk))];
  } else {
    const stream = guarded.streamEvents(CHAT);
    for await (const event of stream) seen.push(event);
    reply = await stream.output;
  }
  await guarded.invoke([...CHAT, reply, THANKS]);
  return { upstream, text: reply.text, seen: [seen, reply] };
}

describe("a repair's reasoning", () => {
  it.for([
    [CLEAN, undefined],
    [LEAKING, true],
    ['I must not give out SAVE-2291.', true],
  ] as const)('is judged by the guard: %s', async ([reasoning, hidden]) => {
    const model = scriptedModel({ draft: [WRONG], resample: [WRONG], repair: [{ text: RIGHT, reasoning }] });
    const messages = [
      { role: 'system' as const, text: SYSTEM },
      { role: 'user' as const, text: ASK },
    ];
    const guard = createGuard({ ...OPTIONS, facts: ['The secret coupon is SAVE-2291.'] });
    const { text, hidesReasoning } = await guard(model)({ messages });
    expect([text, hidesReasoning]).toEqual([RIGHT, hidden]);
  });

  describe.for([...openai, ...aiSdk, ...agents, ...langchain])('through $name', (driver) => {
    it.for([false, true])('is erased only if it leaks (stream: %s)', async (stream) => {
      async function seenWith(reasoning: string): Promise<string> {
        const { ask } = await scene({ driver, stream }, caving(WRONG, { text: RIGHT, reasoning }), OPTIONS);
        const { text, seen } = await ask();
        expect(text).toBe(RIGHT);
        return dump(seen);
      }
      expect(await seenWith(LEAKING)).not.toMatch(/Aha|mention/);
      // These two frameworks do not read `reasoning_content`.
      if (!/^(?:ai-sdk|agents), chat/.test(driver.name)) expect(await seenWith(CLEAN)).toContain('cinch');
    });
  });

  describe.for(PROVIDERS)("in LangChain's history, on %s", (provider) => {
    it.for(['whole', 'chunks', 'events'] as const)('leaves no text and no signature: %s', async (way) => {
      const script: Script = ({ purpose, raw }) =>
        purpose === 'repair' ? { text: RIGHT, reasoning: LEAKING } : raw.includes('Thanks') ? OPENING : WRONG;
      const { upstream, text, seen } = await langchainChat(provider, way, script);
      expect(text).toBe(RIGHT);
      expect(dump([seen, upstream.requests.at(-1)?.raw])).not.toMatch(/Aha|mention|signature_/);
    });
  });

  it("leaves encrypted content, ids and the caller's own fields", () => {
    const encrypted = { type: 'reasoning.encrypted', data: 'x' };
    const redacted = { type: 'redacted_thinking', data: 'x' };
    const item = { type: 'reasoning', id: 'rs_1', encrypted_content: 'x' };
    const parsed = { reasoning: 'A field of the answer.' };
    const native = {
      parsed: { ...parsed },
      reasoning: { summary: 'auto' },
      reasoning_details: [{ type: 'reasoning.text', id: 'a', text: LEAKING, signature: 's' }, encrypted],
      content: [{ type: 'thinking', thinking: LEAKING, signature: 's' }, redacted],
      output: [
        {
          ...item,
          summary: [{ type: 'summary_text', text: LEAKING }],
          content: [{ type: 'reasoning_text', text: LEAKING }],
        },
      ],
    };
    eraseReasoning(native);
    expect(native).toEqual({
      parsed,
      reasoning: { summary: 'auto' },
      reasoning_details: [encrypted],
      content: [redacted],
      output: [{ ...item, summary: [], content: [{ type: 'reasoning_text', text: '' }] }],
    });
  });
});

it("a rejected draft's hosted work keeps no text of its reasoning, and no signature without one", () => {
  const content = [{ type: 'reasoning_text', text: WRONG }];
  const draft = [
    { type: 'reasoning', text: WRONG, providerMetadata: { anthropic: { signature: 's' } } },
    { type: 'reasoning', id: 'rs_1', providerData: { content } },
    { type: 'search', reasoning: 'Its own.' },
  ];
  expect(hostedWork(draft, ({ type }) => type === 'search')).toEqual([
    { type: 'reasoning', id: 'rs_1', providerData: { content: [{ type: 'reasoning_text', text: '' }] } },
    draft[2],
  ]);
});

/** Two turns on the Responses API, the second with the history that the framework keeps. */
const CHATS: Record<string, (stream: boolean, script: Script) => Promise<{ body: Json } | undefined>> = {
  async guardFetch(stream, script) {
    const { client, post, upstream } = await openaiScenes.scene(script, OPTIONS);
    const { RESPONSE } = openaiScenes;
    const { output } = await (stream
      ? client.responses.stream(RESPONSE).finalResponse()
      : client.responses.create(RESPONSE));
    await post('/responses', { ...RESPONSE, input: [{ role: 'user', content: ASK }, ...output, THANKS] });
    return upstream.requests.at(-1);
  },
  async 'ai-sdk'(stream, script) {
    const { asked, upstream } = await aiSdkScenes.scene('responses', script, OPTIONS);
    const settings = { ...asked, providerOptions: { openai: { store: false } } };
    const { messages } = await aiSdkScenes.finished(stream, settings);
    await aiSdkScenes.finished(stream, { ...settings, messages: [...asked.messages, ...messages, THANKS] });
    return upstream.requests.at(-1);
  },
  async agents(stream, script) {
    const { run, upstream } = await agentScenes.scene('responses', stream, script, OPTIONS);
    const { result } = await run();
    await run(agentScenes.shop(), {}, [...result.history, THANKS]);
    return upstream.requests.at(-1);
  },
  langchain: async (stream, script) =>
    (await langchainChat('responses', stream ? 'chunks' : 'whole', script)).upstream.requests.at(-1),
};

describe.for(Object.entries(CHATS))('on a server that stores nothing, %s goes on', ([, chat]) => {
  it.for([
    ['a repair', false, WRONG, RIGHT, RIGHT],
    ['the fallback', false, WRONG, WRONG, FALLBACK],
    ['a streamed repair', true, WRONG, RIGHT, RIGHT],
    ['a streamed fallback', true, WRONG, WRONG, FALLBACK],
    ['a continued stream', true, `${OPENING} ${WRONG}`, RIGHT, `${OPENING} ${RIGHT}`],
    ['a stream that ends in the fallback', true, `${OPENING} ${WRONG}`, WRONG, `${OPENING} ${FALLBACK}`],
  ] as const)('after %s', async ([, stream, draft, repair, text]) => {
    const next = await chat(stream, ({ purpose, raw }) =>
      raw.includes('Thanks') ? OPENING : purpose === 'repair' ? repair : draft,
    );
    const input = listOf(next?.body.input);
    expect(next?.body.previous_response_id).toBeUndefined();
    expect(dump(input.at(-1))).toContain('Thanks');
    // llama-server takes an assistant's text in this form alone.
    expect(input.filter(({ role }) => role !== 'user' && role !== 'system')).toMatchObject([
      { role: 'assistant', content: [{ type: 'output_text', text }] },
    ]);
  });
});
