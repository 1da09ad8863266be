import type { Inference } from '../models/inference.ts';
import { dispersionMeasures } from './dispersion.ts';
import type { Measures } from './measures.ts';
import { ngramMeasures } from './ngrams.ts';
import { normalise } from './normalise.ts';
import { sentencesByLine } from './sentences.ts';
import { branchingMeasures, depthMeasures } from './structure.ts';

/** Raise this when a measure, the tokenizer or the embedder changes: older backgrounds and signatures no longer fit. */
export const FEATURES_VERSION = 1;

export const BLOCKS = ['ngrams', 'depth', 'branching', 'dispersion'] as const;

export type Block = (typeof BLOCKS)[number];

export type Features = Readonly<Record<Block, Measures>>;

/** φ before standardising, or null for an empty text. */
export async function features(
  text: string,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Features | null> {
  const normalised = normalise(text);
  if (normalised === '') return null;
  const lines = sentencesByLine(text);
  const sentences = lines.flat();
  return {
    ngrams: ngramMeasures(normalised),
    depth: depthMeasures(sentences),
    branching: branchingMeasures(lines),
    dispersion: await dispersionMeasures(sentences, inference, signal),
  };
}
