import { z } from 'zod';
import { parseWith } from '../read-yaml.ts';
import { centroid, dot, sum, type Vector } from '../stats/vector.ts';
import type { Archetype } from './archetype.ts';
import { addInto, dotAt, minus } from './numeric.ts';
import { checkVectors, refuse } from './validate.ts';

type Gaussian = Extract<Archetype, { kind: 'gaussian' }>;
type Rows = readonly (readonly number[])[];

const LEAST_SHRINKAGE = 1e-4;
/** Lets a singular matrix be factored, as a share of its mean diagonal. */
const JITTER = 1e-10;

const optionsSchema = z.strictObject({ shrinkage: z.number().min(LEAST_SHRINKAGE).max(1).optional() });

/** The lower triangle of rows · rowsᵀ. */
function gram(rows: Rows): number[][] {
  return rows.map((row, index) => rows.slice(0, index + 1).map((other) => dotAt(row, 0, other)));
}

/** The lower triangle L with LLᵀ = matrix + ridge · I. It is several times faster here than ml-matrix's. */
function cholesky(matrix: Rows, ridge: number): number[][] {
  const lower: number[][] = [];
  for (const [index, row] of matrix.entries()) {
    const solved: number[] = [];
    for (const [at, above] of lower.entries())
      solved.push(((row[at] as number) - dotAt(above, 0, solved)) / (above[at] as number));
    solved.push(Math.sqrt((row[index] as number) + ridge - dotAt(solved, 0, solved)));
    lower.push(solved);
  }
  return lower;
}

function transposed(rows: Rows, width: number): number[][] {
  return Array.from({ length: width }, (_, axis) => rows.map((row) => row[axis] ?? 0));
}

/** Rows with the same scatter, and no more of them than there are axes. */
function condensed(rows: Rows, size: number, scatter: number): Rows {
  if (rows.length <= size) return rows;
  return transposed(cholesky(gram(transposed(rows, size)), (JITTER * scatter) / size), size);
}

/** Oracle approximating shrinkage (Chen, Wiesel, Eldar and Hero), in scikit-learn's form. */
function estimatedShrinkage(products: Rows, scatter: number, count: number, size: number): number {
  const squares = sum(products.map((row, index) => 2 * dot(row, row) - (row[index] as number) ** 2));
  const excess = (count + 1) * (squares - scatter ** 2 / size);
  return excess > 0 ? Math.min(1, (squares + scatter ** 2) / excess) : 1;
}

/**
 * A normal distribution over the examples. Its covariance is shrunk towards a sphere, since with fewer examples
 * than axes it is singular. By Woodbury's identity it takes no more room than the examples.
 */
export function gaussianOf(
  examples: readonly Vector[],
  options: z.input<typeof optionsSchema> = {},
): Gaussian {
  const given = parseWith(optionsSchema, options, 'gaussianOf');
  const size = checkVectors(examples, 'examples');
  const centre = centroid(examples);
  const centred = examples.map((example) => minus(example, centre));
  const scatter = sum(centred.map((row) => dot(row, row)));
  if (scatter <= Number.EPSILON ** 1.5 * examples.length * dot(centre, centre))
    refuse('A Gaussian needs at least two examples that differ; use prototypeOf for one.');

  const rows = condensed(centred, size, scatter);
  const products = gram(rows);
  const shrinkage = given.shrinkage ?? estimatedShrinkage(products, scatter, examples.length, size);
  const floor = (shrinkage * scatter) / (examples.length * size);
  const directions: number[][] = [];
  if (shrinkage < 1) {
    const lower = cholesky(products, (floor * examples.length) / (1 - shrinkage));
    for (const [index, factors] of lower.entries()) {
      const rest = [...(rows[index] as number[])];
      for (const [at, direction] of directions.entries()) addInto(rest, direction, -(factors[at] as number));
      directions.push(rest.map((value) => value / (factors[index] as number)));
    }
  }
  return { kind: 'gaussian', centre, directions, floor, shrinkage };
}

export function squaredMahalanobis(x: Vector, { centre, directions, floor }: Gaussian): number {
  const offset = minus(x, centre);
  const explained = sum(directions.map((direction) => dotAt(direction, 0, offset) ** 2));
  return Math.max(0, dot(offset, offset) - explained) / floor;
}
