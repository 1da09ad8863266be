import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { seededRandom } from '../../stats/random.ts';
import { centroid, norm } from '../../stats/vector.ts';
import { normalVector, plus, zeros } from '../numeric.ts';
import { countSchema, seedSchema } from '../validate.ts';
import { type Awaitable, bestOf, type Scored, scored } from './scored.ts';

const ELITE_SHARE = 0.25;
/** The last round's spread, as a share of the first's. */
const NARROWING = 0.1;

const beamSchema = z.strictObject({ width: countSchema.default(4), depth: countSchema.default(8) });

export interface Tree<T> {
  readonly start: T;
  /** The ways to go on from an item; none if it is finished. */
  readonly expand: (item: T) => Awaitable<readonly T[]>;
  readonly score: (item: T) => Awaitable<number>;
}

/** Extends the `width` best unfinished items, up to `depth` times. Returns the best of the ends, best first. */
export async function beamSearch<T>(
  { start, expand, score }: Tree<T>,
  options: z.input<typeof beamSchema> = {},
): Promise<Scored<T>[]> {
  const { width, depth } = parseWith(beamSchema, options, 'beamSearch');
  const finished: Scored<T>[] = [];
  const successors = async (item: T): Promise<Scored<T>[]> =>
    Promise.all((await expand(item)).map((next) => scored(next, score)));
  // The start is scored only if it is an end, since it is often an empty text.
  let beam = bestOf(await successors(start), width);
  if (beam.length === 0) return [await scored(start, score)];
  for (let level = 1; level < depth && beam.length > 0; level++) {
    const branches = await Promise.all(beam.map(({ item }) => successors(item)));
    finished.push(...beam.filter((_, index) => branches[index]?.length === 0));
    beam = bestOf(branches.flat(), width);
  }
  return bestOf([...finished, ...beam], width);
}

const latentSchema = z.strictObject({
  rounds: countSchema.default(30),
  population: z.int().min(2).default(32),
  /** The longest latent vector; by default √size, the usual length of a standard normal one. */
  radius: z.number().positive().optional(),
  seed: seedSchema,
});

export interface LatentSpace<T> {
  readonly size: number;
  readonly generate: (latent: number[]) => Awaitable<T>;
  readonly score: (item: T) => Awaitable<number>;
}

/**
 * Searches for the z that gives the best score(generate(z)), by an evolution strategy, which needs no gradient.
 * z stays within a ball, since far outside its prior a generator's output means nothing.
 */
export async function latentSearch<T>(
  { size, generate, score }: LatentSpace<T>,
  options: z.input<typeof latentSchema> = {},
): Promise<Scored<T> & { readonly latent: number[] }> {
  parseWith(countSchema, size, 'latentSearch: size');
  const {
    rounds,
    population,
    radius = Math.sqrt(size),
    seed,
  } = parseWith(latentSchema, options, 'latentSearch');
  const random = seededRandom(seed);
  const tryOut = async (wanted: number[]) => {
    const shrink = Math.min(1, radius / norm(wanted));
    const latent = wanted.map((value) => value * shrink);
    return { latent, ...(await scored(await generate(latent), score)) };
  };

  let centre = zeros(size);
  let best = await tryOut(centre);
  for (let round = 0; round < rounds; round++) {
    const spread = (radius / Math.sqrt(size)) * NARROWING ** (round / rounds);
    const latents = Array.from({ length: population }, () =>
      plus(centre, normalVector(size, random), spread),
    );
    const elite = bestOf(await Promise.all(latents.map(tryOut)), Math.ceil(population * ELITE_SHARE));
    [best = best] = bestOf([best, ...elite], 1);
    centre = centroid(elite.map(({ latent }) => latent));
  }
  return best;
}
