import { z } from 'zod';
import { minus, plus, squaredDistance } from '../../experience/numeric.ts';
import { dot, norm } from '../../stats/vector.ts';

const vector = z.array(z.number());

/** h = (W, M, I). Worldview and intent are embeddings; mood is valence and arousal, each in [−1, 1]. */
export const triadSchema = z.object({ worldview: vector, mood: vector, intent: vector });

export type Triad = z.infer<typeof triadSchema>;

/** The update: (1 − ρ)c + ρh. */
export function blend(from: Triad, towards: Triad, rate: number): Triad {
  const part = (key: keyof Triad): number[] => plus(from[key], minus(towards[key], from[key]), rate);
  return { worldview: part('worldview'), mood: part('mood'), intent: part('intent') };
}

/** Of one triad or more. */
export function meanTriad(triads: readonly Triad[]): Triad {
  return triads.reduce((mean, triad, index) => blend(mean, triad, 1 / (index + 1)));
}

/** Euclidean, over all three parts. */
export function distance(left: Triad, right: Triad): number {
  const part = (key: keyof Triad): number => squaredDistance(left[key], right[key]);
  return Math.sqrt(part('worldview') + part('mood') + part('intent'));
}

/** max(0, cos). */
export function closeness(left: readonly number[], right: readonly number[]): number {
  return Math.max(0, dot(left, right) / (norm(left) * norm(right)) || 0);
}
