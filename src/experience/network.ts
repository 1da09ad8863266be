import { z } from 'zod';
import type { Random } from '../stats/random.ts';
import { sum, type Vector } from '../stats/vector.ts';
import { addInto, dotAt, normalVector, zeros } from './numeric.ts';
import { countSchema, vectorSchema } from './validate.ts';

/** Each layer's width in and out. A unit's weights lie together, and its bias after them. */
function layersOf(sizes: readonly number[]): { inputs: number; units: number }[] {
  return sizes.slice(1).map((units, at) => ({ inputs: sizes[at] as number, units }));
}

export const networkSchema = z
  .strictObject({ sizes: z.array(countSchema).min(2).readonly(), weights: vectorSchema })
  .refine(
    ({ sizes, weights }) =>
      weights.length === sum(layersOf(sizes).map(({ inputs, units }) => (inputs + 1) * units)),
    'has the wrong number of weights for its sizes',
  );

/** A perceptron with tanh between its layers. `sizes` runs from the input to the output. */
export type Network = z.infer<typeof networkSchema>;

/** The last layer starts at zero, so that an untrained network gives 0. */
export function newNetwork(sizes: readonly number[], random: Random): Network {
  const weights = layersOf(sizes).flatMap(({ inputs, units }, layer) =>
    normalVector((inputs + 1) * units, random).map((draw) =>
      layer === sizes.length - 2 ? 0 : draw / Math.sqrt(2 * inputs),
    ),
  );
  return { sizes, weights };
}

export interface Pass {
  readonly output: number[];
  /** Adds the loss's slope by each weight to `gradient`, given its slope by each output. */
  backward(slopes: readonly number[], gradient: number[]): void;
}

export function forward({ sizes, weights }: Network, input: Vector): Pass {
  const steps: { seen: Vector; offset: number }[] = [];
  let [values, offset] = [input, 0];
  for (const [layer, { inputs, units }] of layersOf(sizes).entries()) {
    steps.unshift({ seen: values, offset });
    const next: number[] = [];
    for (let unit = 0; unit < units; unit++, offset += inputs + 1) {
      const total = dotAt(weights, offset, values) + (weights[offset + inputs] as number);
      next.push(layer === sizes.length - 2 ? total : Math.tanh(total));
    }
    values = next;
  }
  return {
    output: values as number[],
    backward(outputSlopes, gradient) {
      let slopes = outputSlopes;
      for (const { seen, offset: first } of steps) {
        const below = zeros(first === 0 ? 0 : seen.length);
        for (const [unit, slope] of slopes.entries()) {
          const start = first + unit * (seen.length + 1);
          addInto(gradient, seen, slope, start);
          addInto(gradient, [1], slope, start + seen.length);
          addInto(below, weights.slice(start, start + below.length), slope);
        }
        slopes = below.map((slope, at) => slope * (1 - (seen[at] as number) ** 2));
      }
    },
  };
}

/** A change of units: (value − shift) / scale, axis by axis. */
export interface Units {
  readonly shift: readonly number[];
  readonly scale: readonly number[];
}

/** Turns a network trained on standardised inputs, and perhaps outputs, into one for the original units. */
export function inOriginalUnits({ sizes, weights }: Network, input: Units, output?: Units): Network {
  let offset = 0;
  const rows = layersOf(sizes).flatMap(({ inputs, units }, layer) =>
    Array.from({ length: units }, (_, unit) => {
      let row = weights.slice(offset, offset + inputs);
      let bias = weights[offset + inputs] as number;
      offset += inputs + 1;
      if (layer === 0) {
        row = row.map((weight, at) => weight / (input.scale[at] as number));
        bias -= dotAt(row, 0, input.shift);
      }
      if (!output || layer < sizes.length - 2) return [...row, bias];
      const scale = output.scale[unit] as number;
      return [...row.map((weight) => weight * scale), bias * scale + (output.shift[unit] as number)];
    }),
  );
  return { sizes, weights: rows.flat() };
}

/** [x; a; x ⊙ a; |x − a|], which a learned μ reads. */
export function pairFeatures(x: Vector, archetype: Vector): number[] {
  const features = zeros(4 * x.length);
  for (let at = 0; at < x.length; at++) {
    const [left, right] = [x[at] as number, archetype[at] as number];
    features[at] = left;
    features[x.length + at] = right;
    features[2 * x.length + at] = left * right;
    features[3 * x.length + at] = Math.abs(left - right);
  }
  return features;
}
