import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { customEncoder } from '../../src/experience/encoders/encoder.ts';
import { localEncoder } from '../../src/experience/encoders/local.ts';
import { FeatureTable } from '../../src/voice/feature-table.ts';
import { learnVoice } from '../../src/voice/learn.ts';
import { hashOf } from '../../src/voice/phrasing.ts';
import { byBlock, type Profile, profileOf } from '../../src/voice/profile.ts';
import { scoreVoice, type VoiceScore } from '../../src/voice/score.ts';
import { ridge } from '../../src/voice/scorers.ts';
import { parseVoice, type Voice } from '../../src/voice/voice-file.ts';
import { CHEERFUL, FORMAL } from './lessons.ts';

const encoder = localEncoder();
/** For texts by the hundred, whose meaning is beside the point. */
const meaningless = customEncoder('meaningless', async (texts) => texts.map(() => [1, 0]));
const scored = async (text: string, voice: Voice) => (await scoreVoice(text, voice, encoder)) as VoiceScore;

const ON_VOICE = "Hooray! Your bike's ready. Pop in and we'll hand it over!";
const ON_TOPIC = 'The Kenyan beans are roasted weekly, and may be ordered in either whole or ground form.';

let alone: Voice;
let contrasted: Voice;
beforeAll(async () => {
  alone = await learnVoice({ examples: CHEERFUL }, encoder);
  contrasted = await learnVoice({ examples: CHEERFUL, negatives: FORMAL }, encoder);
});

describe('a learned voice', () => {
  it('knows its style on a new topic, and another style on its own topic', async () => {
    for (const voice of [alone, contrasted]) {
      expect(await scored(ON_VOICE, voice)).toMatchObject({ offVoice: false, advice: [] });
      const off = await scored(ON_TOPIC, voice);
      expect(off.offVoice).toBe(true);
      expect(off.advice).toEqual(
        expect.arrayContaining(['Use shorter sentences.', 'Use exclamation marks.']),
      );
    }
  });

  it('compares with another voice', async () => {
    const formal = await learnVoice({ examples: FORMAL, negatives: CHEERFUL }, encoder);
    expect((await scored(ON_TOPIC, formal)).score).toBeGreaterThan(0.5);
    expect((await scored(ON_VOICE, formal)).score).toBeLessThan(0.5);
    expect((await scored(ON_VOICE, contrasted)).score).toBeGreaterThan(0.5);
  });

  it('gives nothing for more of the same', async () => {
    for (const voice of [alone, contrasted]) {
      const [once, often] = [await scored(ON_VOICE, voice), await scored(`${ON_VOICE} `.repeat(10), voice)];
      expect(often.score).toBeLessThan(once.score);
    }
  });

  it('reads curly apostrophes and Windows line ends as plain ones', async () => {
    expect(await scored('We’ve got it!\r\nIt’s here.', alone)).toEqual(
      await scored("We've got it!\nIt's here.", alone),
    );
  });

  it('scores any text in [0, 1]', async () => {
    const voice = await learnVoice({ examples: CHEERFUL }, meaningless);
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), async (text) => {
        const result = await scoreVoice(text, voice, meaningless);
        if (text.trim() === '') expect(result).toBeNull();
        else expect(result?.score).toSatisfy((score: number) => score >= 0 && score <= 1);
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('learning', () => {
  it('depends on neither the order of the examples nor copies of them', async () => {
    const examples = [...CHEERFUL.toReversed(), ...CHEERFUL, { text: ' ' }];
    expect(await learnVoice({ examples }, encoder)).toEqual(alone);
  });

  it('reports held-out skill, which is none where the labels mean nothing', async () => {
    expect(contrasted.learning.auc).toBeGreaterThan(0.95);
    const side = (parity: number) => [...CHEERFUL, ...FORMAL].filter((_, index) => index % 2 === parity);
    const arbitrary = await learnVoice({ examples: side(0), negatives: side(1) }, encoder);
    expect(arbitrary.learning.auc).toBeLessThan(0.7);
  });

  it('learns although each side is a single group', async () => {
    const grouped = (texts: typeof FORMAL, group: string) => texts.map((text) => ({ ...text, group }));
    const voice = await learnVoice(
      { examples: grouped(CHEERFUL, 'a'), negatives: grouped(FORMAL, 'b') },
      encoder,
    );
    expect(voice).toEqual(contrasted);
  });

  it('keeps no text, and no trace of a word that one example has', () => {
    expect(JSON.stringify(contrasted)).not.toMatch(/beans|kenyan|paypal/i);
    expect(contrasted.signature.wording).toHaveProperty(String(hashOf('beans')));
    expect(contrasted.signature.wording).not.toHaveProperty(String(hashOf('paypal')));
  });

  it('refuses too few different examples', async () => {
    await expect(learnVoice({ examples: Array(9).fill({ text: 'Hi!' }) }, encoder)).rejects.toThrow(
      /but got 1/,
    );
  });

  it('solves ridge regression as the closed form does', async () => {
    const plain = (await profileOf('a', meaningless)) as Profile;
    const at = (key: number): Profile => ({
      ...plain,
      blocks: byBlock((block) =>
        block === 'habits' ? { keys: [key], values: [1] } : { keys: [], values: [] },
      ),
    });
    // With orthogonal rows of unit length, a fitted value is the centred target over 1 + λ.
    const table = new FeatureTable([0, 1, 2, 3].map(at));
    const linear = ridge(
      table,
      [0, 1, 2, 3],
      [1, 0, 0, 0],
      byBlock(() => 1),
    );
    expect(table.score(0, linear)).toBeCloseTo(0.75 / 1.7, 4);
    expect(table.score(1, linear)).toBeCloseTo(-0.25 / 1.7, 4);
  });
});

it.each([
  [{ version: 2, extra: 1 }, /version 2.*upgrade phaselock/],
  [{ background: 'other' }, /background statistics; learn it again/],
  [{ format: 'other' }, /is not a voice/],
  [{ signature: {} }, /signature/],
])('refuses a voice with %o', (change, message) => {
  expect(() => parseVoice({ ...alone, ...change }, 'v.json')).toThrow(message);
});
