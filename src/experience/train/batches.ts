import type { Random } from '../../stats/random.ts';
import { mean, type Vector } from '../../stats/vector.ts';
import type { Units } from '../network.ts';
import { addInto, zeros } from '../numeric.ts';

/** Below this share of their size, values differ only by rounding. */
const ROUNDING = 1e-9;

export function drawBatch<Example>(examples: readonly Example[], size: number, random: Random): Example[] {
  return Array.from({ length: size }, () => random.pick(examples));
}

/**
 * Centres each axis, and gives each of `blocks` equal runs of axes one scale, so that training works alike for
 * unit embeddings and for large numbers. A scale for each axis would blow up an encoder's dead axes.
 */
export function unitsOf<Item>(items: readonly Item[], vectorOf: (item: Item) => Vector, blocks = 1): Units {
  const size = vectorOf(items[0] as Item).length;
  const [shift, variances] = [zeros(size), zeros(size)];
  for (const item of items) addInto(shift, vectorOf(item), 1 / items.length);
  for (const item of items) {
    const squares = Array.from(vectorOf(item), (value, at) => (value - (shift[at] as number)) ** 2);
    addInto(variances, squares, 1 / items.length);
  }
  const width = size / blocks;
  const scale = Array.from({ length: blocks }, (_, block) => {
    const [from, to] = [block * width, (block + 1) * width];
    const spread = Math.sqrt(mean(variances.slice(from, to)));
    const level = mean(shift.slice(from, to).map(Math.abs));
    return zeros(width).fill(spread > ROUNDING * level ? spread : level || 1);
  });
  return { shift, scale: scale.flat() };
}

export function standardised(vector: Vector, { shift, scale }: Units): number[] {
  const result: number[] = [];
  for (let at = 0; at < vector.length; at++)
    result.push(((vector[at] as number) - (shift[at] as number)) / (scale[at] as number));
  return result;
}
