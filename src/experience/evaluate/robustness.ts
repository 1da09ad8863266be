import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { seededRandom } from '../../stats/random.ts';
import { mean, norm, type Vector } from '../../stats/vector.ts';
import type { Archetype } from '../archetype.ts';
import { normalVector, plus } from '../numeric.ts';
import { checkVectors, countSchema, refuse, seedSchema } from '../validate.ts';

const optionsSchema = z.strictObject({
  perturb: z.enum(['archetype', 'candidates']).default('archetype'),
  /** The usual length of the noise, as a share of the length of the vector that it is added to. */
  noise: z.number().nonnegative().default(0.05),
  trials: countSchema.default(50),
  seed: seedSchema,
});

export interface Robustness {
  /** The share of trials in which the first choice stayed first. */
  readonly sameFirst: number;
  /** The mean Jaccard overlap of a trial's selection with the undisturbed one. */
  readonly overlap: number;
}

/** How far a selection survives noise. Give a sampling selector a seed, or its own chance counts as fragility. */
export function robustness(
  select: (candidates: readonly Vector[], archetype: Archetype) => readonly number[],
  candidates: readonly Vector[],
  archetype: Archetype,
  options: z.input<typeof optionsSchema> = {},
): Robustness {
  const { perturb, noise, trials, seed } = parseWith(optionsSchema, options, 'robustness');
  const size = checkVectors(candidates, 'candidates');
  const random = seededRandom(seed);
  const shaken = (vector: Vector): number[] =>
    plus(vector, normalVector(vector.length, random), (noise * norm(vector)) / Math.sqrt(size));
  const shakenArchetype = (): Archetype => ({
    ...archetype,
    centre: shaken(archetype.centre),
    ...(archetype.kind === 'set' && { members: archetype.members.map(shaken) }),
  });

  const chosen = select(candidates, archetype);
  if (!(chosen.length > 0)) refuse('The selector must return a list of one or more indexes.');
  const selections = Array.from({ length: trials }, () =>
    perturb === 'archetype'
      ? select(candidates, shakenArchetype())
      : select(candidates.map(shaken), archetype),
  );
  const overlapWith = (other: readonly number[]): number => {
    const either = new Set([...chosen, ...other]).size;
    return (new Set(chosen).size + new Set(other).size - either) / either;
  };
  return {
    sameFirst: mean(selections.map(([first]) => Number(first === chosen[0]))),
    overlap: mean(selections.map(overlapWith)),
  };
}
