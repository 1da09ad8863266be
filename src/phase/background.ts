import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf, PhaselockError } from '../errors.ts';
import { packageFile } from '../package-file.ts';
import { clamp, mean, variance } from '../stats/vector.ts';
import { BLOCKS, FEATURES_VERSION, type Features } from './features.ts';
import type { Measures } from './measures.ts';
import { tally } from './tally.ts';

export const backgroundSchema = z.strictObject({
  version: z.literal(FEATURES_VERSION),
  texts: z.int().min(2),
  measures: z.array(
    z.strictObject({
      block: z.enum(BLOCKS),
      name: z.string(),
      mean: z.number(),
      deviation: z.number().positive(),
    }),
  ),
});

/** Frozen statistics of ordinary texts. A domain standardised against itself would have a signature of zero. */
export type Background = z.infer<typeof backgroundSchema>;

export const BACKGROUND_FILE = packageFile('assets/background.json');

/** An n-gram in fewer of the texts than this tells more of their topic than of their style. */
const LEAST_SHARE = 0.02;

/** A spread below this is a constant and rounding error. */
const LEAST_DEVIATION = 1e-9;

/** No single odd measure may decide a text's direction. */
const LARGEST_SCORE = 3;

let shipped: Background | undefined;

/** The statistics that ship with the package, of model-written chatbot replies in English. */
export function shippedBackground(): Background {
  try {
    shipped ??= backgroundSchema.parse(JSON.parse(readFileSync(BACKGROUND_FILE, 'utf8')));
    return shipped;
  } catch (cause) {
    throw new PhaselockError(
      'failure',
      `Cannot use ${BACKGROUND_FILE}; reinstall phaselock. ${messageOf(cause)}`,
      {
        cause,
      },
    );
  }
}

/** Stored beside whatever was measured against the shipped statistics, which a release may rebuild. */
export function backgroundDigest(): string {
  return createHash('sha256').update(JSON.stringify(shippedBackground())).digest('hex').slice(0, 16);
}

/** The mean and deviation of each measure that is common in the corpus and varies in it. */
export function fitBackground(corpus: readonly Features[]): Background {
  if (corpus.length < 2) {
    throw new PhaselockError(
      'input',
      `A background needs two texts or more, but got ${corpus.length}; add some.`,
    );
  }
  const measures = BLOCKS.flatMap((block) => {
    const rows = corpus.map((features) => features[block]);
    return commonNames(rows).map((name) => {
      const values = rows.map((row) => measured(row, name)).filter((value) => value !== null);
      return { block, name, mean: mean(values), deviation: Math.sqrt(variance(values)) };
    });
  });
  return {
    version: FEATURES_VERSION,
    texts: corpus.length,
    measures: measures.filter(({ deviation }) => deviation > LEAST_DEVIATION),
  };
}

/** φ as z-scores, a missing measure taken as ordinary. Dividing by √(block size) weights the blocks equally. */
export function standardise(features: Features, background: Background): number[] {
  const sizes = tally(background.measures.map(({ block }) => block));
  return background.measures.map(({ block, name, mean, deviation }) => {
    const score = ((measured(features[block], name) ?? mean) - mean) / deviation;
    return clamp(score, -LARGEST_SCORE, LARGEST_SCORE) / Math.sqrt(sizes.get(block) ?? 1);
  });
}

function commonNames(rows: readonly Measures[]): string[] {
  return [...tally(rows.flatMap((row) => Object.keys(row)))]
    .filter(([, count]) => count >= LEAST_SHARE * rows.length)
    .map(([name]) => name)
    .sort();
}

function measured(measures: Measures, name: string): number | null {
  const value = measures[name];
  return value === undefined ? 0 : value;
}
