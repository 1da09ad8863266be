import { cosine, type Vector } from '../../stats/vector.ts';
import { squaredDistance } from '../numeric.ts';
import { checkVectors, refuse } from '../validate.ts';

const DISTANCES = {
  cosine: (left: Vector, right: Vector) => 1 - (cosine(left, right) ?? 0),
  euclidean: (left: Vector, right: Vector) => Math.sqrt(squaredDistance(left, right)),
};

/** The mean distance over all pairs of the selected; 0 for a single one. */
export function diversity(selected: readonly Vector[], distance: keyof typeof DISTANCES = 'cosine'): number {
  checkVectors(selected, 'selected');
  const between = DISTANCES[distance] ?? refuse('The distance must be cosine or euclidean.');
  let total = 0;
  for (const [index, left] of selected.entries())
    for (const right of selected.slice(0, index)) total += between(left, right);
  return total / Math.max(1, (selected.length * (selected.length - 1)) / 2);
}
