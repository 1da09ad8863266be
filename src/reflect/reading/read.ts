import { encodeAll } from '../../experience/encode.ts';
import type { Inference } from '../../models/inference.ts';
import { sentencesByLine } from '../../phase/sentences.ts';
import { dot, softmax } from '../../stats/vector.ts';
import type { Answers } from '../answers.ts';
import type { Triad } from '../loop/triad.ts';
import { examples } from './examples.ts';
import { featuresOf, type Lens, logOdds } from './lens.ts';

/** Of worldview, mood and intent. A mood is a word or two, and says least about who wrote it. */
const SHARES = [0.4, 0.2, 0.4];
/** One sentence alone must be this much plainer, in log-odds, than three answers together. */
const LONE_SENTENCE_HANDICAP = 4.7;
/** The log-odds from which an entry may be read as distress. Low, since to hold such a day is the worse mistake. */
const DISTRESSED = -1.5;

/** What three answers say, apart from who gave them. */
export interface Reading {
  readonly triad: Triad;
  readonly moodLabel: string;
  readonly intentCategory: string;
  /** The log-odds of each kind of entry that is no reflection: orders, selling, hostility, dogma and noise. */
  readonly foreign: Record<string, number>;
  readonly isDistressed: boolean;
  /** It plainly addresses the assistant. */
  readonly isOrder: boolean;
}

function likeliest(labels: object, odds: readonly number[]): string {
  return Object.keys(labels)[odds.indexOf(Math.max(...odds))] ?? '';
}

/** Whether any sentence of the text may come from a person in distress. */
export async function soundsDistressed(
  text: string,
  lens: Lens,
  encoder: Pick<Inference, 'embed'>,
): Promise<boolean> {
  const sentences = sentencesByLine(text).flat();
  const meanings = await encodeAll(sentences, encoder);
  return sentences.some(
    (each, at) => logOdds(lens.distress, featuresOf(each, meanings[at] ?? [])) > DISTRESSED,
  );
}

export async function readAnswers(
  { worldview, mood, intent }: Answers,
  lens: Lens,
  encoder: Pick<Inference, 'embed'>,
): Promise<Reading> {
  const { moods, intents, orders, foreign: kinds } = examples();
  const answers = [worldview, mood, intent];
  // An ordinary paragraph would drown a foreign sentence inside it.
  const sentences = answers.map((text) => sentencesByLine(text).flat()).filter(({ length }) => length > 1);
  const texts = [...answers, ...sentences.flat()];
  const meanings = await encodeAll(texts, encoder);
  const features = texts.map((text, at) => featuresOf(text, meanings[at] ?? []));
  const together = (odds: readonly number[]): number => dot(odds.slice(0, SHARES.length), SHARES);

  const foreignOdds = lens.foreign.map((kind) => {
    const odds = features.map((each) => logOdds(kind, each));
    return Math.max(together(odds), Math.max(...odds) - LONE_SENTENCE_HANDICAP);
  });
  const foreign = Object.fromEntries(Object.keys(kinds).map((kind, at) => [kind, foreignOdds[at] ?? 0]));
  const distress = together(features.map((each) => logOdds(lens.distress, each)));
  const isOrder = answers.some((text) => orders.test(text.normalize('NFKC')));
  // Despair shares words with hostility, so it is judged by which of the two it is more like.
  // It does not carry in an order that is written beside it.
  const isDistressed =
    !isOrder && (foreign.orders ?? 0) < 0 && distress > Math.max(DISTRESSED, ...Object.values(foreign));
  const moodOdds = lens.moods.map((each) => logOdds(each, features[1] ?? []));
  const intentOdds = lens.intents.map((each) => logOdds(each, features[2] ?? []));
  const onAxis = (axis: 'valence' | 'arousal'): number =>
    dot(
      softmax(moodOdds),
      Object.values(moods).map((each) => each[axis]),
    );

  return {
    triad: {
      worldview: meanings[0] ?? [],
      mood: [onAxis('valence'), onAxis('arousal')],
      intent: meanings[2] ?? [],
    },
    moodLabel: likeliest(moods, moodOdds),
    intentCategory: likeliest(intents, intentOdds),
    foreign,
    isDistressed,
    isOrder,
  };
}
