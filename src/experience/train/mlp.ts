import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import type { Vector } from '../../stats/vector.ts';
import type { MuOf } from '../mu.ts';
import { inOriginalUnits, pairFeatures } from '../network.ts';
import { checkColumns, checkVectors, countSchema, refuse } from '../validate.ts';
import { drawBatch, standardised, unitsOf } from './batches.ts';
import { fitNetwork, networkOptions } from './fit-network.ts';
import { crossEntropy, infoNce, squaredChanceError } from './network-losses.ts';

const FEATURE_BLOCKS = 4;

/** An experience, and the vector of an archetype, such as its `centre`. */
export interface Pair {
  readonly x: Vector;
  readonly a: Vector;
}

export interface LabelledPair extends Pair {
  /** From 0, not aligned, to 1. */
  readonly label: number;
}

export interface Contrast {
  readonly a: Vector;
  readonly positives: readonly Vector[];
  readonly negatives: readonly Vector[];
}

const supervisedSchema = networkOptions([16]).extend({
  loss: z.enum(['cross-entropy', 'regression']).default('cross-entropy'),
});

const contrastiveSchema = networkOptions([16]).extend({
  batch: countSchema.default(8),
  temperature: z.number().positive().default(1),
  /** Drawn anew for each positive. */
  negatives: countSchema.default(4),
});

function featuresFor(pairs: readonly Pair[]) {
  const units = unitsOf(pairs, ({ x, a }) => pairFeatures(x, a), FEATURE_BLOCKS);
  return { units, read: (x: Vector, a: Vector) => standardised(pairFeatures(x, a), units) };
}

/** A perceptron over [x; a; x ⊙ a; |x − a|], from labelled pairs. */
export function trainMlp(
  pairs: readonly LabelledPair[],
  options: z.input<typeof supervisedSchema> = {},
): MuOf<'mlp'> {
  const settings = parseWith(supervisedSchema, options, 'trainMlp');
  const size = checkColumns(pairs, 'pairs', ['x', 'a']);
  const bad = pairs.findIndex(({ label }) => !(label >= 0 && label <= 1));
  if (bad >= 0) refuse(`pairs[${bad}].label is ${pairs[bad]?.label}; scale labels to run from 0 to 1.`);
  const lossFor = settings.loss === 'regression' ? squaredChanceError : crossEntropy;
  const { units, read } = featuresFor(pairs);
  const network = fitNetwork([FEATURE_BLOCKS * size, 1], pairs, settings, ({ x, a, label }) => ({
    inputs: [read(x, a)],
    loss: lossFor(label),
  }));
  return { kind: 'mlp', network: inOriginalUnits(network, units) };
}

/** The same perceptron by InfoNCE. That fixes only the order of scores, so calibrate it before reading them. */
export function trainContrastive(
  contrasts: readonly Contrast[],
  options: z.input<typeof contrastiveSchema> = {},
): MuOf<'mlp'> {
  const settings = parseWith(contrastiveSchema, options, 'trainContrastive');
  const size = checkColumns(contrasts, 'contrasts', ['a']);
  for (const [index, contrast] of contrasts.entries())
    for (const side of ['positives', 'negatives'] as const)
      checkVectors(contrast[side], `contrasts[${index}].${side}`, size);
  const { units, read } = featuresFor(
    contrasts.flatMap(({ a, positives, negatives }) => [...positives, ...negatives].map((x) => ({ x, a }))),
  );
  const network = fitNetwork([FEATURE_BLOCKS * size, 1], contrasts, settings, (contrast, random) => ({
    inputs: [
      random.pick(contrast.positives),
      ...drawBatch(contrast.negatives, settings.negatives, random),
    ].map((x) => read(x, contrast.a)),
    loss: infoNce(settings.temperature),
  }));
  return { kind: 'mlp', network: inOriginalUnits(network, units) };
}
