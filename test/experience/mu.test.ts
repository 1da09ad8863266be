import fc from 'fast-check';
import { inverse, Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { gaussianOf, type Mu, prototypeOf, rawScorer, scorer, setOf } from '../../src/experience/index.ts';
import { aucOf, sampler, throughJson, times } from './points.ts';

const COSINE = { kind: 'cosine' } as const;
const RBF = { kind: 'rbf', width: 2 } as const;
const MAHALANOBIS = { kind: 'mahalanobis' } as const;
// One unit that reads x, a, x·a and |x − a|.
const MLP = {
  kind: 'mlp',
  network: { sizes: [4, 1, 1], weights: [0.1, 0.2, 0.3, -0.4, 0.5, 2, -1] },
} as const;
const ENERGY = {
  kind: 'energy',
  energy: { size: 1, hidden: 1, scale: 2, weights: [0.5, Math.log(3), 0.25, 2, -1] },
} as const;

describe('formulas', () => {
  const east = prototypeOf([
    [2, 1],
    [4, -1],
  ]);

  it('cosine and RBF', () => {
    expect(rawScorer(COSINE, east)([3, 4])).toBeCloseTo(0.6, 12);
    expect(scorer(COSINE, east)([3, 4])).toBeCloseTo(0.8, 12);
    expect(scorer(COSINE, east)([0, 0])).toBe(0.5);
    expect(rawScorer(RBF, east)([3, 4])).toBe(-2);
    expect(scorer(RBF, east)(Float32Array.of(3, 4))).toBe(Math.exp(-2));
  });

  it('MLP and energy', () => {
    const three = prototypeOf([[3]]);
    expect(rawScorer(MLP, three)([-1])).toBeCloseTo(2 * Math.tanh(-0.1 + 0.6 - 0.9 - 1.6 + 0.5) - 1, 12);
    expect(rawScorer(ENERGY, three)([7])).toBeCloseTo(
      -(1.5 * 1.5 ** 2 - Math.log(1 + Math.exp(3)) + 0.25),
      12,
    );
  });

  it('a mixture weighs parts that are already in [0, 1]', () => {
    const parts = [
      { weight: 3, mu: COSINE },
      { weight: 1, mu: RBF },
    ];
    expect(scorer({ kind: 'mixture', parts }, east)([3, 4])).toBeCloseTo(0.6 + Math.exp(-2) / 4, 12);
  });

  it('a calibration acts on the raw score', () => {
    const mu = { ...RBF, calibration: { slope: 0.5, intercept: 1 } };
    expect([scorer(mu, east)([3, 4]), rawScorer(mu, east)([3, 4])]).toEqual([0.5, -2]);
  });

  it('a set takes its best member, or the log-mean-exp', () => {
    const members = [[0], [6]];
    expect(rawScorer(RBF, setOf(members))([2])).toBe(-0.5);
    expect(rawScorer(RBF, setOf(members, { temperature: 1 }))([2])).toBeCloseTo(
      Math.log((Math.exp(-0.5) + Math.exp(-2)) / 2),
      12,
    );
  });
});

describe('a Gaussian', () => {
  it.each([
    [4, 9],
    [40, 6],
  ])('of %i examples in %i dimensions agrees with the inverted covariance', (count, size) => {
    const { normal } = sampler(count);
    // The first axis is constant, so that the covariance is singular either way.
    const examples = times(count, () => normal(size).map((value, axis) => value * axis ** 2));
    const gaussian = gaussianOf(examples);
    const centred = new Matrix(examples).center('column');
    const sample = centred.transpose().mmul(centred).div(count);
    const [alpha, level] = [sample.clone().pow(2).mean(), sample.trace() / size];
    const shrinkage = (alpha + level ** 2) / ((count + 1) * (alpha - level ** 2 / size));
    expect(gaussian.shrinkage).toBeCloseTo(shrinkage, 7);
    expect(shrinkage).toBeLessThan(1);

    const precision = inverse(sample.mul(1 - shrinkage).add(Matrix.eye(size).mul(shrinkage * level)));
    const x = normal(size, 9);
    const gap = Matrix.rowVector(x).subRowVector([...gaussian.centre]);
    const squared = gap.mmul(precision).mmul(gap.transpose()).get(0, 0);
    expect(rawScorer(MAHALANOBIS, throughJson(gaussian))(x)).toBeCloseTo(-squared / (2 * size), 6);
  });

  it('learns a shape that a prototype misses, from fewer examples than axes', () => {
    const { normal } = sampler(1);
    const along = (first: number) => () =>
      normal(60).map((value, axis) => value * (axis >= first && axis < first + 4 ? 5 : 1));
    const examples = times(30, along(0));
    const heldOut = [times(200, along(0)), times(200, along(4))] as const;
    expect(aucOf(scorer(MAHALANOBIS, gaussianOf(examples)), ...heldOut)).toBeGreaterThan(0.85);
    expect(aucOf(scorer(RBF, prototypeOf(examples)), ...heldOut)).toBeLessThan(0.6);
  });
});

it('every μ stays in [0, 1], for every archetype', () => {
  const number = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 100);
  const single = [COSINE, RBF, MLP, ENERGY, { kind: 'logistic', weights: [3], bias: 1 }] as const;
  const mus: Mu[] = [...single, { kind: 'mixture', parts: single.map((mu) => ({ weight: 0.1, mu })) }];
  fc.assert(
    fc.property(fc.uniqueArray(number, { minLength: 2 }), number, (values, x) => {
      const examples = values.map((value) => [value]);
      const gaussian = gaussianOf(examples);
      const scores = [prototypeOf(examples), setOf(examples), setOf(examples, { temperature: 0.1 }), gaussian]
        .flatMap((archetype) => mus.map((mu) => scorer(mu, archetype)))
        .concat(scorer(MAHALANOBIS, gaussian))
        .map((score) => score([x]));
      expect(scores.filter((score) => !(score >= 0 && score <= 1))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it.each<[() => unknown, RegExp]>([
  [() => prototypeOf([]), /examples is empty/],
  [() => prototypeOf([[1], [1, 2]]), /examples\[1\] has 2 numbers where 1/],
  [() => setOf([[Number.NaN]]), /members\[0\]\[0\] is NaN/],
  [() => gaussianOf([[0.1], [0.1], [0.1]]), /two examples that differ/],
  [() => scorer(COSINE), /needs an archetype/],
  [() => scorer(MAHALANOBIS, prototypeOf([[1]])), /gaussianOf/],
  [() => scorer({ kind: 'rbf', width: 0 }, prototypeOf([[1]])), /width/],
  [() => scorer(RBF, prototypeOf([[1]]))([1, 2]), /has 2 numbers where 1/],
  [() => scorer(MLP, prototypeOf([[1, 2]])), /archetype has 2 numbers where 1/],
  [() => scorer({ kind: 'mlp', network: { sizes: [4, 1], weights: [1] } }), /wrong number of weights/],
])('refuses bad input %#', (call, message) => {
  expect(call).toThrow(expect.objectContaining({ fault: 'input', message: expect.stringMatching(message) }));
});
