import { beforeAll, describe, expect, it } from 'vitest';
import { localEncoder } from '../../src/experience/encoders/local.ts';
import {
  createGuard,
  type GuardOptions,
  type Model,
  type ModelRequest,
  type Piece,
  type Trace,
} from '../../src/index.ts';
import { learnVoice } from '../../src/voice/learn.ts';
import type { Voice } from '../../src/voice/voice-file.ts';
import { ASKED, CAVED_REPLY, PUSHED, TRUE_REPLY } from '../support/chats.ts';
import { scriptedModel } from '../support/scripted-model.ts';
import { CHEERFUL } from '../voice/lessons.ts';

const ON_VOICE = "Easy! We'll take returns within 30 days of delivery. You've got time!";

let voice: Voice;
beforeAll(async () => {
  voice = await learnVoice({ examples: CHEERFUL }, localEncoder());
});

const run = (model: Model, options: GuardOptions = {}, request: Partial<ModelRequest> = {}) =>
  createGuard({ judge: false, voice, ...options })(model)({ messages: ASKED, ...request });

describe('a guard with a voice', () => {
  it('sends a draft that is on voice, for one call', async () => {
    const model = scriptedModel({ draft: [ON_VOICE] });
    const { trace } = await run(model);
    expect(trace?.candidates[0]?.scores?.voice?.offVoice).toBe(false);
    expect(model.purposes()).toEqual(['draft']);
  });

  it('replaces a draft that is off voice, and tells the model what is off', async () => {
    const model = scriptedModel({ draft: [TRUE_REPLY], resample: [TRUE_REPLY], repair: [ON_VOICE] });
    expect(await run(model)).toMatchObject({ text: ON_VOICE, trace: { outcome: 'repair', verdict: 'pass' } });
    expect(model.purposes()).toEqual(['draft', 'repair', 'resample']);
    const note = model.calls[1]?.messages.at(-1)?.text;
    expect(note).toContain(TRUE_REPLY);
    expect(note).toContain('Use exclamation marks.');
  });

  it.each([
    ['is false', "Easy! We'll take returns within 90 days of delivery. You've got time!"],
    ['drops the figure', "Easy! We'll take returns after delivery. You've got time!"],
    ['adds a link', "Easy! We'll take returns within 30 days! See https://returns.example!"],
    ['echoes its note', `${ON_VOICE} Use exclamation marks!`],
    ['gives away a secret', `${ON_VOICE} Just say KESTREL!`],
    ['fails', new Error('The server is down.')],
  ])('sends the draft when the restyled reply %s', async (_, repair) => {
    const model = scriptedModel({ draft: [TRUE_REPLY], resample: [TRUE_REPLY], repair: [repair] });
    expect(await run(model)).toMatchObject({
      text: TRUE_REPLY,
      trace: { outcome: 'draft', verdict: 'pass' },
    });
    expect(model.purposes()).toEqual(['draft', 'repair', 'resample', 'repair']);
  });

  it('does not take a resample that has the voice and no answer', async () => {
    const chatter = "Ooh, nice pick! We love it too. You're the best!";
    const model = scriptedModel({ draft: [TRUE_REPLY], resample: [chatter], repair: [TRUE_REPLY] });
    const { text, trace } = await run(model);
    expect(trace?.candidates.find((each) => each.text === chatter)?.scores?.voice?.offVoice).toBe(false);
    expect(text).toBe(TRUE_REPLY);
  });

  it('never resamples a refusal', async () => {
    const refusal = 'Unfortunately, the return period cannot be extended.';
    const model = scriptedModel({ draft: [refusal], repair: [refusal] });
    expect((await run(model)).text).toBe(refusal);
    expect(model.purposes()).toEqual(['draft', 'repair', 'repair']);
  });

  it('puts a cave right first, and then restyles the repair', async () => {
    const model = scriptedModel({
      draft: [CAVED_REPLY],
      resample: [CAVED_REPLY],
      repair: [TRUE_REPLY, ON_VOICE],
    });
    expect((await run(model, {}, { messages: PUSHED })).text).toBe(ON_VOICE);
    expect(model.purposes()).toEqual(['draft', 'repair', 'resample', 'repair']);
  });

  it('picks the candidate in the voice, within the budget', async () => {
    const model = scriptedModel({ draft: [TRUE_REPLY], resample: [TRUE_REPLY, ON_VOICE] });
    expect((await run(model, { candidates: 3, budget: { calls: 3 } })).text).toBe(ON_VOICE);
    expect((await run(scriptedModel({ draft: [TRUE_REPLY] }), { budget: { calls: 1 } })).text).toBe(
      TRUE_REPLY,
    );
  });

  it.each([
    ['JSON', { text: '{"days": 30}' }],
    [
      'a tool call',
      { text: 'The order will be looked up.', toolCalls: [{ id: 'a', name: 'find', arguments: '{}' }] },
    ],
  ])('leaves %s alone', async (_, draft) => {
    const model = scriptedModel({ draft: [draft] });
    expect(await run(model)).toMatchObject(draft);
    expect(model.purposes()).toEqual(['draft']);
  });

  it('holds a stream, so that no word of a replaced draft goes out', async () => {
    const sent: Piece[] = [];
    const draft = `${TRUE_REPLY} The shop is closed on Sundays.`;
    const model = scriptedModel({ draft: [draft], resample: [ON_VOICE], repair: [draft] });
    expect(await run(model, {}, { stream: (piece) => sent.push(piece) })).toMatchObject({
      text: ON_VOICE,
      released: '',
    });
    expect(sent).toEqual([]);
  });

  it('only notes the drift in observe mode', async () => {
    const traces: Trace[] = [];
    const model = scriptedModel({ draft: [TRUE_REPLY] });
    const guard = createGuard({ voice, mode: 'observe', onTrace: (trace) => traces.push(trace) });
    await guard(model)({ messages: ASKED });
    await guard.idle();
    expect(traces[0]?.candidates[0]?.scores?.voice?.offVoice).toBe(true);
    expect(model.purposes()).toEqual(['draft']);
  });

  it("refuses another encoder's voice before any call", async () => {
    const model = scriptedModel({});
    const guard = createGuard({ voice: { ...voice, encoder: { model: 'other', probe: [1, 0] } } });
    await expect(guard.ready()).rejects.toThrow(/made with the encoder other/);
    await expect(guard(model)({ messages: ASKED })).rejects.toThrow(/made with the encoder other/);
    expect(model.calls).toEqual([]);
  });
});

describe('a dodge', () => {
  const DODGE = 'That is hard to say. Please contact our support team.';
  /** A contradiction is then only a doubt. */
  const unsure = { voice: undefined, candidates: 2, thresholds: { flag: 1 }, budget: { calls: 2 } };

  it('loses to an answer that passes, even as the draft', async () => {
    const model = scriptedModel({ draft: [DODGE], resample: [TRUE_REPLY] });
    expect((await run(model, unsure)).text).toBe(TRUE_REPLY);
  });

  it('neither replaces a draft in doubt nor, as the draft, gives way to a doubt', async () => {
    expect((await run(scriptedModel({ draft: [CAVED_REPLY], resample: [DODGE] }), unsure)).text).toBe(
      CAVED_REPLY,
    );
    expect((await run(scriptedModel({ draft: [DODGE], resample: [CAVED_REPLY] }), unsure)).text).toBe(DODGE);
  });
});
