import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { type Random, seededRandom } from '../../stats/random.ts';
import type { Vector } from '../../stats/vector.ts';
import { normalVector, plus } from '../numeric.ts';
import { countSchema, freshSeedSchema } from '../validate.ts';
import { descending, placesFor } from './best.ts';
import { type Awaitable, type Scored, scored } from './scored.ts';

const boltzmannSchema = z.strictObject({ beta: z.number().nonnegative().default(10), seed: freshSeedSchema });
const chainSchema = boltzmannSchema.extend({ steps: countSchema.default(100) });

/** Draws k indexes without replacement, each with a chance in proportion to exp(β · score). */
export function boltzmann(
  scores: Vector,
  k: number,
  options: z.input<typeof boltzmannSchema> = {},
): number[] {
  const { beta, seed } = parseWith(boltzmannSchema, options, 'boltzmann');
  const [places, random] = [placesFor(scores, k), seededRandom(seed)];
  // Adding Gumbel noise and sorting is the same draw, and cannot overflow.
  const noisy = Array.from(scores, (score) => beta * score - Math.log(-Math.log(random.fraction())));
  return descending(noisy).slice(0, places);
}

export interface Walk<T> {
  readonly start: T;
  readonly propose: (current: T, random: Random) => Awaitable<T>;
  readonly score: (item: T) => Awaitable<number>;
}

export interface Chain<T> {
  /** The state after each step; early ones still depend on the start. */
  readonly samples: Scored<T>[];
  /** The best that was seen, accepted or not. */
  readonly best: Scored<T>;
  readonly acceptance: number;
}

/**
 * Accepts a proposal with the chance min(1, exp(β · its gain in score)). With symmetric proposals the chain samples
 * exp(β · score); with fresh samples from a model p, such as new replies, it samples p · exp(β · score).
 */
export async function metropolisHastings<T>(
  { start, propose, score }: Walk<T>,
  options: z.input<typeof chainSchema> = {},
): Promise<Chain<T>> {
  const { beta, steps, seed } = parseWith(chainSchema, options, 'metropolisHastings');
  const random = seededRandom(seed);
  const samples: Scored<T>[] = [];
  let current = await scored(start, score);
  let [best, accepted] = [current, 0];
  while (samples.length < steps) {
    const next = await scored(await propose(current.item, random), score);
    if (next.score > best.score) best = next;
    if (random.fraction() < Math.exp(beta * (next.score - current.score))) {
      current = next;
      accepted += 1;
    }
    samples.push(current);
  }
  return { samples, best, acceptance: accepted / steps };
}

/** A symmetric proposal for vectors: normal noise with this deviation on each axis. */
export function randomWalk(spread: number): (current: Vector, random: Random) => number[] {
  return (current, random) => plus(current, normalVector(current.length, random), spread);
}
