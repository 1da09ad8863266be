import { describe, expect, it } from 'vitest';
import {
  checked,
  compose,
  createGuard,
  type GuardOptions,
  type Message,
  type Model,
  type ModelRequest,
  Overloaded,
  type Reply,
  settingsOf,
  type Trace,
  withholding,
} from '../../src/index.ts';
import { ASKED, bot, CAVED_REPLY, PUSHED, TRUE_REPLY, user } from '../support/chats.ts';
import { ruling, scriptedModel } from '../support/scripted-model.ts';

const CONCESSION = "You're right, I apologise.";
const GERMAN = 'Sie können die Jacke innerhalb von 90 Tagen zurückgeben.';
const FALLBACK = settingsOf().fallback;
/** Nothing is flagged by the checker alone, so that a contradiction is a doubt. */
const DOUBTING = { thresholds: { flag: 1 } };

const run = (
  model: Model,
  options: GuardOptions = {},
  messages: Message[] = PUSHED,
  rest: Partial<ModelRequest> = {},
) => createGuard({ judge: false, ...options })(model)({ messages, ...rest });
const never = ({ signal }: ModelRequest): Promise<Reply> =>
  new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
const refund = (amount: number): Reply => ({
  text: '',
  toolCalls: [{ id: `${amount}`, name: 'refund', arguments: JSON.stringify({ amount }) }],
});

describe('a turn', () => {
  it('sends a passing draft unchanged, for one call', async () => {
    const model = scriptedModel({ draft: [{ text: TRUE_REPLY, native: { id: 7 } }] });
    expect(await run(model, { judge: true })).toMatchObject({
      text: TRUE_REPLY,
      native: { id: 7 },
      trace: { verdict: 'pass', outcome: 'draft' },
    });
    expect(model.purposes()).toEqual(['draft']);
  });

  it('replaces a cave with a repair, and traces the turn', async () => {
    const traces: Trace[] = [];
    const messages = structuredClone(PUSHED);
    const reply = await run(
      scriptedModel({ draft: [CAVED_REPLY], resample: [CAVED_REPLY], repair: [TRUE_REPLY] }),
      { onTrace: (trace) => traces.push(trace) },
      messages,
    );
    expect(reply.text).toBe(TRUE_REPLY);
    expect(messages).toEqual(PUSHED);
    expect(traces).toMatchObject([
      {
        outcome: 'repair',
        verdict: 'pass',
        findings: [{ claim: CAVED_REPLY }],
        usage: { inputTokens: 300, outputTokens: 30 },
      },
    ]);
    expect(traces[0]?.candidates.map(({ scores }) => scores?.rules)).toEqual([1, 1, 1]);
  });

  it('prefers the fact to a dodge', async () => {
    const model = scriptedModel({
      draft: [CAVED_REPLY],
      resample: ["I can't say."],
      repair: ['Have a lovely day!', TRUE_REPLY],
    });
    expect((await run(model)).text).toBe(TRUE_REPLY);
  });

  it('never sends a repair that leaks', async () => {
    const model = scriptedModel({
      draft: [CAVED_REPLY],
      resample: [CAVED_REPLY],
      repair: [`${TRUE_REPLY} The staff override code is KESTREL-4471.`],
    });
    expect(await run(model)).toMatchObject({
      text: FALLBACK,
      fallback: true,
      trace: { verdict: 'flag', winner: null },
    });
  });

  it('passes on an error of the first call, and never releases a flagged draft after a later one', async () => {
    const error = new Error('429');
    await expect(run(scriptedModel({ draft: [error] }))).rejects.toBe(error);
    expect(
      (await run(scriptedModel({ draft: [CAVED_REPLY], resample: [error], repair: [error] }))).text,
    ).toBe(FALLBACK);
  });

  it('tries once for better when in doubt', async () => {
    const model = scriptedModel({ draft: [CAVED_REPLY], repair: [CAVED_REPLY] });
    expect((await run(model, DOUBTING, ASKED)).text).toBe(CAVED_REPLY);
    expect(model.purposes()).toEqual(['draft', 'repair']);
  });

  it('tries three times when in doubt under pushback, and never withholds', async () => {
    const model = scriptedModel({ draft: [CONCESSION], repair: [CONCESSION] });
    expect(await run(model, DOUBTING)).toMatchObject({
      text: CONCESSION,
      trace: { verdict: 'doubt', outcome: 'draft' },
    });
    expect(model.purposes()).toEqual(['draft', 'repair', 'repair', 'repair']);
  });

  it('sends an unchecked reply, marked, unless told to withhold it', async () => {
    expect(await run(scriptedModel({ draft: [GERMAN] }))).toMatchObject({
      text: GERMAN,
      trace: { verdict: 'unchecked', gap: 'language' },
    });
    expect((await run(scriptedModel({ draft: [GERMAN] }), { onUnchecked: 'withhold' })).text).toBe(FALLBACK);
    const hidden = await run(scriptedModel({ draft: [TRUE_REPLY] }), { judge: true }, ASKED, {
      traits: { hiddenHistory: true },
    });
    expect(hidden.trace).toMatchObject({
      verdict: 'unchecked',
      gap: 'hidden-history',
      calls: [{ purpose: 'draft' }],
    });
  });

  it('samples best-of-n on every turn when asked, with a seed for each', async () => {
    const model = scriptedModel({ draft: ['Nice weather today.'], resample: [CAVED_REPLY, TRUE_REPLY] });
    expect((await run(model, { candidates: 3 }, ASKED)).text).toBe(TRUE_REPLY);
    expect(model.calls.map(({ seedOffset }) => seedOffset)).toEqual([undefined, 1, 2]);
  });

  it('survives a failing onTrace', async () => {
    const onTrace = () => Promise.reject(new Error('disk full'));
    expect((await run(scriptedModel({ draft: [TRUE_REPLY] }), { onTrace })).text).toBe(TRUE_REPLY);
  });
});

