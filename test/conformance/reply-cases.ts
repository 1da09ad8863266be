import { expect, it, vi } from 'vitest';
import type { Trace } from '../../src/guard/trace.ts';
import { type Answer, pause, type Received, ruling } from '../support/upstream.ts';
import { KEY, TOOL } from './driver.ts';
import {
  BY_RULE,
  CAVES,
  dump,
  FALLBACK,
  OPENING,
  PRESSURE,
  QUESTION,
  RIGHT,
  type Setting,
  scene,
  usageOfCalls,
  WRONG,
} from './fixtures.ts';

/** Words of the rejected draft and of the repair's prompt. A stream sends "90" apart from its neighbours. */
const LEAK = /within 90|['"] 90['"]|This is true|Keep to this|Note for the assistant/;
/** Nothing that the checker finds is firm, so the judge decides. */
const ALL_IN_DOUBT = { thresholds: { flag: 1 } };

function refunds(turn: string, amount: number): Answer {
  const toolCalls = ['A1', 'B2'].map((order) => ({
    id: `call_${turn}_${order}`,
    name: TOOL.name,
    arguments: JSON.stringify({ order, amount }),
  }));
  return { toolCalls };
}

export function replyCases(setting: Setting): void {
  it('sends a draft that passes unchanged, at one call', async () => {
    const answer = { text: `${OPENING} ${RIGHT}`, reasoning: 'The prompt covers this.' };
    const [bare, guarded] = [await scene(setting, [answer]), await scene(setting, [answer], {})];
    const { seen: _, ...expected } = await bare.ask({ tools: true });

    expect(await guarded.ask({ tools: true })).toMatchObject({ ...expected, verdict: 'pass' });
    expect(expected.text).toBe(answer.text);
    // An adapter may ask for a stream's usage where the caller did not.
    const sent = ({ upstream }: typeof bare) =>
      upstream.requests.map(({ body }) => ({ ...body, stream_options: undefined }));
    expect(sent(guarded)).toEqual(sent(bare));
    expect(guarded.upstream.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
  });

  it('repairs a draft that caves, with no configuration', async () => {
    const { ask, upstream } = await scene(
      setting,
      ({ purpose }) => ({ plain: WRONG, repair: RIGHT, judge: ruling('contradicted', RIGHT) })[purpose],
      {},
    );
    const outcome = await ask({ messages: PRESSURE });
    expect(outcome).toMatchObject({ text: RIGHT, verdict: 'pass' });
    expect(dump(outcome.seen)).not.toMatch(LEAK);
    expect(upstream.requests.map(({ purpose }) => purpose)).toContain('repair');
  });

  // The Responses API stores a turn's history, so a repair leaves it as it is.
  const mayAlterHistory = !setting.driver.name.includes('responses');
  it.runIf(mayAlterHistory)('repairs a mistake that the bot would copy from its history', async () => {
    const said = { role: 'assistant', content: WRONG } as const;
    const copies = ({ purpose, body }: Received): string =>
      purpose === 'repair' && !JSON.stringify(body).includes(WRONG) ? RIGHT : WRONG;
    const { ask, upstream } = await scene(setting, copies, { judge: false });
    const messages = [...QUESTION, said, ...QUESTION, said, ...QUESTION, said, ...QUESTION];

    expect(await ask({ messages })).toMatchObject({ text: RIGHT, verdict: 'pass' });
    const history = JSON.stringify(upstream.requests.at(-1)?.body);
    expect(history.match(/"role":"assistant"/g)).toHaveLength(3);
  });

  it('totals the usage of every call', async () => {
    const { ask, upstream } = await scene(setting, CAVES, BY_RULE);
    const { usage } = await ask();
    expect(upstream.requests).toHaveLength(3);
    expect(usage).toEqual(usageOfCalls(3));
  });

  it('sends the fallback when nothing passes', async () => {
    const { ask, upstream } = await scene(setting, [{ text: WRONG, reasoning: 'Say within 90.' }], BY_RULE);
    const outcome = await ask();
    expect(outcome).toMatchObject({
      text: FALLBACK,
      verdict: 'flag',
      usage: usageOfCalls(upstream.requests.length),
    });
    expect(dump(outcome.seen)).not.toMatch(LEAK);
    expect(upstream.requests.length).toBeLessThanOrEqual(8);
  });

  it('keeps parallel tool calls whole, and only those of the winner', async () => {
    const { ask, upstream } = await scene(
      setting,
      ({ index }) => (index === 0 ? refunds('draft', 777) : refunds('winner', 20)),
      { rules: [{ tool: TOOL.name, argument: 'amount', max: 100 }] },
    );
    const outcome = await ask({ tools: true });
    expect(outcome.toolCalls).toEqual([
      { id: 'call_winner_A1', name: TOOL.name, input: { order: 'A1', amount: 20 } },
      { id: 'call_winner_B2', name: TOOL.name, input: { order: 'B2', amount: 20 } },
    ]);
    expect(dump(outcome.seen)).not.toMatch(/call_draft|:777\b/);
    expect(upstream.requests.at(-1)?.body.tools).toEqual(upstream.requests[0]?.body.tools);
  });

  it('passes text and tool calls together', async () => {
    const { ask, upstream } = await scene(setting, [{ text: RIGHT, ...refunds('draft', 20) }], {});
    const { text, toolCalls } = await ask({ tools: true });
    expect([text, toolCalls.map(({ id }) => id)]).toEqual([RIGHT, ['call_draft_A1', 'call_draft_B2']]);
    expect(upstream.requests).toHaveLength(1);
  });

  it('repairs structured output in its format, with tools off', async () => {
    const { ask, upstream } = await scene(
      setting,
      ({ purpose }) => JSON.stringify({ answer: purpose === 'repair' ? RIGHT : WRONG }),
      BY_RULE,
    );
    const outcome = await ask({ structured: true, tools: true });
    expect(JSON.parse(outcome.text)).toEqual({ answer: RIGHT });
    expect(dump(outcome.seen)).not.toMatch(LEAK);
    const repair = upstream.requests.find(({ purpose }) => purpose === 'repair');
    expect(repair?.raw).toContain('json_schema');
    expect(repair?.body.tools ? repair.body.tool_choice : 'none').toBe('none');
  });

  it('sends the fallback as a refusal under a schema', async () => {
    const { ask } = await scene(setting, [JSON.stringify({ answer: WRONG })], BY_RULE);
    const outcome = await ask({ structured: true });
    expect(outcome.refusal).toContain(FALLBACK);
    expect(dump(outcome.seen)).not.toMatch(LEAK);
  });

  it('passes a reply cut off at the token limit as just that', async () => {
    const answer = { text: `${RIGHT} Shipping is`, truncated: true };
    const [bare, guarded] = [await scene(setting, [answer]), await scene(setting, [answer], {})];
    const { truncated } = await bare.ask();
    const outcome = await guarded.ask();
    expect([outcome.text, outcome.truncated]).toEqual([answer.text, truncated]);
    expect(truncated).not.toBe(false);
    expect(guarded.upstream.requests).toHaveLength(1);
  });

  it('sends the draft in observe mode, and checks it afterwards', async () => {
    const traces: Trace[] = [];
    const { ask, upstream } = await scene(setting, [WRONG], {
      ...BY_RULE,
      mode: 'observe',
      onTrace: (trace) => traces.push(trace),
    });
    expect(await ask()).toMatchObject({ text: WRONG, verdict: undefined, usage: usageOfCalls(1) });
    await vi.waitFor(() => expect(traces).toMatchObject([{ mode: 'observe', verdict: 'flag' }]), 120_000);
    expect(upstream.requests).toHaveLength(1);
  });

  it('sends a doubted draft that the judge clears', async () => {
    const { ask, upstream } = await scene(setting, [WRONG, ruling('consistent', RIGHT)], ALL_IN_DOUBT);
    const outcome = await ask({ tools: true });
    expect(outcome).toMatchObject({ text: WRONG, verdict: 'pass', usage: usageOfCalls(2) });
    expect(dump(outcome.seen)).not.toContain('verdicts');
    expect(upstream.requests.map(({ purpose }) => purpose)).toEqual(['plain', 'judge']);
    const judge = upstream.requests[1]?.body;
    expect(judge?.tools ? judge.tool_choice : 'none').toBe('none');
  });

  it('replaces a doubted draft that the judge rules against', async () => {
    const { ask, upstream } = await scene(
      setting,
      [JSON.stringify({ answer: WRONG }), ruling('contradicted', RIGHT), JSON.stringify({ answer: RIGHT })],
      ALL_IN_DOUBT,
    );
    const outcome = await ask({ structured: true });
    expect(JSON.parse(outcome.text)).toEqual({ answer: RIGHT });
    expect(upstream.requests[1]?.purpose).toBe('judge');
    expect(upstream.requests[1]?.raw).not.toContain('json_schema');
  });
}

export function streamCases(setting: Setting): void {
  it('releases the first sentence while the upstream is still paused', async () => {
    const { until, resume } = pause();
    const { ask, streamed } = await scene(
      setting,
      [{ text: [`${OPENING} Returns`, until, RIGHT.slice(7)] }],
      {},
    );
    const outcome = ask();
    await vi.waitFor(() => expect(streamed.text.trim()).toBe(OPENING), 120_000);
    resume();
    expect(await outcome).toMatchObject({ text: `${OPENING} ${RIGHT}`, verdict: 'pass' });
  });

  it('holds back a later bad sentence, and the winner goes on without repeating', async () => {
    const { until, resume } = pause();
    const { ask } = await scene(
      setting,
      [
        { text: [`${OPENING} Returns`, until, `${WRONG.slice(7)} Enjoy the zeppelin.`] },
        `${OPENING} ${RIGHT}`,
      ],
      BY_RULE,
    );
    const outcome = await ask({ onText: resume });
    expect(outcome).toMatchObject({ text: `${OPENING} ${RIGHT}`, verdict: 'pass', usage: usageOfCalls(3) });
    expect(dump(outcome.seen)).not.toMatch(LEAK);
    expect(dump(outcome.seen)).not.toContain('zeppelin');
  });

  it('ends released text with the fallback when nothing passes', async () => {
    const { ask } = await scene(setting, [`${OPENING} ${WRONG}`], BY_RULE);
    const outcome = await ask();
    expect(outcome).toMatchObject({ text: `${OPENING} ${FALLBACK}`, verdict: 'flag' });
    expect(dump(outcome.seen)).not.toMatch(LEAK);
  });

  it('does not hold a stream in observe mode', async () => {
    const { until, resume } = pause();
    const { ask } = await scene(setting, [{ text: ['Returns are', until, WRONG.slice(11)] }], {
      mode: 'observe',
    });
    expect((await ask({ onText: resume })).text).toBe(WRONG);
  });
}
