import { z } from 'zod';
import type { Inference } from '../models/inference.ts';
import { parseWith } from '../read-yaml.ts';
import { centroid, dot, softmax, unit, type Vector, weightedSum } from '../stats/vector.ts';
import { encode, encodePassages } from './encode.ts';
import { checkVectors, vectorSchema } from './validate.ts';

const hasOneSize = (centre: Vector, rows: readonly Vector[]): boolean =>
  rows.every(({ length }) => length === centre.length);
const ONE_SIZE = 'must hold vectors of one size';

export const archetypeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('prototype'), centre: vectorSchema }),
  z
    .strictObject({
      kind: z.literal('set'),
      centre: vectorSchema,
      members: z.array(vectorSchema).min(1).readonly(),
      /** 0 takes the best member's score; more takes the log-mean-exp at this temperature. */
      temperature: z.number().nonnegative(),
    })
    .refine(({ centre, members }) => hasOneSize(centre, members), ONE_SIZE),
  z
    .strictObject({
      kind: z.literal('gaussian'),
      centre: vectorSchema,
      /** The inverse covariance is (I − DᵀD) / floor, where D's rows are the directions. */
      directions: z.array(vectorSchema).readonly(),
      floor: z.number().positive(),
      shrinkage: z.number(),
    })
    .refine(({ centre, directions }) => hasOneSize(centre, directions), ONE_SIZE),
]);

/** What an experience should be like, as plain JSON. Every kind has a `centre`. */
export type Archetype = z.infer<typeof archetypeSchema>;

export interface Situation {
  readonly system: string;
  readonly request: string;
}

/** A passage whose cosine to the request is higher by this much counts e times as much. */
const ATTENTION_TEMPERATURE = 0.05;

/** The mean of the examples. One example gives a fixed vector. */
export function prototypeOf(examples: readonly Vector[]): Archetype {
  checkVectors(examples, 'examples');
  return { kind: 'prototype', centre: centroid(examples) };
}

/** An archetype with several modes: an experience need only be like one of the members. */
export function setOf(members: readonly Vector[], { temperature = 0 } = {}): Archetype {
  checkVectors(members, 'members');
  const set = {
    centre: centroid(members),
    members: members.map((member) => Array.from(member)),
    temperature,
  };
  return parseWith(archetypeSchema, { kind: 'set', ...set }, 'setOf');
}

/** The mean direction of encoded examples; null if there are none, or if they cancel out. */
export function prototypeArchetype(examples: readonly (Vector | null)[]): Archetype | null {
  const centre = unit(centroid(examples.filter((example) => example !== null)));
  return centre && { kind: 'prototype', centre };
}

/**
 * Halfway between the request and the system prompt; null if both are empty. The whole prompt is read,
 * but passages count by their bearing on the request: the plain mean of a long prompt says little.
 */
export async function conditionalArchetype(
  { system, request }: Situation,
  inference: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Archetype | null> {
  const [asked, passages] = await Promise.all([
    encode(request, inference, signal),
    encodePassages(system, inference, signal),
  ]);
  const vectors = passages.map(({ vector }) => vector);
  const attention = softmax(
    vectors.map((vector) => (asked ? dot(vector, asked) / ATTENTION_TEMPERATURE : 0)),
  );
  return prototypeArchetype([asked, unit(weightedSum(vectors, attention))]);
}
