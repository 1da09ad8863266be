import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { mean, type Vector } from '../../stats/vector.ts';
import { forward, inOriginalUnits } from '../network.ts';
import { addInto, minus, normalVector, plus, squaredDistance, zeros } from '../numeric.ts';
import { type Transform, transformer } from '../transform.ts';
import { checkVector, checkVectors, countSchema, refuse } from '../validate.ts';
import { standardised, unitsOf } from './batches.ts';
import { fitNetwork, networkOptions } from './fit-network.ts';
import type { Loss } from './network-losses.ts';

/** Produces the experience mean(context) + spread · z, for a standard normal z. Plain JSON. */
export interface Policy {
  readonly mean: Transform;
  readonly spread: number;
}

const optionsSchema = networkOptions([]).extend({
  /** Of an experience; by default that of a context. */
  size: countSchema.optional(),
  /** How far tries stray on each axis; by default half the contexts' standard deviation. */
  spread: z.number().positive().optional(),
  /** For each context of a batch. */
  tries: z.int().min(2).default(8),
  batch: countSchema.default(16),
  rate: z.number().positive().default(0.1),
});

/**
 * REINFORCE's surrogate for tries drawn from a unit normal about the outputs: its gradient is an unbiased estimate
 * of that of the expected reward, negated. Each try's baseline is the mean reward of the others.
 */
export function reinforce(tries: readonly Vector[], rewards: readonly number[]): Loss {
  const baseline = mean(rewards);
  return (outputs) => {
    const slopes = zeros(outputs.length);
    let loss = 0;
    for (const [index, tried] of tries.entries()) {
      const advantage = ((rewards[index] as number) - baseline) / (tries.length - 1);
      loss += (advantage * squaredDistance(outputs, tried)) / 2;
      addInto(slopes, minus(outputs, tried), advantage);
    }
    return { loss, slopes };
  };
}

/** Learns to produce experiences of high expected reward, such as μ. The reward needs no gradient. */
export function trainPolicy(
  contexts: readonly Vector[],
  reward: (x: number[], context: Vector) => number,
  options: z.input<typeof optionsSchema> = {},
): Policy {
  const settings = parseWith(optionsSchema, options, 'trainPolicy');
  const inputs = checkVectors(contexts, 'contexts');
  const input = unitsOf(contexts, (context) => context);
  const { size = inputs, spread = (input.scale[0] as number) / 2 } = settings;

  const network = fitNetwork([inputs, size], contexts, settings, (context, random, current) => {
    const seen = standardised(context, input);
    const { output } = forward(current, seen);
    const tries = Array.from({ length: settings.tries }, () => plus(output, normalVector(size, random)));
    const rewards = tries.map((tried) => reward(plus(zeros(size), tried, spread), context));
    if (!rewards.every(Number.isFinite)) refuse('The reward must always be a finite number.');
    return { inputs: [seen], loss: reinforce(tries, rewards) };
  });
  const output = { shift: zeros(size), scale: zeros(size).fill(spread) };
  return { mean: { network: inOriginalUnits(network, input, output), residual: false }, spread };
}

/** The generator G(z, context), for `latentSearch`. A z of zeros gives the policy's mean. */
export function generator(policy: Policy, context: Vector): (latent: Vector) => number[] {
  const spread = parseWith(z.number().positive(), policy.spread, 'policy: spread');
  const centre = transformer(policy.mean)(context);
  return (latent) => {
    checkVector(latent, 'The latent vector', centre.length);
    return plus(centre, latent, spread);
  };
}
