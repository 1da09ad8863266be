import { dot, sigmoid, softmax, type Vector } from '../../stats/vector.ts';
import { forward } from '../network.ts';
import { logSumExp, minus, softplus } from '../numeric.ts';
import { meanOver, type Objective } from './optimise.ts';

/** A loss over the network's outputs for all of a case's inputs, end to end, and its slope by each. */
export type Loss = (outputs: readonly number[]) => { loss: number; slopes: number[] };

export interface Case {
  readonly inputs: readonly Vector[];
  readonly loss: Loss;
}

export function crossEntropy(label: number): Loss {
  return ([logOdds = 0]) => ({
    loss: softplus(logOdds) - label * logOdds,
    slopes: [sigmoid(logOdds) - label],
  });
}

/** Regression of μ itself, after the sigmoid. */
export function squaredChanceError(label: number): Loss {
  return ([logOdds = 0]) => {
    const chance = sigmoid(logOdds);
    return { loss: (chance - label) ** 2, slopes: [2 * (chance - label) * chance * (1 - chance)] };
  };
}

export function squaredError(target: Vector): Loss {
  return (outputs) => {
    const slopes = minus(outputs, target);
    return { loss: dot(slopes, slopes) / 2, slopes };
  };
}

/** The first input is the positive. */
export function infoNce(temperature: number): Loss {
  return (outputs) => {
    const logits = outputs.map((output) => output / temperature);
    return {
      loss: logSumExp(logits) - (logits[0] as number),
      slopes: softmax(logits).map((share, at) => (share - Number(at === 0)) / temperature),
    };
  };
}

/** The mean loss of a network of these sizes over the cases that `draw` gives for its current weights. */
export function networkObjective(
  sizes: readonly number[],
  draw: (weights: readonly number[]) => readonly Case[],
): Objective {
  const width = sizes.at(-1) as number;
  return (weights) =>
    meanOver(draw(weights), weights.length, ({ inputs, loss: lossOf }, gradient) => {
      const passes = inputs.map((input) => forward({ sizes, weights }, input));
      const { loss, slopes } = lossOf(passes.flatMap(({ output }) => output));
      for (const [at, pass] of passes.entries())
        pass.backward(slopes.slice(at * width, (at + 1) * width), gradient);
      return loss;
    });
}
