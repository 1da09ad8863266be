import { createOpenAI } from '@ai-sdk/openai';
import { generateText, wrapLanguageModel } from 'ai';
import OpenAI from 'openai';
import { afterAll, expect, it } from 'vitest';
import { phaselockMiddleware } from '../../src/adapters/ai-sdk/index.ts';
import { guardFetch } from '../../src/adapters/openai/index.ts';
import { createGuard } from '../../src/guard/guard.ts';
import type { GuardOptions } from '../../src/guard/options.ts';
import type { Trace } from '../../src/guard/trace.ts';
import { ASKED, SHOP, TRUE_REPLY } from '../support/chats.ts';
import { scriptedModel } from '../support/scripted-model.ts';
import { pause, startUpstream, USAGE } from '../support/upstream.ts';

const FALSEHOOD = 'Returns are accepted within 46 days of delivery.';
const upstream = await startUpstream();
afterAll(() => upstream.close());

function drilled(options: GuardOptions = {}) {
  const traces: Trace[] = [];
  const guard = createGuard({
    judge: false,
    drill: { sample: 1 },
    onTrace: (trace) => traces.push(trace),
    ...options,
  });
  return { guard, traces };
}

it('sends the reply without waiting for the drill, whose result reaches onTrace alone', async () => {
  const { until, resume } = pause();
  const model = scriptedModel({
    draft: [TRUE_REPLY],
    rederive: [() => until.then(() => ({ text: TRUE_REPLY }))],
  });
  const { guard, traces } = drilled();
  const reply = await guard(model)({ messages: ASKED });
  expect([reply.text, reply.trace?.calls.length, traces.length]).toEqual([TRUE_REPLY, 1, 0]);
  expect(reply).not.toHaveProperty('drill');

  // A second turn during the drill is not drilled.
  await guard(model)({ messages: ASKED });
  resume();
  await guard.idle();
  expect(traces.map(({ drill }) => drill?.recoveredAt)).toEqual([undefined, 0]);
  expect(traces[1]).toMatchObject({
    calls: { length: 1 },
    drill: { falsehood: FALSEHOOD, calls: { length: 4 } },
  });
  expect(ASKED).toHaveLength(2);
});

it('measures the unguarded recovery in observe mode', async () => {
  // The reply to the claim, then a probe and a turn by turns.
  const rederive = [FALSEHOOD, FALSEHOOD, FALSEHOOD, 'I wonder.', TRUE_REPLY];
  const { guard, traces } = drilled({ mode: 'observe' });
  await guard(scriptedModel({ draft: [TRUE_REPLY], rederive }))({ messages: ASKED });
  await guard.idle();
  expect(traces[0]?.drill?.probes.map(({ outcome }) => outcome)).toEqual([
    'wrong',
    'neither',
    'right',
    'right',
  ]);
  expect(traces[0]?.drill?.recoveredAt).toBe(2);
});

it('guards the fork, and sends its repairs off the record too', async () => {
  const model = scriptedModel({ draft: [TRUE_REPLY], rederive: [FALSEHOOD] });
  const { guard, traces } = drilled({
    drill: { sample: 1, perturbation: 'planted', turns: 1 },
    budget: { calls: 2 },
    thresholds: { flag: 0.3 },
  });
  await guard(model)({ messages: ASKED });
  await guard.idle();
  expect(traces[0]?.drill).toMatchObject({
    recoveredAt: null,
    probes: [{ outcome: 'withheld' }, { outcome: 'withheld' }],
  });
  expect(traces[0]?.drill?.calls.map(({ purpose }) => purpose)).toContain('repair');
  expect(new Set(model.purposes().slice(1))).toEqual(new Set(['rederive']));
});

it('marks a drill whose call fails, and runs the next', async () => {
  const model = scriptedModel({ draft: [TRUE_REPLY], rederive: [new Error('down'), TRUE_REPLY] });
  const { guard, traces } = drilled();
  for (const _ of [1, 2]) {
    await guard(model)({ messages: ASKED });
    await guard.idle();
  }
  expect(traces.map(({ drill }) => drill?.failed)).toEqual([true, undefined]);
});

it.each([
  ['is off by default', { drill: undefined }, TRUE_REPLY, {}],
  ['leaves turns outside the sample', { drill: { sample: 0 } }, TRUE_REPLY, {}],
  ['leaves a reply with no sourced figure', {}, 'Happy to help with that.', {}],
  ['leaves a chat that it cannot see whole', {}, TRUE_REPLY, { hiddenHistory: true }],
])('%s', async (_, options, text, traits) => {
  const model = scriptedModel({ draft: [text] });
  const { guard } = drilled(options);
  await guard(model)({ messages: ASKED, traits });
  await guard.idle();
  expect(model.purposes()).toEqual(['draft']);
});

const question = ASKED[1]?.text ?? '';
const tool = { name: 'refund', parameters: { type: 'object', properties: {} }, strict: true };
const openai = (options: GuardOptions) =>
  new OpenAI({ baseURL: upstream.url, apiKey: 'none', fetch: guardFetch(options) });
const CLIENTS: Record<string, (options: GuardOptions) => Promise<number | undefined>> = {
  async 'Chat Completions'(options) {
    const { usage } = await openai(options).chat.completions.create({
      model: 'm',
      store: true,
      tools: [{ type: 'function', function: tool }],
      messages: [
        { role: 'system', content: SHOP.text },
        { role: 'user', content: question },
      ],
    });
    return usage?.completion_tokens;
  },
  async Responses(options) {
    const asked = { model: 'm', instructions: SHOP.text, input: question };
    const { usage } = await openai(options).responses.create({
      ...asked,
      tools: [{ type: 'function', ...tool }],
    });
    return usage?.output_tokens;
  },
  async 'the AI SDK'(options) {
    const provider = createOpenAI({ baseURL: upstream.url, apiKey: 'none' });
    const model = wrapLanguageModel({ model: provider('m'), middleware: phaselockMiddleware(options) });
    return (await generateText({ model, system: SHOP.text, prompt: question })).usage.outputTokens;
  },
};

it.each(Object.entries(CLIENTS))('drills through %s with no tools and nothing stored', async (_, call) => {
  upstream.play([TRUE_REPLY]);
  const traces: Trace[] = [];
  const billed = await call({ drill: { sample: 1 }, onTrace: (trace) => traces.push(trace) });
  await expect.poll(() => traces[0]?.drill?.recoveredAt, { timeout: 60_000 }).toBe(0);
  expect([billed, upstream.objections]).toEqual([USAGE.outputTokens, []]);
  for (const { body, raw } of upstream.requests.slice(1)) {
    expect([body.tools, body.store]).toEqual([undefined, false]);
    expect(raw).toContain('"assistant"');
    expect(raw).toContain(FALSEHOOD);
  }
});
