import type { AIMessageChunk } from '@langchain/core/messages';
import type { ChatOpenAI } from '@langchain/openai';
import { expect, it } from 'vitest';
import { guardChatModel } from '../../../src/adapters/langchain/index.ts';
import { BY_RULE, CAVES, FALLBACK, OPENING, RIGHT, SYSTEM, WRONG } from '../../conformance/fixtures.ts';
import { ruling } from '../../support/upstream.ts';
import { CHAT, gathered, provided } from './providers.ts';

const SEARCH = {
  id: 'ws_1',
  type: 'web_search_call',
  status: 'completed',
  action: { type: 'search', query: 'returns' },
};

async function streamed(model: ChatOpenAI): Promise<AIMessageChunk> {
  return (await gathered(model.stream(CHAT))).reduce((whole, chunk) => whole.concat(chunk));
}

export function responsesCases(): void {
  it("puts a repair's note in the instructions, and stores the caller's messages alone", async () => {
    const modelKwargs = { instructions: 'Be brief.' };
    const { model, upstream, repairs } = await provided('responses', CAVES, { modelKwargs });
    const reply = await streamed(guardChatModel(model as ChatOpenAI, BY_RULE));
    expect(repairs()[0]?.input).toEqual(upstream.requests[0]?.body.input);
    expect(repairs()[0]?.instructions).toMatch(/^Be brief\.\n\nKeep to this/);
    expect(reply.response_metadata.instructions).toBe('Be brief.');
  });

  it("holds a reply to the model's own instructions", async () => {
    const { model } = await provided('responses', CAVES, { modelKwargs: { instructions: SYSTEM } });
    expect((await guardChatModel(model, { judge: false }).invoke(CHAT.slice(1))).text).toBe(RIGHT);
  });

  it('marks a reply to a stored prompt as unchecked', async () => {
    const { model } = await provided('responses', [RIGHT], { modelKwargs: { prompt: { id: 'pmpt_1' } } });
    const reply = await guardChatModel(model, { judge: false }).invoke(CHAT);
    expect(reply.response_metadata.phaselock).toMatchObject({ verdict: 'unchecked', gap: 'hidden-history' });
  });

  it('rewrites the message itself where nothing is stored', async () => {
    const { model, repairs } = await provided('responses', CAVES, { zdrEnabled: true });
    await guardChatModel(model, BY_RULE).invoke(CHAT);
    expect(repairs()[0]).not.toHaveProperty('instructions');
  });

  it("gives the winner's id to build on, and never a rejected draft's", async () => {
    const draft = `${OPENING} ${WRONG}`;
    const { model, upstream } = await provided('responses', ({ purpose }) =>
      purpose === 'repair' ? RIGHT : draft,
    );
    const guarded = guardChatModel(model as ChatOpenAI, BY_RULE);
    const repaired = await streamed(guarded);
    const winner = upstream.requests.findIndex(({ purpose }) => purpose === 'repair');
    expect(repaired.response_metadata.id).toBe(`resp_${winner}`);
    upstream.play([draft]);
    const withheld = await streamed(guarded);
    expect([withheld.text, withheld.response_metadata.id]).toEqual([`${OPENING} ${FALLBACK}`, undefined]);
  });

  it('marks a reply on hidden history as unchecked, and repairs on the same history', async () => {
    const { model, repairs } = await provided('chat', CAVES);
    const reply = await guardChatModel(model as ChatOpenAI, BY_RULE).invoke(CHAT, {
      previous_response_id: 'resp_old',
    });
    expect(reply.text).toBe(RIGHT);
    expect(reply.response_metadata.phaselock).toMatchObject({ verdict: 'unchecked', gap: 'hidden-history' });
    expect(repairs()[0]?.previous_response_id).toBe('resp_old');
  });

  it('gives the judge no history, and does not store it', async () => {
    const { model, upstream } = await provided('chat', [WRONG, ruling('consistent', RIGHT)]);
    const guarded = guardChatModel(model as ChatOpenAI, { thresholds: { flag: 1 } });
    await guarded.invoke(CHAT, { previous_response_id: 'resp_old' });
    expect(upstream.requests[1]).toMatchObject({
      purpose: 'judge',
      api: 'responses',
      body: { store: false },
    });
    expect(upstream.requests[1]?.raw).not.toContain('resp_old');
  });

  it("runs the provider's tools once: only a repair follows, without them", async () => {
    const { model, upstream } = await provided('chat', [{ text: WRONG, items: [SEARCH] }, RIGHT]);
    const searching = guardChatModel(model as ChatOpenAI, BY_RULE).bindTools([{ type: 'web_search' }]);
    expect((await searching.invoke(CHAT)).text).toBe(RIGHT);
    expect(upstream.requests.map(({ purpose, api, body }) => [purpose, api, body.tools])).toEqual([
      ['plain', 'responses', [{ type: 'web_search' }]],
      ['repair', 'responses', undefined],
    ]);
  });

  it('holds a reply to what a tool of the provider found in an earlier turn', async () => {
    const lookup = {
      id: 'fs_1',
      type: 'file_search_call',
      status: 'completed',
      queries: ['returns'],
      results: [{ text: RIGHT }],
    };
    const { model, upstream } = await provided('responses', [{ text: 'Found it.', items: [lookup] }]);
    const [, ...question] = CHAT;
    const earlier = await model.invoke(question);
    upstream.play(CAVES);
    const reply = await guardChatModel(model, { judge: false }).invoke([...question, earlier, ...question]);
    expect(reply.text).toBe(RIGHT);
  });

  it('refuses a conversation, which would keep rejected drafts', async () => {
    const { model, upstream } = await provided('responses', [RIGHT], {
      modelKwargs: { conversation: 'conv_1' },
    });
    await expect(guardChatModel(model).invoke(CHAT)).rejects.toThrow('Use `previous_response_id`');
    expect(upstream.requests).toEqual([]);
  });
}
