import { describe, expect, it } from 'vitest';
import {
  archetypeFromFew,
  archetypeFromLabel,
  archetypeGiven,
  argmax,
  customEncoder,
  gaussianOf,
  generator,
  latentSearch,
  type Mu,
  prototypeOf,
  rawScorer,
  scorer,
  trainContrastive,
  trainEnergy,
  trainFewShot,
  trainMlp,
  trainPolicy,
  trainTransform,
  transformProjector,
  type Vector,
} from '../../src/experience/index.ts';
import { plus, squaredDistance, zeros } from '../../src/experience/numeric.ts';
import { cosine, mean, unit, variance } from '../../src/stats/vector.ts';
import { aucOf, sampler, throughJson, times } from './points.ts';

const COSINE = { kind: 'cosine' } as const;
const RBF = { kind: 'rbf', width: 1 } as const;

function onPairs(mu: Mu) {
  const stored = throughJson(mu);
  return ({ x, a }: { x: Vector; a: Vector }) => scorer(stored, prototypeOf([a]))(x);
}

// Only the first two of eight axes matter, which cosine cannot know. Every test pair has a new archetype.
describe.each([0.01, 100])('an MLP, on vectors of scale %d', (scale) => {
  const { normal, near } = sampler(1);
  const like = (a: number[]) => [...near(a.slice(0, 2), 0.2 * scale), ...normal(6, scale)];
  const pairs = (count: number, label: number) =>
    times(count, () => {
      const a = normal(8, scale);
      return { a, x: label ? like(a) : normal(8, scale), label };
    });
  const heldOut = [pairs(150, 1), pairs(150, 0)] as const;

  it('learns by cross-entropy', () => {
    expect(aucOf(onPairs(COSINE), ...heldOut)).toBeLessThan(0.8);
    expect(aucOf(onPairs(trainMlp([...pairs(500, 1), ...pairs(500, 0)])), ...heldOut)).toBeGreaterThan(0.93);
  });

  it('learns by InfoNCE', () => {
    const contrasts = times(200, () => normal(8, scale)).map((a) => ({
      a,
      positives: times(3, () => like(a)),
      negatives: times(5, () => normal(8, scale)),
    }));
    expect(aucOf(onPairs(trainContrastive(contrasts)), ...heldOut)).toBeGreaterThan(0.93);
  });

  it('learns graded labels by regression', () => {
    const graded = (count: number) =>
      pairs(count, 0).map(({ x, a }) => ({
        x,
        a,
        label: Math.exp(-Math.abs((x[0] ?? 0) - (a[0] ?? 0)) / scale),
      }));
    const [predict, test] = [onPairs(trainMlp(graded(800), { loss: 'regression' })), graded(150)];
    const error = mean(test.map((pair) => (predict(pair) - pair.label) ** 2));
    expect(error / variance(test.map(({ label }) => label))).toBeLessThan(0.05);
  });
});

// Aligned points lie in two clumps beside their archetype. The others have the same mean and covariance, so
// neither the normal that training starts from nor any other Gaussian can tell them apart.
it.each(['contrastive-divergence', 'nce', 'score-matching'] as const)('an energy learns by %s', (method) => {
  const { normal, near, random } = sampler(2);
  const pairs = (count: number, along: () => number) =>
    times(count, () => {
      const [a, step] = [normal(4, 10), along()];
      return { a, x: plus(a, near([5 + step, -step, 0, 3], 0.4)) };
    });
  const clumped = () => random.pick([-3, 3]);
  const training = pairs(500, clumped);
  const heldOut = [pairs(150, clumped), pairs(150, () => normal(1, 3)[0] as number)] as const;
  const gaussian = scorer({ kind: 'mahalanobis' }, gaussianOf(training.map(({ x, a }) => plus(x, a, -1))));
  expect(aucOf(({ x, a }) => gaussian(plus(x, a, -1)), ...heldOut)).toBeLessThan(0.6);

  const score = onPairs(trainEnergy(training, { method }));
  expect(aucOf(score, ...heldOut)).toBeGreaterThan(0.8);
  expect(Math.abs(mean(heldOut[0].map(score)) - 0.5)).toBeLessThan(0.1);
});

