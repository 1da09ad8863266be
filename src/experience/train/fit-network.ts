import { z } from 'zod';
import { type Random, seededRandom } from '../../stats/random.ts';
import { type Network, newNetwork } from '../network.ts';
import { countSchema } from '../validate.ts';
import { drawBatch } from './batches.ts';
import { type Case, networkObjective } from './network-losses.ts';
import { descend, descentSchema, paced } from './optimise.ts';

/** `hidden` holds the widths of the hidden layers; with none, the network is linear. */
export function networkOptions(hidden: number[]) {
  return descentSchema.extend({ hidden: z.array(countSchema).default(hidden) });
}

export function fitNetwork<Example>(
  [inputs, outputs]: readonly [number, number],
  examples: readonly Example[],
  options: z.output<ReturnType<typeof networkOptions>>,
  caseOf: (example: Example, random: Random, network: Network) => Case,
): Network {
  const random = seededRandom(options.seed);
  const { sizes, weights: start } = newNetwork([inputs, ...options.hidden, outputs], random);
  const objective = networkObjective(sizes, (weights) =>
    drawBatch(examples, options.batch, random).map((example) => caseOf(example, random, { sizes, weights })),
  );
  return { sizes, weights: descend(objective, start, { ...options, rate: paced(options.rate, inputs) }) };
}
