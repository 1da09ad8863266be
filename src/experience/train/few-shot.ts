import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { seededRandom } from '../../stats/random.ts';
import { centroid, sigmoid, type Vector } from '../../stats/vector.ts';
import { type Archetype, prototypeOf } from '../archetype.ts';
import { addInto, zeros } from '../numeric.ts';
import { checkVectors, countSchema, refuse, vectorSchema } from '../validate.ts';
import { drawBatch, standardised, unitsOf } from './batches.ts';
import { descend, descentSchema, meanOver, type Objective } from './optimise.ts';

const fewShotSchema = z
  .strictObject({ prior: vectorSchema, logDoubt: vectorSchema })
  .refine(({ prior, logDoubt }) => prior.length === logDoubt.length, 'must hold vectors of one size');

/**
 * Makes an archetype from k examples: on each axis it goes k / (k + doubt) of the way from the prior to their mean.
 * It thus learns which axes tell archetypes apart, and which are noise. Plain JSON.
 */
export type FewShotLearner = z.infer<typeof fewShotSchema>;

export interface Episode {
  /** The mean of `shots` members of a group. */
  readonly support: readonly number[];
  readonly shots: number;
  /** Another member, to predict. */
  readonly query: readonly number[];
}

const optionsSchema = descentSchema.extend({
  /** Episodes show from 1 to this many examples. */
  shots: countSchema.default(5),
  rate: z.number().positive().default(0.1),
});

function trustIn(shots: number, logDoubt: number): number {
  return sigmoid(Math.log(shots) - logDoubt);
}

/** The squared error in predicting each query. The weights are the prior, then the log doubts. */
export function episodeObjective(draw: () => readonly Episode[]): Objective {
  return (weights) =>
    meanOver(draw(), weights.length, ({ support, shots, query }, gradient) => {
      let loss = 0;
      for (const [axis, seen] of support.entries()) {
        const [prior, doubtAt] = [weights[axis] as number, support.length + axis];
        const trust = trustIn(shots, weights[doubtAt] as number);
        const error = prior + trust * (seen - prior) - (query[axis] as number);
        loss += error ** 2 / 2;
        addInto(gradient, [error], 1 - trust, axis);
        addInto(gradient, [error], (prior - seen) * trust * (1 - trust), doubtAt);
      }
      return loss;
    });
}

/** Meta-learning, on episodes drawn from `groups`, each of which holds the examples of one archetype. */
export function trainFewShot(
  groups: readonly (readonly Vector[])[],
  options: z.input<typeof optionsSchema> = {},
): FewShotLearner {
  const settings = parseWith(optionsSchema, options, 'trainFewShot');
  if (groups.length < 2 || groups.some(({ length }) => length < 2))
    refuse('trainFewShot needs at least two groups, each of at least two examples.');
  const size = checkVectors(groups[0] ?? [], 'groups[0]');
  for (const [index, group] of groups.entries()) checkVectors(group, `groups[${index}]`, size);
  const random = seededRandom(settings.seed);
  const units = unitsOf(groups.flat(), (member) => member);
  const standard = groups.map((group) => group.map((member) => standardised(member, units)));

  const episodeOf = (group: readonly number[][]): Episode => {
    const shots = random.integer(1, Math.min(settings.shots, group.length - 1));
    const places = new Set<number>();
    while (places.size <= shots) places.add(random.integer(0, group.length - 1));
    const [query = [], ...shown] = [...places].map((place) => group[place] as number[]);
    const support = zeros(size);
    for (const member of shown) addInto(support, member, 1 / shots);
    return { support, shots, query };
  };
  const objective = episodeObjective(() => drawBatch(standard, settings.batch, random).map(episodeOf));
  const weights = descend(objective, zeros(2 * size), settings);
  return {
    prior: units.shift.map(
      (shift, axis) => shift + (weights[axis] as number) * (units.scale[axis] as number),
    ),
    logDoubt: weights.slice(size),
  };
}

export function archetypeFromFew(examples: readonly Vector[], learner: FewShotLearner): Archetype {
  const { prior, logDoubt } = parseWith(fewShotSchema, learner, 'learner');
  checkVectors(examples, 'examples', prior.length);
  const centre = centroid(examples).map((seen, axis) => {
    const trust = trustIn(examples.length, logDoubt[axis] as number);
    return trust * seen + (1 - trust) * (prior[axis] as number);
  });
  return prototypeOf([centre]);
}
