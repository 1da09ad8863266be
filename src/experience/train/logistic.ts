import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { sigmoid, type Vector } from '../../stats/vector.ts';
import { addInto, dotAt, softplus, zeros } from '../numeric.ts';
import { checkVectors } from '../validate.ts';
import { minimise, type Objective } from './optimise.ts';

interface Row {
  readonly x: Vector;
  readonly target: number;
  readonly weight: number;
}

const optionsSchema = z.strictObject({
  /** λ in Σ cross-entropy + λ‖w‖² / 2, which is 1 / C in scikit-learn. The bias is free. */
  penalty: z.number().positive().default(1),
  /** Whether the two sides count equally, whatever their sizes. */
  balanced: z.boolean().default(true),
});

export type LogisticOptions = z.input<typeof optionsSchema>;

/** The rows lie end to end in `flat`, each followed by a 1 for the bias. One array type keeps the loops fast. */
export function logisticObjective(flat: Float64Array, rows: readonly Row[], penalty: number): Objective {
  const width = flat.length / rows.length;
  return (given) => {
    const [weights, slopes] = [Float64Array.from(given), new Float64Array(width)];
    let loss = 0;
    for (const [index, { target, weight }] of rows.entries()) {
      const start = index * width;
      let logOdds = 0;
      for (let at = 0; at < width; at++) logOdds += (weights[at] as number) * (flat[start + at] as number);
      loss += weight * (softplus(logOdds) - target * logOdds);
      const error = weight * (sigmoid(logOdds) - target);
      for (let at = 0; at < width; at++)
        slopes[at] = (slopes[at] as number) + error * (flat[start + at] as number);
    }
    const [gradient, penalised] = [Array.from(slopes), given.slice(0, -1)];
    addInto(gradient, penalised, penalty);
    return { loss: loss + (penalty * dotAt(penalised, 0, penalised)) / 2, gradient };
  };
}

export function fitLogistic(rows: readonly Row[], penalty: number): { weights: number[]; bias: number } {
  const size = rows[0]?.x.length ?? 0;
  const centre = zeros(size);
  for (const { x } of rows) addInto(centre, x, 1 / rows.length);
  // Centred, and with each axis scaled to the same curvature, the search takes far fewer steps to the same optimum.
  const flat = new Float64Array(rows.length * (size + 1)).fill(1);
  for (const [index, { x }] of rows.entries())
    for (let at = 0; at < size; at++)
      flat[index * (size + 1) + at] = (x[at] as number) - (centre[at] as number);
  const curvatures = zeros(size + 1).fill(penalty, 0, size);
  for (let at = 0; at < flat.length; at++)
    curvatures[at % (size + 1)] = (curvatures[at % (size + 1)] as number) + (flat[at] as number) ** 2 / 4;
  const rescaled = (values: readonly number[]): number[] =>
    values.map((value, at) => value / Math.sqrt(curvatures[at] || 1));

  const objective = logisticObjective(flat, rows, penalty);
  const best = minimise(
    (scaled) => {
      const { loss, gradient } = objective(rescaled(scaled));
      return { loss, gradient: rescaled(gradient) };
    },
    zeros(size + 1),
  );
  const weights = rescaled(best);
  const bias = weights.pop() as number;
  return { weights, bias: bias - dotAt(weights, 0, centre) };
}

/** A linear μ by L2-regularised cross-entropy. The result is deterministic, and needs no archetype. */
export function trainLogistic(
  positives: readonly Vector[],
  negatives: readonly Vector[],
  options: LogisticOptions = {},
): { kind: 'logistic'; weights: number[]; bias: number } {
  const { penalty, balanced } = parseWith(optionsSchema, options, 'trainLogistic');
  checkVectors(negatives, 'negatives', checkVectors(positives, 'positives'));
  const total = positives.length + negatives.length;
  const side = (vectors: readonly Vector[], target: number): Row[] =>
    vectors.map((x) => ({ x, target, weight: balanced ? total / (2 * vectors.length) : 1 }));
  return { kind: 'logistic', ...fitLogistic([...side(positives, 1), ...side(negatives, 0)], penalty) };
}
