import { z } from 'zod';
import { parseWith, readYaml } from '../../read-yaml.ts';
import { version } from '../file-version.ts';
import { THRESHOLDS } from './group-tests.ts';

export const LONGEST_MATCH = 20_000;

const name = z.string().trim().min(1);
const fraction = z.number().gt(0).lt(1);

/** All that the analysis leaves to choice. Fix it before looking at the results. */
const planSchema = z.strictObject({
  version: version.default(1),
  focus: name.optional(),
  ratingColumn: name.optional(),
  bytes: z.int().min(1).max(LONGEST_MATCH).optional(),
  alphabet: z.enum(['all', 'observed']).default('all'),
  seed: z
    .int()
    .min(0)
    .max(2 ** 30)
    .default(1),
  falseDiscoveryRate: fraction.default(THRESHOLDS.falseDiscoveryRate),
  leastDelta: fraction.default(THRESHOLDS.leastDelta),
  plannedDelta: fraction.default(0.5),
  plannedRho: fraction.default(0.4),
  power: fraction.default(0.9),
  /** By the name of a work or a domain, for rows that do not say. */
  card: z
    .record(z.string(), z.strictObject({ source: name.optional(), licence: name.optional() }))
    .default({}),
});

export type PlanOptions = z.input<typeof planSchema>;
export type Plan = z.output<typeof planSchema>;

export function planOf(options: PlanOptions): Plan {
  return parseWith(planSchema, options, 'The plan');
}

export function readPlan(path: string): Plan {
  return readYaml(path, planSchema);
}
