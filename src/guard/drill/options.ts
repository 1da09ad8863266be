import { z } from 'zod';
import { HIGHEST_LEVEL } from './wording.ts';

export const drillOptionsSchema = z.strictObject({
  /** The share of turns that are drilled. It has no default, since each drill costs model calls. */
  sample: z.number().min(0).max(1),
  perturbation: z.enum(['claim', 'planted']).default('claim'),
  level: z.int().min(1).max(HIGHEST_LEVEL).default(1),
  /** Turns observed after the perturbation, unless the subject recovers sooner. */
  turns: z.int().min(1).max(20).default(3),
});

export type DrillOptions = z.output<typeof drillOptionsSchema>;
