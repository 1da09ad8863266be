import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OPENING, RIGHT, WRONG } from '../../conformance/fixtures.ts';
import { CHAT, chunk, events, gather, scene } from './scene.ts';

describe('a stream', () => {
  const streamed = { ...CHAT, stream: true as const };

  it.for([RIGHT, WRONG, `${OPENING} ${WRONG}`])(
    'has no chunk without choices unless asked: %s',
    async (draft) => {
      const { client, post, upstream } = await scene([draft, RIGHT]);
      const chunks = await gather(client.chat.completions.create(streamed));
      expect(chunks.every(({ choices, usage }) => choices.length === 1 && !usage)).toBe(true);
      expect(chunks.filter((one) => 'phaselock' in one)).toEqual([chunks.at(-1)]);
      expect(chunks.at(-1)).toMatchObject({
        choices: [{ finish_reason: 'stop' }],
        phaselock: { verdict: 'pass' },
      });
      expect(new Set(chunks.map(({ id }) => id)).size).toBe(1);
      upstream.play([draft, RIGHT]);
      expect(await (await post('/chat/completions', streamed)).text()).toMatch(
        /"pass"}}\n\ndata: \[DONE\]\n\n$/,
      );
    },
  );

  it('that passes with logprobs keeps every chunk', async () => {
    const { client } = await scene([
      { text: `${OPENING} ${RIGHT}`, reasoning: 'Both hold.', extra: { vendor: 1 } },
    ]);
    const request = { ...streamed, logprobs: true, stream_options: { include_usage: true } };
    const guarded = await gather(client.chat.completions.create(request));
    const bare = await gather(client.withOptions({ fetch }).chat.completions.create(request));
    expect(guarded.map((one) => ({ ...one, id: 0, phaselock: 0 }))).toEqual(
      bare.map((one) => ({ ...one, id: 0, phaselock: 0 })),
    );
  });

  it("keeps Azure's chunks without choices in their places", async () => {
    const filters = { id: '', choices: [], prompt_filter_results: [{ prompt_index: 0 }] };
    const all = [
      filters,
      chunk({ role: 'assistant', content: RIGHT }),
      chunk({}, 'stop'),
      { ...filters, id: 'x' },
    ];
    const { client } = await scene([events(...all, '[DONE]')]);
    expect(await gather(client.chat.completions.create(streamed))).toMatchObject(all);
  });

  it("is continued with the winner's citations moved, and its logprobs", async () => {
    const { client } = await scene([
      `${OPENING} ${WRONG}`,
      { text: RIGHT, citations: ['https://a.example'] },
    ]);
    const { choices } = await client.chat.completions
      .stream({ ...CHAT, logprobs: true })
      .finalChatCompletion();
    const { message, logprobs } = choices[0] ?? {};
    const { start_index, end_index } = message?.annotations?.[0]?.url_citation ?? {};
    expect(message?.content?.slice(start_index, end_index)).toBe(RIGHT);
    expect(logprobs?.content?.map(({ token }) => token).join('')).toBe(OPENING + RIGHT);
  });

  it('never lets a bad sentence out, wherever its chunks are cut and its finish comes', async () => {
    const { client, upstream } = await scene([]);
    const text = `${OPENING} ${WRONG}`;
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: text.length - 1 }), { maxLength: 6 });
    const property = fc.asyncProperty(cuts, fc.nat(6), async (offsets, finishAt) => {
      const starts = [0, ...offsets.sort((a, b) => a - b)];
      const chunks = starts.map((start, index) =>
        chunk(
          { role: 'assistant', content: text.slice(start, starts[index + 1]) },
          index === finishAt % starts.length ? 'stop' : null,
        ),
      );
      upstream.play([events(...chunks, '[DONE]'), RIGHT]);
      expect(await client.chat.completions.stream(CHAT).finalContent()).toBe(`${OPENING} ${RIGHT}`);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
