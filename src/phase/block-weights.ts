import { z } from 'zod';
import { shippedBackground } from './background.ts';
import { BLOCKS } from './features.ts';

export const blockWeightsSchema = z.partialRecord(z.enum(BLOCKS), z.number().gt(0).max(1));

/** How much each block of φ counts in P. One that is left out counts in full. */
export type BlockWeights = z.infer<typeof blockWeightsSchema>;

/** Scales φ, or a signature, which is a mean of them. */
export function weighBlocks(vector: number[] | null, weights: BlockWeights = {}): number[] | null {
  return (
    vector &&
    shippedBackground().measures.map(({ block }, index) => (vector[index] ?? 0) * (weights[block] ?? 1))
  );
}