it('a policy learns from μ as its reward, and latent search improves on it', async () => {
  const { normal } = sampler(3);
  // The archetype is the context turned round, so copying the context earns nothing.
  const wanted = (context: Vector) => Array.from(context).reverse();
  const reward = (x: Vector, context: Vector) => (1 + (cosine(x, wanted(context)) ?? 0)) / 2;
  const policy = throughJson(
    trainPolicy(
      times(60, () => normal(6)),
      reward,
      { steps: 150 },
    ),
  );
  const rewards = times(100, () => normal(6)).map((context) =>
    reward(generator(policy, context)(normal(6)), context),
  );
  expect(mean(rewards)).toBeGreaterThan(0.9);

  const context = normal(6);
  const [generate, score] = [generator(policy, context), scorer(COSINE, prototypeOf([wanted(context)]))];
  expect((await latentSearch({ size: 6, generate, score })).score).toBeGreaterThan(score(generate(zeros(6))));
});

it('few-shot learning beats the plain mean on archetypes that it never saw', () => {
  const { normal, near } = sampler(4);
  // Archetypes differ on 4 axes; the other 12 are loud noise about 7.
  const newGroup = () => {
    const centre = normal(4, 2);
    return () => [...near(centre, 0.4), ...near(zeros(12).fill(7), 2)];
  };
  const learner = throughJson(trainFewShot(times(40, () => times(8, newGroup()))));
  const accuracy = (archetypeOf: typeof prototypeOf) =>
    mean(
      times(100, () => {
        const groups = times(5, newGroup);
        const query = groups[0]?.() ?? [];
        return Number(argmax(groups.map((member) => rawScorer(RBF, archetypeOf([member()]))(query))) === 0);
      }),
    );
  expect(accuracy((examples) => archetypeFromFew(examples, learner))).toBeGreaterThan(0.9);
  expect(accuracy(prototypeOf)).toBeLessThan(0.6);
});

describe('a transform', () => {
  const { normal, near } = sampler(5);

  it('learns a curved map from contexts to archetypes', async () => {
    const wanted = ([p = 0, q = 0]: number[]) => [500 + 100 * Math.abs(p), 100 * Math.sin(q), 50 * (p - q)];
    const transform = throughJson(
      trainTransform(times(400, () => normal(2)).map((from) => ({ from, to: near(wanted(from), 5) }))),
    );
    const contexts = times(100, () => normal(2));
    const centres = contexts.map((context) => archetypeGiven(context, transform).centre);
    const errors = contexts.map((context, at) => squaredDistance(centres[at] ?? [], wanted(context)));
    // The best linear map leaves about 4,300.
    expect(mean(errors)).toBeLessThan(400);
    expect(await transformProjector(transform)(contexts)).toEqual(centres);
  });

  it('learns from a few labels where their examples lie, for a new label', async () => {
    const [labels, register] = [times(6, () => unit(normal(30)) ?? []), normal(30, 0.5)];
    const encoder = customEncoder('table', async (texts) => texts.map((text) => labels[Number(text)] ?? []));
    const centres = labels.map((label) => plus(label, register));
    const mappings = labels
      .slice(1)
      .flatMap((from, at) => times(4, () => ({ from, to: near(centres[at + 1] ?? [], 0.05) })));
    const transform = trainTransform(mappings, { residual: true });
    const closeness = async (given?: typeof transform) =>
      rawScorer(COSINE, await archetypeFromLabel('0', encoder, given))(centres[0] ?? []);
    expect(await closeness()).toBeLessThan(0.7);
    expect(await closeness(transform)).toBeGreaterThan(0.98);
  });
});

it('training repeats for a seed, and differs between seeds', () => {
  const pairs = [0, 1].map((label) => ({ x: [label, 1], a: [1, 1], label }));
  const [first, again, other] = [1, 1, 2].map((seed) => trainMlp(pairs, { seed, steps: 5 }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

it.each<[() => unknown, RegExp]>([
  [() => trainMlp([]), /pairs is empty/],
  [() => trainMlp([{ x: [1], a: [1], label: 4 }]), /label is 4; scale/],
  [() => trainMlp([{ x: [1], a: [1, 2], label: 1 }]), /pairs\[0\].a has 2 numbers/],
  [() => trainMlp([{ x: [1], a: [1], label: 1 }], { epochs: 3 } as object), /unknown key epochs/],
  [() => trainContrastive([{ a: [1], positives: [[1]], negatives: [] }]), /negatives is empty/],
  [() => trainEnergy([{ x: [1], a: [0] }], { steps: 1 }), /at least two/],
  [() => trainPolicy([[1]], () => Number.NaN), /finite/],
  [() => trainFewShot([[[1]], [[2]]]), /each of at least two/],
  [() => trainTransform([{ from: [1], to: [1, 2] }], { residual: true }), /to has 2 numbers/],
])('refuses bad input %#', (call, message) => {
  expect(call).toThrow(message);
});
