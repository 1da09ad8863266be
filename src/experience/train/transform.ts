import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import type { Vector } from '../../stats/vector.ts';
import { inOriginalUnits } from '../network.ts';
import { minus } from '../numeric.ts';
import type { Transform } from '../transform.ts';
import { checkColumns } from '../validate.ts';
import { standardised, unitsOf } from './batches.ts';
import { fitNetwork, networkOptions } from './fit-network.ts';
import { squaredError } from './network-losses.ts';

export interface Mapping {
  readonly from: Vector;
  readonly to: Vector;
}

const optionsSchema = networkOptions([32]).extend({
  /** Learns only the change from `from` to `to`, which takes far fewer examples when they share a space. */
  residual: z.boolean().default(false),
});

/** Fits a map by least squares: contexts or labels to archetypes, or experiences to outputs. */
export function trainTransform(
  mappings: readonly Mapping[],
  options: z.input<typeof optionsSchema> = {},
): Transform {
  const { residual, ...settings } = parseWith(optionsSchema, options, 'trainTransform');
  const sizes = [
    checkColumns(mappings, 'mappings', residual ? ['from', 'to'] : ['from']),
    checkColumns(mappings, 'mappings', ['to']),
  ] as const;
  const targetOf = ({ from, to }: Mapping): Vector => (residual ? minus(to, from) : to);
  const [input, output] = [unitsOf(mappings, ({ from }) => from), unitsOf(mappings, targetOf)];
  const network = fitNetwork(sizes, mappings, settings, (mapping) => ({
    inputs: [standardised(mapping.from, input)],
    loss: squaredError(standardised(targetOf(mapping), output)),
  }));
  return { network: inOriginalUnits(network, input, output), residual };
}
