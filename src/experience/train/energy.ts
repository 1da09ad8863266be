import { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { seededRandom } from '../../stats/random.ts';
import { sum, variance } from '../../stats/vector.ts';
import { percentileCalibration } from '../calibration.ts';
import { energyAt, type Machine, machineOf } from '../energy.ts';
import type { MuOf } from '../mu.ts';
import { addInto, dotAt, minus, normalVector, plus, zeros } from '../numeric.ts';
import { checkColumns, countSchema } from '../validate.ts';
import { drawBatch, unitsOf } from './batches.ts';
import { divergenceLoss, gibbsSweep, noiseContrastLoss, scoreMatchingLoss } from './energy-losses.ts';
import type { Pair } from './mlp.ts';
import { descend, descentSchema, meanOver, paced } from './optimise.ts';

/** Noise added to the data, in its standard deviations. Without it a constant axis gets infinite precision. */
const BLUR = 0.1;

const optionsSchema = descentSchema.extend({
  method: z.enum(['contrastive-divergence', 'nce', 'score-matching']).default('contrastive-divergence'),
  hidden: z.int().nonnegative().default(8),
  /** Gibbs sweeps to a sample, in contrastive divergence. */
  sweeps: countSchema.default(3),
  steps: countSchema.default(600),
  rate: z.number().positive().default(0.05),
  decay: z.number().nonnegative().default(0),
});

/** The weights of the normalised normal distribution with the variances of these centred points. */
function normalWeights(points: readonly number[][], size: number): number[] {
  const means = zeros(size);
  const logPrecisions = means.map(
    (_, axis) => -Math.log(variance(points.map((point) => point[axis] as number)) + BLUR ** 2),
  );
  return [...means, ...logPrecisions, sum(logPrecisions.map((each) => Math.log(2 * Math.PI) - each)) / 2];
}

/**
 * Learns how aligned experiences lie about their archetypes, from aligned pairs alone. An energy has no natural
 * zero, so μ is calibrated to percentiles of these pairs; new ones tend to score lower.
 */
export function trainEnergy(
  pairs: readonly Pair[],
  options: z.input<typeof optionsSchema> = {},
): MuOf<'energy'> {
  const settings = parseWith(optionsSchema, options, 'trainEnergy');
  const { method, hidden, sweeps, batch } = settings;
  const size = checkColumns(pairs, 'pairs', ['x', 'a']);
  const random = seededRandom(settings.seed);
  const units = unitsOf(pairs, ({ x, a }) => minus(x, a));
  const scale = units.scale[0] as number;
  const scaled = (gaps: readonly number[]): number[] => gaps.map((gap) => gap / scale);
  const points = pairs.map(({ x, a }) => scaled(minus(x, a)));
  // Training is on centred points, which the biases make up for afterwards.
  const centre = scaled(units.shift);
  const centred = points.map((point) => minus(point, centre));
  const normal = normalWeights(centred, size);
  const noise = machineOf({ size, hidden: 0, weights: normal });

  const lossAt = (machine: Machine, v: number[], gradient: number[]): number => {
    if (method === 'score-matching') return scoreMatchingLoss(machine, v, gradient);
    if (method === 'nce')
      return noiseContrastLoss(machine, noise, [v, gibbsSweep(noise, v, random)], gradient);
    let sample = v;
    for (let sweep = 0; sweep < sweeps; sweep++) sample = gibbsSweep(machine, sample, random);
    return divergenceLoss(machine, v, sample, gradient);
  };
  const start = [
    ...normal.with(-1, (normal.at(-1) as number) + hidden * Math.LN2),
    ...normalVector(hidden * (size + 1), random).map((draw) => (0.3 * draw) / Math.sqrt(size)),
  ];
  const weights = descend(
    (current) => {
      const machine = machineOf({ size, hidden, weights: current });
      return meanOver(drawBatch(centred, batch, random), current.length, (point, gradient) =>
        lossAt(machine, plus(point, normalVector(size, random), BLUR), gradient),
      );
    },
    start,
    { ...settings, rate: paced(settings.rate, size) },
  );

  addInto(weights, centre, 1);
  for (const { start, row } of machineOf({ size, hidden, weights }).units)
    addInto(weights, [dotAt(row, 0, centre)], -1, start + size);
  const energy = { size, hidden, scale, weights };
  const machine = machineOf(energy);
  const calibration = percentileCalibration(points.map((point) => -energyAt(machine, point)));
  return { kind: 'energy', energy, calibration };
}
