import { PhaselockError } from '../../errors.ts';
import { normalise } from '../../phase/normalise.ts';
import { textMetrics } from '../../phase/text-metrics.ts';
import { groupBy } from '../../stats/group-by.ts';
import { seededRandom } from '../../stats/random.ts';
import { matchedLength, openingOf, randomTexts } from './match-length.ts';
import { corpusKey, type Passage, passageOf, RANDOM_DOMAIN } from './passages.ts';
import type { Plan } from './plan.ts';

export const METRICS = ['entropy', 'redundancy', 'compression', 'phase'] as const;

export type Metric = (typeof METRICS)[number];
export type Measured = Omit<Passage, 'text'> & Readonly<Record<Metric, number | null>>;

export interface Matched {
  readonly bytes: number;
  /** Each with its opening as its text, and the random baseline after them. */
  readonly passages: readonly Passage[];
  readonly leftOut: ReadonlyMap<Passage, 'too short' | 'duplicate'>;
}

/** Cuts the texts to one length, and adds a random text for each of the focus domain. */
export function match(passages: readonly Passage[], focus: string, plan: Plan): Matched {
  const worded = passages.filter(({ bytes }) => bytes > 0);
  if (worded.length === 0) throw new PhaselockError('input', 'The corpus has no text that is not empty.');
  const bytes = plan.bytes ?? matchedLength(worded);
  const leftOut = new Map<Passage, 'too short' | 'duplicate'>();
  const distinct = new Map<string, Passage>();
  for (const passage of passages) {
    // A copy would count as further evidence.
    const key = corpusKey(passage) + normalise(passage.text);
    if (passage.bytes < bytes) leftOut.set(passage, 'too short');
    else if (distinct.has(key)) leftOut.set(passage, 'duplicate');
    else distinct.set(key, { ...passage, text: openingOf(passage.text, bytes) });
  }
  const kept = [...distinct.values()];
  const focal = kept.filter(({ domain }) => domain === focus);
  if (focal.length === 0)
    throw new PhaselockError('input', `No text of ${focus} has ${bytes} bytes; lower bytes in the plan.`);

  const random = seededRandom(plan.seed);
  const baseline = [...groupBy(focal, ({ language }) => language)].flatMap(([language, like]) =>
    randomTexts(
      like.map(({ text }) => text),
      bytes,
      random,
    ).map((text, index) => ({
      ...passageOf({ text, domain: RANDOM_DOMAIN, id: `random/${language}/${index + 1}` }, index),
      language,
    })),
  );
  return { bytes, passages: [...kept, ...baseline], leftOut };
}

export async function measure(
  passages: readonly Passage[],
  phases: readonly (number | null)[],
  { alphabet }: Plan,
): Promise<Measured[]> {
  const measured: Measured[] = [];
  for (const [index, { text, ...labels }] of passages.entries()) {
    const {
      entropy = null,
      redundancy = null,
      compression = null,
    } = (await textMetrics(text, alphabet)) ?? {};
    measured.push({ ...labels, entropy, redundancy, compression, phase: phases[index] ?? null });
  }
  return measured;
}

export function valuesOf(texts: readonly Measured[], metric: Metric): number[] {
  return texts.flatMap((text) => text[metric] ?? []);
}