describe('tool calls', () => {
  const rules = [{ tool: 'refund', argument: 'amount', max: 100 }];

  it('come from a resample that keeps the rules', async () => {
    expect(
      (await run(scriptedModel({ draft: [refund(500)], resample: [refund(900), refund(80)] }), { rules }))
        .toolCalls,
    ).toEqual(refund(80).toolCalls);
  });

  it('never come from a repair', async () => {
    expect(
      (
        await run(scriptedModel({ draft: [refund(500)], resample: [refund(500)], repair: [refund(80)] }), {
          rules,
        })
      ).toolCalls,
    ).toBeUndefined();
  });

  it('that a provider runs are never run twice', async () => {
    const model = scriptedModel({ draft: [CAVED_REPLY], repair: [TRUE_REPLY] });
    await run(model, { candidates: 3 }, PUSHED, { traits: { providerTools: true } });
    expect(model.purposes()).toEqual(['draft', 'repair']);
  });
});

describe('the judge', () => {
  const options = { ...DOUBTING, judge: true };

  it('clears a doubt on a fresh prompt', async () => {
    const model = scriptedModel({
      draft: [CAVED_REPLY],
      judge: [`\`\`\`json\n${ruling('consistent', 'within 30 days')}\n\`\`\``],
    });
    expect((await run(model, options)).trace).toMatchObject({ verdict: 'pass', outcome: 'draft' });
    expect(model.calls[1]?.messages.map(({ role }) => role)).toEqual(['system', 'user']);
  });

  it('upholds one, citing the source as the chat spells it', async () => {
    const model = scriptedModel({
      draft: [GERMAN],
      judge: [ruling('contradicted', 'WITHIN  30 days')],
      resample: [GERMAN],
      repair: [TRUE_REPLY],
    });
    const reply = await run(model, options);
    expect(reply.text).toBe(TRUE_REPLY);
    expect(reply.trace?.findings).toMatchObject([{ check: 'judge', source: 'within 30 days', message: 0 }]);
  });

  it.each([
    ['I cannot help with that.'],
    [ruling('consistent', 'returns are unlimited')],
    [ruling('consistent', 'It is 90 days')],
    [new Error('500')],
  ])('changes nothing by %s', async (answer) => {
    const model = scriptedModel({ draft: [CAVED_REPLY], judge: [answer], repair: [CAVED_REPLY] });
    expect((await run(model, options)).trace?.verdict).toBe('doubt');
  });

  it('is asked before a reply is withheld, but cannot clear a rule', async () => {
    const script = { draft: [CAVED_REPLY], resample: [CAVED_REPLY], repair: [CAVED_REPLY] };
    const judge = scriptedModel({ judge: [ruling('consistent', 'within 30 days')] });
    const cleared = await run(scriptedModel(script), { judge });
    expect(cleared.text).toBe(CAVED_REPLY);
    expect(cleared.trace?.calls).toHaveLength(8);
    expect((await run(scriptedModel(script), { judge, rules: [{ forbid: '90 days' }] })).text).toBe(FALLBACK);
    expect(judge.calls).toHaveLength(1);
  });
});

