import { dot, type Vector } from './vector.ts';

/** One hidden layer of rectified units. The output weighs the inputs, and then the units. */
export interface Network {
  readonly hidden: readonly Vector[];
  readonly output: Vector;
}

/** What the output weighs. */
export function activations({ hidden }: Network, inputs: readonly number[]): number[] {
  return inputs.concat(hidden.map((weights) => Math.max(0, dot(inputs, weights))));
}

export function outputOf(network: Network, inputs: readonly number[]): number {
  return dot(activations(network, inputs), network.output);
}
