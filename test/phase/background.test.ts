import { expect, it } from 'vitest';
import { phaseAlignment, signature } from '../../src/phase/alignment.ts';
import { backgroundSchema, fitBackground, standardise } from '../../src/phase/background.ts';
import type { Features } from '../../src/phase/features.ts';
import { mean, norm } from '../../src/stats/vector.ts';

function row(ngrams: Features['ngrams'], deep: number, apart: number | null): Features {
  return { ngrams, depth: { deep, constant: 0.1 }, branching: {}, dispersion: { apart } };
}

const corpus = [
  row({ a: 1, b: 4 }, 0, 0.2),
  row({ a: 2 }, 1, null),
  row({ a: 4, b: 1 }, 1, 0.9),
  row({ a: 7, b: 2 }, 3, 0.4),
];
const background = fitBackground(corpus);
const vectors = corpus.map((features) => standardise(features, background));

it('drops a constant, takes an absent measure as 0, and skips a missing one', () => {
  expect(background.measures.map(({ name, mean }) => [name, mean])).toEqual([
    ['a', 3.5],
    ['b', 1.75],
    ['deep', 1.25],
    ['apart', 0.5],
  ]);
  expect(vectors[1]?.[3]).toBe(0);
});

it('drops a rare n-gram', () => {
  const large = Array.from({ length: 100 }, (_, index) =>
    row({ [index === 0 ? 'rare' : 'usual']: 1 }, 0, null),
  );
  expect(fitBackground(large).measures.map(({ name }) => name)).toEqual(['usual']);
});

it('weights a block of two measures as one of one', () => {
  expect(mean(vectors.map((vector) => norm(vector.slice(0, 2)) ** 2))).toBeCloseTo(1, 12);
  expect(mean(vectors.map((vector) => norm(vector.slice(2, 3)) ** 2))).toBeCloseTo(1, 12);
});

it('caps an outlier at three deviations', () => {
  expect(standardise(row({}, 1000, -1000), background).slice(2)).toEqual([3, -3]);
});

it('gives the P that Python’s statistics module gives', () => {
  const text = standardise(row({ a: 5 }, 2, 0.6), background);
  expect(phaseAlignment(text, signature([...vectors.slice(2), null]))).toBeCloseTo(0.79266736871, 9);
});

it('has no signature for the background itself or for no texts, and then no P', () => {
  expect([signature(vectors), signature([]), signature([null])]).toEqual([null, null, null]);
  expect([phaseAlignment([1], null), phaseAlignment(null, [1]), phaseAlignment([0], [1])]).toEqual([
    null,
    null,
    null,
  ]);
});

it('refuses too small a corpus, and statistics of another version', () => {
  expect(() => fitBackground(corpus.slice(3))).toThrow(/two texts or more/);
  expect(backgroundSchema.safeParse(background).success).toBe(true);
  expect(backgroundSchema.safeParse({ ...background, version: 0 }).success).toBe(false);
});
