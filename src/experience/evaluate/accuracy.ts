import type { Estimate } from '../../stats/bootstrap.ts';
import { extent } from '../../stats/spread.ts';
import { mean, sum } from '../../stats/vector.ts';
import { wilson } from '../../stats/wilson.ts';
import { checkVector, refuse } from '../validate.ts';

export interface Choice {
  /** The index that the selector picked. */
  readonly picked: number;
  /** What people made of each candidate, higher being better: ratings, or 1 for the preferred and 0 for the rest. */
  readonly ratings: readonly number[];
}

export interface Accuracy extends Estimate {
  /** What picking at random would score. */
  readonly chance: number;
}

/** How often the pick is one of the best rated, with Wilson's 95% interval. */
export function alignmentAccuracy(choices: readonly Choice[]): Accuracy {
  if (choices.length === 0) refuse('choices is empty; give at least one.');
  const outcomes = choices.map(({ picked, ratings }, index) => {
    checkVector(ratings, `choices[${index}].ratings`);
    if (ratings[picked] === undefined) refuse(`choices[${index}].picked is ${picked}, which has no rating.`);
    const [, top] = extent(ratings);
    const hits = ratings.map((rating) => Number(rating === top));
    return { hit: hits[picked] as number, chance: mean(hits) };
  });
  return {
    ...wilson(sum(outcomes.map(({ hit }) => hit)), outcomes.length),
    chance: mean(outcomes.map(({ chance }) => chance)),
  };
}
