import { expect, it } from 'vitest';
import {
  type Archetype,
  alignmentAccuracy,
  diversity,
  prototypeOf,
  reliability,
  robustness,
  scorer,
  setOf,
  topK,
  type Vector,
} from '../../src/experience/index.ts';

it('accuracy counts any of the best rated, and gives the chance level', () => {
  const accuracy = alignmentAccuracy([
    { picked: 1, ratings: [0, 1, 0, 0] },
    { picked: 1, ratings: [5, 5, 2, 1] },
    { picked: 0, ratings: [4, 5, 1, 1] },
    { picked: 3, ratings: [1, 2, 3, 4] },
  ]);
  expect(accuracy).toEqual({
    value: 0.75,
    low: expect.closeTo(0.3006, 4),
    high: expect.closeTo(0.9544, 4),
    chance: 0.3125,
  });
  expect(() => alignmentAccuracy([{ picked: 2, ratings: [0, 1] }])).toThrow(/has no rating/);
});

it('diversity is the mean distance of all pairs', () => {
  const points = [
    [3, 0],
    [0, 4],
    [-3, 0],
  ];
  expect([diversity(points), diversity(points, 'euclidean'), diversity([[1]])]).toEqual([4 / 3, 16 / 3, 0]);
});

it('reliability gives ECE, the Brier score and the bins', () => {
  const { ece, brier, bins } = reliability(
    [
      { score: 1, aligned: true },
      { score: 0.8, aligned: false },
      { score: 0.9, aligned: true },
      { score: 0.2, aligned: false },
    ],
    2,
  );
  expect(ece).toBeCloseTo((0.2 + 3 * (0.9 - 2 / 3)) / 4, 12);
  expect(brier).toBeCloseTo((0.64 + 0.01 + 0.04) / 4, 12);
  expect(bins.map(({ count, aligned }) => [count, aligned])).toEqual([
    [1, 0],
    [3, 2 / 3],
  ]);
  expect(() => reliability([{ score: -0.3, aligned: true }])).toThrow(/score/);
});

it.each([
  ['archetype', prototypeOf],
  ['archetype', setOf],
  ['candidates', prototypeOf],
] as const)(
  'robustness to noise in the %s tells a near tie from a clear lead (%#)',
  (perturb, archetypeOf) => {
    const select = (candidates: readonly Vector[], archetype: Archetype) =>
      topK(candidates.map(scorer({ kind: 'cosine' }, archetype)), 2);
    const measure = (candidates: number[][]) =>
      robustness(select, candidates, archetypeOf([[100, 0]]), { perturb, trials: 300 });
    expect(
      measure([
        [1, 0],
        [1, 1],
        [-1, 0],
      ]),
    ).toEqual({ sameFirst: 1, overlap: 1 });
    expect(
      measure([
        [1, 1],
        [1, -1],
        [-1, 0],
      ]),
    ).toEqual({ sameFirst: expect.closeTo(0.5, 0.8), overlap: 1 });
    // Half of the trials swap the second choice, for an overlap of 1/3.
    expect(
      measure([
        [1, 0],
        [0, 1],
        [0, -1],
      ]),
    ).toEqual({ sameFirst: 1, overlap: expect.closeTo(2 / 3, 1) });
  },
);
