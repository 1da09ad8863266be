import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { weightsSchema } from '../../rgaa/weights.ts';
import { version } from '../file-version.ts';
import { ARMS, DYNAMICS, NETWORKS } from './choices.ts';

const MOST_LINKS = 2_000_000;
/** Each run's trajectory is kept for the report. */
const MOST_SEED_ROUNDS = 1_000_000;

const FROM_0_TO_1 = 'must be from 0 to 1';
const share = z.number().min(0, FROM_0_TO_1).max(1, FROM_0_TO_1);
const ascending = (item: z.ZodNumber) =>
  z
    .array(item)
    .min(1)
    .max(12)
    .transform((values) => [...new Set(values)].sort((a, b) => a - b));

const ctrrSchema = z.strictObject({
  levels: ascending(share.positive()).default([0.1, 0.2, 0.3, 0.4]),
  baseline: z.int().min(1).max(100).default(3),
  horizon: z.int().min(5).max(500).default(30),
  epsilon: share.default(0.6),
  conformity: share.default(0.5),
  sensitivity: share.default(0.5),
  recall: share.default(0.2),
  repairRounds: z.int().min(1).max(20).default(3),
  tolerance: share.default(0.05),
});

export const simulationSchema = z
  .strictObject({
    version: version.default(1),
    agents: z.int().min(4).max(100_000).default(100),
    network: z.enum(NETWORKS).default('small-world'),
    degree: z.int().min(2).max(100).default(6),
    rewiring: share.default(0.1),
    benefit: z.number().positive().default(3),
    // Beyond 10, the replicator's step would leave [0, 1].
    cost: z.number().positive().max(10).default(1),
    dynamics: z.enum(DYNAMICS).default('best-response'),
    talk: z.enum(['honest', 'cheap']).default('honest'),
    rounds: z.int().min(4).max(100_000).default(300),
    seeds: z.int().min(1).max(1000).default(35),
    seed: z
      .int()
      .min(0)
      .max(2 ** 30)
      .default(1),
    eta: z.number().positive().max(1000).default(0.1),
    checked: z.boolean().default(false),
    weights: weightsSchema.prefault({}),
    shock: z
      .strictObject({ share: share.default(0.3), rounds: z.int().min(1).max(10_000).default(100) })
      .prefault({}),
    sweep: z
      .strictObject({
        epsilons: ascending(share.positive()).default([0.25, 0.6, 0.8]),
        lambdas: ascending(z.number().min(0)).default([0.25, 0.5, 1]),
      })
      .prefault({}),
    ctrr: ctrrSchema.prefault({}),
  })
  .superRefine(({ agents, network, degree, benefit, cost, rounds, seeds, shock }, context) => {
    const faults = [
      degree >= agents && `degree is ${degree}; it must be below the ${agents} agents`,
      network === 'small-world' && degree % 2 === 1 && `degree is ${degree}; a small world needs an even one`,
      agents * degree > MOST_LINKS && 'agents × degree is over the limit of 2,000,000; lower one',
      seeds * (rounds + shock.rounds) > MOST_SEED_ROUNDS &&
        'seeds × rounds is over the limit of 1,000,000; lower one',
      benefit <= cost && 'benefit must be above cost, or cooperating would not pay anyone',
    ];
    for (const fault of faults) if (fault) context.addIssue(fault);
  });

export const conditionSchema = z.strictObject({
  arm: z.enum(ARMS).default('full'),
  epsilon: share.default(0.6),
  lambda: z.number().min(0).optional(),
});

export type SimulationOptions = z.input<typeof simulationSchema>;
export type Simulation = z.output<typeof simulationSchema>;

export function simulationOf(options: SimulationOptions = {}): Simulation {
  return parseWith(simulationSchema, options, 'The simulation');
}
