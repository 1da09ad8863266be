import { expect, it } from 'vitest';
import { centroid, cosine, dot, mean, softmax, unit, variance, weightedSum } from '../../src/stats/vector.ts';

it('gives the mean and the population variance', () => {
  const values = [2, 4, 4, 4, 5, 5, 7, 9];
  expect([mean(values), variance(values)]).toEqual([5, 4]);
});

it('mixes plain and typed arrays', () => {
  expect(dot([1, 2, 3], Float32Array.of(4, -5, 6))).toBe(12);
  expect(centroid([[1, 2], Float32Array.of(3, 6)])).toEqual([2, 4]);
  expect(weightedSum([[1, 2], Float32Array.of(3, 6)], [2, -1])).toEqual([-1, -2]);
});

it('keeps a cosine within [−1, 1]', () => {
  expect(cosine([3, 4], [4, 3])).toBeCloseTo(24 / 25, 12);
  expect(cosine([1, 1, 1], [1, 1, 1])).toBe(1);
  expect(cosine([1, 1, 1], [-1, -1, -1])).toBe(-1);
});

it('finds no direction in rounding error', () => {
  expect(unit([])).toBeNull();
  expect(cosine([1, 0], [0.1 + 0.2 - 0.3, 0])).toBeNull();
});

it('refuses vectors of different lengths', () => {
  expect(() => dot([1], [1, 2])).toThrow(/1 and 2 numbers/);
  expect(() => centroid([[1], [1, 2]])).toThrow(/1 and 2 numbers/);
});

it('takes a softmax of values whose exponentials underflow', () => {
  expect(softmax([-5000, -5000 + Math.log(3)])).toEqual([expect.closeTo(0.25, 9), expect.closeTo(0.75, 9)]);
});
