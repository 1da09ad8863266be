import { z } from 'zod';
import { sum, type Vector } from '../stats/vector.ts';
import { dotAt, minus, softplus } from './numeric.ts';
import { countSchema, vectorSchema } from './validate.ts';

export const energySchema = z
  .strictObject({
    size: countSchema,
    hidden: z.int().nonnegative(),
    /** The unit in which x − a is measured. */
    scale: z.number().positive(),
    /** In order: the means b, the log precisions ln p, an offset, then each hidden unit's w and c. */
    weights: vectorSchema,
  })
  .refine(
    ({ size, hidden, weights }) => weights.length === 2 * size + 1 + hidden * (size + 1),
    'has the wrong number of weights for its sizes',
  );

/**
 * E(v) = ½ Σ pᵢ(vᵢ − bᵢ)² − Σ softplus(wⱼ·v + cⱼ) + offset, with v = (x − a) / scale: the free energy of a Gaussian
 * restricted Boltzmann machine. Unlike a perceptron's, its e^−E is always a density, and can be sampled exactly.
 */
export type Energy = z.infer<typeof energySchema>;

export interface Machine {
  readonly means: readonly number[];
  readonly precisions: readonly number[];
  readonly offset: number;
  /** `start` is the place of the unit's first weight. */
  readonly units: readonly { readonly start: number; readonly row: number[]; readonly bias: number }[];
}

export function machineOf({ size, hidden, weights }: Omit<Energy, 'scale'>): Machine {
  return {
    means: weights.slice(0, size),
    precisions: weights.slice(size, 2 * size).map(Math.exp),
    offset: weights[2 * size] as number,
    units: Array.from({ length: hidden }, (_, unit) => {
      const start = 2 * size + 1 + unit * (size + 1);
      return { start, row: weights.slice(start, start + size), bias: weights[start + size] as number };
    }),
  };
}

export function energyAt({ means, precisions, offset, units }: Machine, v: Vector): number {
  const squares = minus(v, means).map((gap) => gap * gap);
  const bumps = sum(units.map(({ row, bias }) => softplus(dotAt(row, 0, v) + bias)));
  return dotAt(precisions, 0, squares) / 2 - bumps + offset;
}
