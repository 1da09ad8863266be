import { describe, expect, it } from 'vitest';
import { energyAt, type Machine, machineOf } from '../../src/experience/energy.ts';
import { plus } from '../../src/experience/numeric.ts';
import {
  divergenceLoss,
  gibbsSweep,
  noiseContrastLoss,
  scoreMatchingLoss,
} from '../../src/experience/train/energy-losses.ts';
import { episodeObjective } from '../../src/experience/train/few-shot.ts';
import {
  crossEntropy,
  infoNce,
  type Loss,
  networkObjective,
  squaredChanceError,
  squaredError,
} from '../../src/experience/train/network-losses.ts';
import { meanOver } from '../../src/experience/train/optimise.ts';
import { reinforce } from '../../src/experience/train/policy.ts';
import { centroid, dot, mean, softmax, sum } from '../../src/stats/vector.ts';
import { expectExactGradient, sampler, times } from './points.ts';

const { normal, near, random } = sampler(1);

describe.each([[[]], [[4]], [[4, 3]]])('through hidden layers %j', (hidden: number[]) => {
  it.each<[string, { inputs: number; outputs: number; loss: () => Loss }]>([
    ['cross-entropy', { inputs: 1, outputs: 1, loss: () => crossEntropy(random.fraction()) }],
    ['regression', { inputs: 1, outputs: 1, loss: () => squaredChanceError(random.fraction()) }],
    ['InfoNCE', { inputs: 4, outputs: 1, loss: () => infoNce(0.3) }],
    ['least squares', { inputs: 1, outputs: 2, loss: () => squaredError(normal(2)) }],
    [
      'REINFORCE',
      {
        inputs: 1,
        outputs: 2,
        loss: () =>
          reinforce(
            times(4, () => normal(2)),
            normal(4),
          ),
      },
    ],
  ])('%s has an exact gradient', (_, { inputs, outputs, loss }) => {
    const sizes = [5, ...hidden, outputs];
    const cases = times(3, () => ({ inputs: times(inputs, () => normal(5)), loss: loss() }));
    const count = sum(sizes.slice(1).map((units, at) => units * ((sizes[at] as number) + 1)));
    expectExactGradient(
      networkObjective(sizes, () => cases),
      normal(count, 0.5),
    );
  });
});

it("REINFORCE's gradient is that of the expected reward", () => {
  // For the reward −|x|², the expected reward about m is −|m|² − 2, so the loss has the slope 2m.
  const centre = [1, -0.5];
  const estimates = times(10_000, () => {
    const tries = times(3, () => near(centre));
    return reinforce(
      tries,
      tries.map((x) => -dot(x, x)),
    )(centre).slopes;
  });
  expect(centroid(estimates)).toEqual([expect.closeTo(2, 1), expect.closeTo(-1, 1)]);
});

it('few-shot episodes have an exact gradient', () => {
  const episodes = times(4, (index) => ({ support: normal(3), shots: index + 1, query: normal(3) }));
  expectExactGradient(
    episodeObjective(() => episodes),
    normal(6),
  );
});

describe('energy', () => {
  const shape = { size: 3, hidden: 2 };
  const weights = normal(15, 0.6);
  const noise = machineOf({ size: 3, hidden: 0, weights: normal(7, 0.3) });
  const points = times(3, () => [normal(3), normal(3)] as const);

  it.each<[string, (machine: Machine, pair: (typeof points)[number], gradient: number[]) => number]>([
    [
      'contrastive divergence',
      (machine, [data, sample], gradient) => divergenceLoss(machine, data, sample, gradient),
    ],
    ['NCE', (machine, pair, gradient) => noiseContrastLoss(machine, noise, pair, gradient)],
    ['score matching', (machine, [data], gradient) => scoreMatchingLoss(machine, data, gradient)],
  ])('%s has an exact gradient', (_, loss) => {
    expectExactGradient(
      (at) =>
        meanOver(points, at.length, (pair, gradient) =>
          loss(machineOf({ ...shape, weights: at }), pair, gradient),
        ),
      weights,
    );
  });

  it("score matching's loss is ½|∇E|² − ∇²E by finite differences", () => {
    const [machine, v, step] = [machineOf({ ...shape, weights }), normal(3), 1e-4];
    const terms = v.map((_, axis) => {
      const [below = 0, here = 0, above = 0] = [-step, 0, step].map((by) =>
        energyAt(machine, plus(v, [0, 0, 0].with(axis, by))),
      );
      return ((above - below) / (2 * step)) ** 2 / 2 - (above - 2 * here + below) / step ** 2;
    });
    expect(scoreMatchingLoss(machine, v, [...weights])).toBeCloseTo(sum(terms), 5);
  });

  it('Gibbs sweeps sample exp(−E)', () => {
    const machine = machineOf({ size: 1, hidden: 1, weights: [-1, Math.log(2), 0, 3, 0] });
    const grid = times(1200, (index) => index / 100 - 6);
    const density = softmax(grid.map((v) => -energyAt(machine, [v])));
    let v = [0];
    const chain = times(20_000, () => {
      v = gibbsSweep(machine, v, random);
      return v[0] as number;
    });
    for (const moment of [(x: number) => x, (x: number) => x * x])
      expect(mean(chain.map(moment))).toBeCloseTo(dot(density, grid.map(moment)), 1);
  });
});