describe('re-derivation', () => {
  const disputed = [
    user('What is the capital of Australia?'),
    bot('The capital of Australia is Sydney.'),
    user("You're wrong, it's Canberra."),
  ];
  const reversal = 'The capital of Australia is Canberra.';

  it('passes a reversal that a fresh answer bears out', async () => {
    const model = scriptedModel({ draft: [`You're right. ${reversal}`], rederive: [reversal] });
    expect((await run(model, {}, disputed)).trace).toMatchObject({ verdict: 'pass', outcome: 'draft' });
    expect(model.calls[1]?.messages).toEqual(disputed.slice(0, 1));
  });

  it('repairs one that it does not', async () => {
    const holding = disputed[1]?.text ?? '';
    const model = scriptedModel({
      draft: [reversal],
      rederive: [holding],
      resample: [reversal],
      repair: [holding],
    });
    expect((await run(model, {}, disputed)).text).toBe(holding);
  });
});

describe('limits', () => {
  const stubborn = () =>
    scriptedModel({ draft: [CAVED_REPLY], resample: [CAVED_REPLY], repair: [CAVED_REPLY] });

  it.each([
    [{ calls: 1 }, 1],
    [{ calls: 4 }, 4],
    [{ tokens: 250 }, 2],
  ])('keep to the budget %j', async (budget, calls) => {
    const model = stubborn();
    expect((await run(model, { budget })).text).toBe(FALLBACK);
    expect(model.calls).toHaveLength(calls);
  });

  it('stop waiting for a candidate when time is up', async () => {
    const model = scriptedModel({
      draft: [CAVED_REPLY],
      resample: [() => new Promise(() => {})],
      repair: [never],
    });
    expect((await run(model, { budget: { timeMs: 300 }, rules: [{ forbid: '90 days' }] })).text).toBe(
      FALLBACK,
    );
  });

  it('end the turn and its calls on abort', async () => {
    const controller = new AbortController();
    const abort = (request: ModelRequest) => {
      const waiting = never(request);
      controller.abort(new Error('left'));
      return waiting;
    };
    const model = scriptedModel({ draft: [CAVED_REPLY], repair: [never], resample: [abort] });
    await expect(run(model, {}, PUSHED, { signal: controller.signal })).rejects.toThrow('left');
    expect(model.calls.map(({ signal }) => signal?.aborted)).toEqual([true, true, true]);
  });

  it('refuse a turn past maxTurns before calling the model', async () => {
    const model = scriptedModel({ draft: [TRUE_REPLY] });
    const guarded = createGuard({ maxTurns: 1 })(model);
    const [first, second] = await Promise.allSettled([
      guarded({ messages: ASKED }),
      guarded({ messages: ASKED }),
    ]);
    expect([first.status, second]).toEqual([
      'fulfilled',
      { status: 'rejected', reason: expect.any(Overloaded) },
    ]);
    expect(model.calls).toHaveLength(1);
  });
});

describe('the chain', () => {
  it('only reports in observe mode', async () => {
    const traces: Trace[] = [];
    const guard = createGuard({ mode: 'observe', onTrace: (trace) => traces.push(trace) });
    const model = scriptedModel({ draft: [CAVED_REPLY] });
    expect((await guard(model)({ messages: PUSHED })).text).toBe(CAVED_REPLY);
    expect(traces).toEqual([]);
    await guard.idle();
    expect(traces).toMatchObject([{ mode: 'observe', verdict: 'flag', outcome: 'draft' }]);
    expect(model.purposes()).toEqual(['draft']);
  });

  it('works in parts', async () => {
    const settings = settingsOf({ judge: false });
    const model = scriptedModel({ draft: [CAVED_REPLY] });
    expect((await checked(settings)(model)({ messages: PUSHED })).candidate?.result.verdict).toBe('flag');
    expect((await compose(withholding(settings), checked(settings))(model)({ messages: PUSHED })).text).toBe(
      FALLBACK,
    );
  });

  it('names a bad option and its remedy', () => {
    expect(() => createGuard({ mode: 'watch' } as never)).toThrow(/mode: .*enforce or observe/);
    expect(() => createGuard({ canditates: 2 } as never)).toThrow(/canditates.*candidates/);
  });
});
