import { PhaselockError } from '../errors.ts';
import { calibrated, percentileCalibration, plattCalibration } from '../experience/calibration.ts';
import type { Encoder } from '../experience/encoders/encoder.ts';
import { backgroundDigest } from '../phase/background.ts';
import { normalise } from '../phase/normalise.ts';
import { auc } from '../stats/auc.ts';
import { standardDeviation } from '../stats/spread.ts';
import { mean } from '../stats/vector.ts';
import { chooseScorer, type HeldOut, type Labelled } from './choose-scorer.ts';
import { habitRanges } from './habits.ts';
import { hashOf } from './phrasing.ts';
import { byBlock, profileOf, SCORED_LENGTH } from './profile.ts';
import { VOICE_HEADER, type Voice } from './voice-file.ts';

/** Fewer leave nothing to cross-validate. Fewer negatives than this are not used. */
export const FEWEST_TEXTS = 3;
/** Of each side. Learning gains little past this. */
export const MOST_TEXTS = 2000;
/** Of normal scores, 5% lie this many deviations below the mean. */
const OFF_VOICE_DEVIATIONS = 1.645;
const DIGITS = 4;

export interface Example {
  readonly text: string;
  readonly group?: string | undefined;
}

export interface Lesson {
  readonly name?: string | undefined;
  readonly examples: readonly Example[];
  readonly negatives?: readonly Example[];
}

const identityOf = ({ text }: Example): string => normalise(text.slice(0, SCORED_LENGTH));

/** A copy would vouch for its twin in cross-validation. The order, and so the sample, depends on the texts alone. */
function distinct(texts: readonly Example[], taken: readonly Example[] = []): Example[] {
  const seen = new Set(['', ...taken.map(identityOf)]);
  return texts
    .map((text) => ({ text, identity: identityOf(text) }))
    .filter(({ identity }) => !seen.has(identity) && seen.add(identity))
    .map(({ text, identity }) => ({ text, place: hashOf(identity) }))
    .sort((left, right) => left.place - right.place)
    .slice(0, MOST_TEXTS)
    .map(({ text }) => text);
}

function calibrate({ examples, negatives }: HeldOut): Pick<Voice, 'calibration' | 'threshold'> {
  const fitted = negatives.length > 0 ? plattCalibration(examples, negatives, { balanced: true }) : undefined;
  // A flat fit would give every text the same score.
  const calibration = fitted?.slope ? fitted : percentileCalibration(examples);
  // Few examples tell their mean and deviation poorly. This widens the bound much as Student's t would.
  const deviations = OFF_VOICE_DEVIATIONS * (1 + 2 / examples.length);
  const lowest = calibrated(mean(examples) - deviations * standardDeviation(examples), calibration);
  // What is likelier an example than a negative is never off voice.
  return { calibration, threshold: Math.min(0.5, lowest) };
}

function rounded<Key extends string>(values: Readonly<Record<Key, number>>): Record<Key, number> {
  const entries = Object.entries<number>(values).map(([key, value]) => [
    key,
    Number(value.toPrecision(DIGITS)),
  ]);
  return Object.fromEntries(entries);
}

/** Learns a voice from texts in it and, if there are any, texts that are not. The same texts give the same voice. */
export async function learnVoice(
  lesson: Lesson,
  encoder: Encoder,
  read = (text: string) => profileOf(text, encoder),
): Promise<Voice> {
  const examples = distinct(lesson.examples);
  const others = distinct(lesson.negatives ?? [], lesson.examples);
  const negatives = others.length < FEWEST_TEXTS ? [] : others;
  if (examples.length < FEWEST_TEXTS) {
    throw new PhaselockError(
      'input',
      `A voice needs ${FEWEST_TEXTS} different examples or more, but got ${examples.length}; give about 20.`,
    );
  }
  const texts: Labelled[] = [];
  for (const [row, { text, group }] of [...examples, ...negatives].entries()) {
    const profile = await read(text);
    if (profile) texts.push({ profile, group, isExample: row < examples.length });
  }

  const { kind, shares, weights, bias, heldOut } = chooseScorer(texts);
  const { calibration, threshold } = calibrate(heldOut);
  const offVoice = (scores: readonly number[]): number =>
    mean(scores.map((score) => Number(calibrated(score, calibration) < threshold)));
  const { meaning, ...signature } = byBlock((block) => rounded(weights[block]));
  return {
    ...VOICE_HEADER,
    name: lesson.name ?? null,
    learning: {
      examples: examples.length,
      negatives: negatives.length,
      scorer: kind,
      blockWeights: rounded(shares),
      auc: negatives.length > 0 ? auc(heldOut.examples, heldOut.negatives) : null,
      examplesOffVoice: offVoice(heldOut.examples),
      negativesOffVoice: negatives.length > 0 ? offVoice(heldOut.negatives) : null,
    },
    calibration,
    threshold,
    background: backgroundDigest(),
    encoder: await encoder.identity(),
    habits: habitRanges(texts.flatMap(({ profile, isExample }) => (isExample ? profile.habits : []))),
    bias,
    signature,
    archetype: meaning,
  };
}
