import { z } from 'zod';
import { parseWith } from '../read-yaml.ts';
import { cosine, dot, sigmoid, sum, type Vector } from '../stats/vector.ts';
import { type Archetype, archetypeSchema } from './archetype.ts';
import { calibrated, calibrationSchema } from './calibration.ts';
import { energyAt, energySchema, machineOf } from './energy.ts';
import { squaredMahalanobis } from './gaussian.ts';
import { forward, networkSchema, pairFeatures } from './network.ts';
import { logSumExp, minus, squaredDistance } from './numeric.ts';
import { checkVector, refuse, vectorSchema } from './validate.ts';

const calibration = calibrationSchema.optional();

const single = [
  z.strictObject({ kind: z.literal('cosine'), calibration }),
  z.strictObject({ kind: z.literal('rbf'), width: z.number().positive(), calibration }),
  z.strictObject({ kind: z.literal('mahalanobis'), calibration }),
  z.strictObject({ kind: z.literal('logistic'), weights: vectorSchema, bias: z.number(), calibration }),
  z.strictObject({ kind: z.literal('mlp'), network: networkSchema, calibration }),
  z.strictObject({ kind: z.literal('energy'), energy: energySchema, calibration }),
] as const;

export const muSchema = z.discriminatedUnion('kind', [
  ...single,
  z.strictObject({
    kind: z.literal('mixture'),
    parts: z
      .array(z.strictObject({ weight: z.number().nonnegative(), mu: z.discriminatedUnion('kind', single) }))
      .refine((parts) => parts.some(({ weight }) => weight > 0), 'needs a part whose weight is above 0'),
    calibration,
  }),
]);

/** An alignment index and all its parameters, as plain JSON. */
export type Mu = z.infer<typeof muSchema>;
export type MuOf<Kind extends Mu['kind']> = Extract<Mu, { kind: Kind }>;

/** Higher is better aligned. */
export type Score = (x: Vector) => number;

const INTO_RANGE: Record<Mu['kind'], (raw: number) => number> = {
  cosine: (raw) => (1 + raw) / 2,
  rbf: Math.exp,
  mahalanobis: Math.exp,
  logistic: sigmoid,
  mlp: sigmoid,
  energy: sigmoid,
  mixture: (raw) => Math.min(1, raw),
};

/** Scores x against one vector of the archetype. */
function pairScore(
  mu: MuOf<'cosine' | 'rbf' | 'mlp' | 'energy'>,
  centre: Vector,
): (x: Vector, a: Vector) => number {
  if (mu.kind === 'cosine') return (x, a) => cosine(x, a) ?? 0;
  if (mu.kind === 'rbf') return (x, a) => -squaredDistance(x, a) / (2 * mu.width ** 2);
  if (mu.kind === 'mlp') {
    checkVector(centre, 'The archetype', (mu.network.sizes[0] as number) / 4);
    return (x, a) => forward(mu.network, pairFeatures(x, a)).output[0] as number;
  }
  const { size, scale } = mu.energy;
  checkVector(centre, 'The archetype', size);
  const machine = machineOf(mu.energy);
  return (x, a) =>
    -energyAt(
      machine,
      minus(x, a).map((gap) => gap / scale),
    );
}

function rawScore(mu: Mu, archetype: Archetype | undefined): Score {
  if (mu.kind === 'mixture') {
    const total = sum(mu.parts.map(({ weight }) => weight));
    const parts = mu.parts.map((part) => ({
      share: part.weight / total,
      score: inRange(part.mu, archetype),
    }));
    return (x) => sum(parts.map(({ share, score }) => share * score(x)));
  }
  if (mu.kind === 'logistic') return sized(mu.weights, (x) => dot(x, mu.weights) + mu.bias);
  if (!archetype) refuse(`A μ of the kind ${mu.kind} needs an archetype.`);
  const { centre } = archetype;
  if (mu.kind === 'mahalanobis') {
    if (archetype.kind !== 'gaussian') refuse('A Mahalanobis μ needs an archetype made by gaussianOf.');
    // Per axis, or the exponential would be 0 for every embedding.
    return sized(centre, (x) => -squaredMahalanobis(x, archetype) / (2 * centre.length));
  }
  const score = pairScore(mu, centre);
  if (archetype.kind !== 'set') return sized(centre, (x) => score(x, centre));
  const { members, temperature } = archetype;
  return sized(centre, (x) => {
    const scores = members.map((member) => score(x, member));
    if (temperature === 0) return scores.reduce((best, next) => Math.max(best, next));
    return temperature * (logSumExp(scores.map((each) => each / temperature)) - Math.log(scores.length));
  });
}

function sized({ length }: Vector, score: Score): Score {
  return (x) => {
    checkVector(x, 'The experience', length);
    return score(x);
  };
}

function inRange(mu: Mu, archetype: Archetype | undefined): Score {
  const raw = rawScore(mu, archetype);
  return (x) => (mu.calibration ? calibrated(raw(x), mu.calibration) : INTO_RANGE[mu.kind](raw(x)));
}

function parsed(mu: Mu, archetype: Archetype | undefined): [Mu, Archetype | undefined] {
  return [parseWith(muSchema, mu, 'μ'), parseWith(archetypeSchema.optional(), archetype, 'archetype')];
}

/** μ(x, A) in [0, 1]. Only a logistic μ needs no archetype. */
export function scorer(mu: Mu, archetype?: Archetype): Score {
  return inRange(...parsed(mu, archetype));
}

/** μ before it is calibrated or brought into [0, 1]: a cosine, a log-kernel, log-odds or a negative energy. */
export function rawScorer(mu: Mu, archetype?: Archetype): Score {
  return rawScore(...parsed(mu, archetype));
}
