import { z } from 'zod';
import { standardDeviation } from '../stats/spread.ts';
import { mean, sigmoid } from '../stats/vector.ts';
import { fitLogistic } from './train/logistic.ts';
import { checkVector, refuse } from './validate.ts';

/** sigmoid(1.702 z) is within 0.01 of the normal distribution function. */
const NORMAL_SLOPE = 1.702;

export const calibrationSchema = z.strictObject({ slope: z.number().nonnegative(), intercept: z.number() });

/** Maps a raw score to sigmoid(slope · score + intercept), which never reverses an order. */
export type Calibration = z.infer<typeof calibrationSchema>;

export function calibrated(score: number, { slope, intercept }: Calibration): number {
  return sigmoid(slope * score + intercept);
}

/**
 * Platt scaling: the chance that a raw score is a positive's. Give it scores of examples that the scorer was not
 * trained on. `balanced` makes it the chance at even odds, whatever the two counts. A scorer that is worse than
 * chance gets a slope of 0.
 */
export function plattCalibration(
  positives: readonly number[],
  negatives: readonly number[],
  { balanced = false } = {},
): Calibration {
  checkVector(positives, 'positives');
  checkVector(negatives, 'negatives');
  const scores = [...positives, ...negatives];
  const [centre, spread] = [mean(scores), standardDeviation(scores) || 1];
  // Platt's targets stop short of 0 and 1, so that a few separable scores do not claim certainty.
  const side = (own: readonly number[], sign: number) =>
    own.map((score) => ({
      x: [(score - centre) / spread],
      target: 0.5 + (sign * own.length) / (2 * (own.length + 2)),
      weight: balanced ? scores.length / (2 * own.length) : 1,
    }));
  const rows = [...side(positives, 1), ...side(negatives, -1)];
  const { weights, bias } = fitLogistic(rows, 0);
  const slope = (weights[0] as number) / spread;
  if (slope > 0) return { slope, intercept: bias - slope * centre };
  return { slope: 0, intercept: balanced ? 0 : Math.log(positives.length / negatives.length) };
}

/**
 * For when there are no negatives: about the share of positives that score lower, taking their scores as normal.
 * A typical positive gets 0.5.
 */
export function percentileCalibration(positives: readonly number[]): Calibration {
  checkVector(positives, 'positives');
  if (positives.every((score) => score === positives[0]))
    refuse('A calibration needs at least two scores that differ; give more examples.');
  const slope = NORMAL_SLOPE / standardDeviation(positives);
  return { slope, intercept: -slope * mean(positives) };
}
