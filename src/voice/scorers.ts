import { minimise } from '../experience/train/optimise.ts';
import { dot, mean, sum } from '../stats/vector.ts';
import type { BlockWeights, FeatureTable, Linear } from './feature-table.ts';
import { byBlock } from './profile.ts';

/** Against the texts' mean squared distance from their centre. */
const PENALTY = 0.7;
/** Keeps a block in which all texts agree from being blown up. */
const LEAST_SPREAD = 0.05;

/** The weighted sum, over the blocks, of a text's mean cosine to the rows. It needs no negatives. */
export function prototype(table: FeatureTable, rows: readonly number[], shares: BlockWeights): Linear {
  const coefficients = rows.map(() => 1 / rows.length);
  return { weights: table.combine(rows, coefficients, table.scales(rows, shares)), bias: 0 };
}

/** The rows' mean squared distance from their centre in each block, which for unit vectors is 1 − ‖centre‖². */
export function spreadsOf(table: FeatureTable, rows: readonly number[]): BlockWeights {
  const { weights } = prototype(
    table,
    rows,
    byBlock(() => 1),
  );
  const centre = table.named(weights);
  return byBlock((block) =>
    Math.max(LEAST_SPREAD, 1 - sum(Object.values(centre[block]).map((part) => part ** 2))),
  );
}

function centred(values: readonly number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

/** Ridge regression. With far more features than texts, it solves (XXᵀ + λI)α = y, all centred, for the weights Xᵀα. */
export function ridge(
  table: FeatureTable,
  rows: readonly number[],
  targets: readonly number[],
  blockWeights: BlockWeights,
): Linear {
  const scales = table.scales(rows, blockWeights);
  const wanted = centred(targets);
  const weightsOf = (alphas: readonly number[]) => table.combine(rows, centred(alphas), scales);
  const scoresOf = (weights: Float64Array) => rows.map((row) => table.score(row, { weights, bias: 0 }));
  // Keeps the loss above zero, which the search's test for its end needs.
  const offset = dot(wanted, wanted) / PENALTY;
  const best = minimise(
    (alphas) => {
      const gradient = centred(scoresOf(weightsOf(alphas))).map(
        (score, at) => score + PENALTY * (alphas[at] as number) - (wanted[at] as number),
      );
      return { loss: (dot(alphas, gradient) - dot(alphas, wanted) + offset) / 2, gradient };
    },
    wanted.map(() => 0),
  );
  const weights = weightsOf(best);
  return { weights, bias: -mean(scoresOf(weights)) };
}
