import { z } from 'zod';
import { parseWith } from '../read-yaml.ts';
import type { Vector } from '../stats/vector.ts';
import { type Archetype, prototypeOf } from './archetype.ts';
import { encodeAll } from './encode.ts';
import type { Encoder } from './encoders/encoder.ts';
import { forward, networkSchema } from './network.ts';
import { plus } from './numeric.ts';
import { checkVector } from './validate.ts';

const transformSchema = z
  .strictObject({ network: networkSchema, residual: z.boolean() })
  .refine(
    ({ network: { sizes }, residual }) => !residual || sizes[0] === sizes.at(-1),
    'is residual, so its input and output must be of one size',
  );

/** A learned map between vectors, as plain JSON. A residual one adds its input to the network's output. */
export type Transform = z.infer<typeof transformSchema>;

export function transformer(transform: Transform): (from: Vector) => number[] {
  const { network, residual } = parseWith(transformSchema, transform, 'transform');
  return (from) => {
    checkVector(from, "The transform's input", network.sizes[0]);
    const { output } = forward(network, from);
    return residual ? plus(output, from) : output;
  };
}

/** The conditional archetype a = f(context), for a learned f. */
export function archetypeGiven(context: Vector, transform: Transform): Archetype {
  return prototypeOf([transformer(transform)(context)]);
}

/** A label's own embedding or, given a transform from labels to their examples, where that leads. */
export async function archetypeFromLabel(
  label: string,
  encoder: Pick<Encoder, 'embed'>,
  transform?: Transform,
): Promise<Archetype> {
  const [vector = []] = await encodeAll([label], encoder);
  return transform ? archetypeGiven(vector, transform) : prototypeOf([vector]);
}
