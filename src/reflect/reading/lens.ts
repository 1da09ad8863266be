import { z } from 'zod';
import { encodeAll } from '../../experience/encode.ts';
import { trainLogistic } from '../../experience/train/logistic.ts';
import type { Inference } from '../../models/inference.ts';
import { dot, type Vector } from '../../stats/vector.ts';
import { examples, stemsOf } from './examples.ts';

const PENALTY = 0.1;
/** What one cue adds to a unit vector. */
const CUE_SIZE = 0.2;
const MOST_CUES = 2;
/** Longer texts meet cues by chance, so theirs are counted per this many words. */
const USUAL_WORDS = 15;

const classifierSchema = z.object({ weights: z.array(z.number()), bias: z.number() });

export const lensSchema = z.object({
  /** Of the examples, whose order the lists follow. */
  digest: z.string(),
  moods: z.array(classifierSchema),
  intents: z.array(classifierSchema),
  foreign: z.array(classifierSchema),
  distress: classifierSchema,
});

/** Linear classifiers that read answers in one encoder's space. They are learned from no user's words. */
export type Lens = z.infer<typeof lensSchema>;

export function logOdds({ weights, bias }: z.infer<typeof classifierSchema>, features: Vector): number {
  return dot(weights, features) + bias;
}

/** The embedding, and a count for each list of cues. */
export function featuresOf(text: string, meaning: readonly number[]): number[] {
  const stems = stemsOf(text);
  const share = Math.min(1, USUAL_WORDS / stems.length);
  const counts = examples().cues.map((cues) => new Set(stems.filter((stem) => cues.has(stem))).size);
  return [...meaning, ...counts.map((count) => CUE_SIZE * Math.min(MOST_CUES, count * share))];
}

export async function learnLens(encoder: Pick<Inference, 'embed'>): Promise<Lens> {
  const { digest, moods, intents, ordinary, distress, foreign } = examples();
  const felt = Object.values(moods).map((mood) => mood.examples);
  const intended = Object.values(intents);
  const own = [ordinary, distress, ...felt, ...intended].flat();
  const texts = [...own, ...Object.values(foreign).flat()];
  const meanings = await encodeAll(texts, encoder);
  const features = new Map(texts.map((text, at) => [text, featuresOf(text, meanings[at] ?? [])]));

  function among(all: readonly string[]) {
    const rows = (some: readonly string[]): number[][] => some.map((text) => features.get(text) ?? []);
    return (wanted: readonly string[]) =>
      trainLogistic(rows(wanted), rows(all.filter((text) => !wanted.includes(text))), { penalty: PENALTY });
  }
  const troubled = [distress, moods.sad?.examples, moods.anxious?.examples, intents.coping];
  return {
    digest,
    moods: felt.map(among(felt.flat())),
    intents: intended.map(among(intended.flat())),
    foreign: Object.values(foreign).map(among(own)),
    distress: among(texts)(troubled.flatMap((some) => some ?? [])),
  };
}
