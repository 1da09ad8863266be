import fc from 'fast-check';
import { determinant } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import {
  argmax,
  beamSearch,
  boltzmann,
  decoderProjector,
  dpp,
  filterProjector,
  identityProjector,
  latentSearch,
  metropolisHastings,
  mmr,
  nearestProjector,
  prototypeOf,
  randomWalk,
  rawScorer,
  topK,
  type Vector,
} from '../../src/experience/index.ts';
import { cosine, mean, norm, softmax, variance } from '../../src/stats/vector.ts';
import { sampler, times } from './points.ts';

const shares = (draws: number[], count: number) =>
  times(count, (index) => mean(draws.map((draw) => Number(draw === index))));
const within = (reach: number) => (wanted: number) =>
  expect.toSatisfy((value: number) => Math.abs(value - wanted) < reach);

describe('among candidates', () => {
  const scores = [0.9, 0.89, 0.8, 0.1];
  const vectors = [
    [1, 0],
    [1, 0.01],
    [0, 1],
    [-1, 0],
  ];

  it('argmax and top-k give ties to the earliest', () => {
    expect([argmax([1, 3, 3]), topK([1, 3, 2, 3], 3), topK([1, 2], 5)]).toEqual([1, [1, 3, 2], [1, 0]]);
    expect(() => argmax([1, Number.NaN])).toThrow('scores[1] is NaN');
    expect(() => mmr([1], vectors, 1)).toThrow('1 scores for 4 vectors');
  });

  it('MMR and DPP pass over a near copy, unless diversity has no weight', () => {
    expect([mmr(scores, vectors, 2), dpp(scores, vectors, 2)]).toEqual([
      [0, 2],
      [0, 2],
    ]);
    expect([mmr(scores, vectors, 2, { lambda: 1 }), dpp(scores, vectors, 2, { beta: 1e4 })]).toEqual([
      [0, 1],
      [0, 1],
    ]);
    expect([mmr(scores, vectors, 2, { lambda: 0 }), dpp(scores, vectors, 2, { beta: 0 })]).toEqual([
      [0, 3],
      [0, 3],
    ]);
  });

  it("each of DPP's picks gives the largest determinant", () => {
    const { normal } = sampler(1);
    const [points, quality] = [times(12, () => normal(5)), normal(12, 0.1)];
    const entry = (i: number, j: number) =>
      (Math.exp(2 * ((quality[i] ?? 0) + (quality[j] ?? 0))) *
        (1 + (cosine(points[i] ?? [], points[j] ?? []) ?? 0))) /
      2;
    const volume = (set: number[]) => determinant(set.map((i) => set.map((j) => entry(i, j))));
    const chosen: number[] = [];
    while (chosen.length < 5) chosen.push(argmax(points.map((_, next) => volume([...chosen, next]))));
    expect(dpp(quality, points, 5, { beta: 2 })).toEqual(chosen);
  });

  it('every selector gives k distinct indexes, with copies and zero vectors too', () => {
    const small = fc.integer({ min: -1, max: 1 });
    const pool = fc.array(fc.tuple(small, fc.tuple(small, small)), { minLength: 1 });
    fc.assert(
      fc.property(pool, fc.nat(12), (rows, k) => {
        const [own, points] = [rows.map(([score]) => score), rows.map(([, point]) => point)];
        const greedy = [topK(own, k), mmr(own, points, k), dpp(own, points, k)];
        for (const picks of [...greedy, boltzmann(own, k, { seed: k })])
          expect(new Set(picks.filter((pick) => pick in rows)).size).toBe(Math.min(k, rows.length));
        for (const [first] of greedy) expect(first).toBe(k > 0 ? argmax(own) : undefined);
      }),
      { seed: 1 },
    );
  });

  it('Boltzmann draws follow exp(β · score), and vary unless seeded', () => {
    const draws = times(3000, (seed) => boltzmann(scores, 1, { beta: 3, seed })[0] as number);
    expect(shares(draws, 4)).toEqual(softmax(scores.map((score) => 3 * score)).map(within(0.025)));
    expect(boltzmann(scores, 4, { beta: 1e9, seed: 1 })).toEqual([0, 1, 2, 3]);
    const shuffle = () => boltzmann(new Float32Array(30), 30);
    expect(shuffle()).not.toEqual(shuffle());
  });
});

describe('Metropolis–Hastings', () => {
  it('samples a normal when the score is its log-kernel', async () => {
    const score = rawScorer({ kind: 'rbf', width: 2 }, prototypeOf([[5]]));
    const walk = { start: [0] as Vector, propose: randomWalk(2), score };
    const { samples, best, acceptance } = await metropolisHastings(walk, { beta: 4, steps: 20_000, seed: 1 });
    const values = samples.slice(500).map(({ item }) => item[0] as number);
    expect([mean(values), variance(values), best.item[0], acceptance]).toEqual(
      [5, 1, 5, 0.5].map(within(0.06)),
    );
  });

  it("tilts a model's own samples by exp(β · score)", async () => {
    const { samples } = await metropolisHastings<number>(
      { start: 0, propose: async (_, random) => random.pick([0, 0, 0, 1]), score: async (item) => item },
      { beta: Math.log(6), steps: 10_000, seed: 1 },
    );
    expect(mean(samples.map(({ item }) => item))).toEqual(within(0.03)(6 / 9));
  });
});

describe('search', () => {
  const worth: Record<string, number> = { a: 5, b: 4, aa: 5, ab: 6, ba: 9, bb: 7, bba: 8, bbb: 1 };
  const tree = {
    start: '',
    expand: async (text: string) => [`${text}a`, `${text}b`].filter((next) => next in worth),
    score: (text: string) => worth[text] ?? Number.NaN,
  };
  const ends = async (options: object) => (await beamSearch(tree, options)).map(({ item }) => item);

  it('a beam finds what greed misses, keeps finished items, and stops at its depth', async () => {
    expect(await ends({ width: 1 })).toEqual(['ab']);
    expect(await ends({ width: 2 })).toEqual(['ba', 'bba']);
    expect(await ends({ depth: 1 })).toEqual(['a', 'b']);
    expect(await beamSearch({ ...tree, start: 'ba' })).toEqual([{ item: 'ba', score: 9 }]);
  });

  it('latent search finds the best z within its radius', async () => {
    const generate = ([p = 0, q = 0]: number[]) => [p + q, p - q, p * q];
    const score = rawScorer({ kind: 'rbf', width: 1 }, prototypeOf([generate([0.9, -0.4])]));
    expect((await latentSearch({ size: 2, generate, score })).latent).toEqual([0.9, -0.4].map(within(0.03)));
    const { latent } = await latentSearch({ size: 2, generate, score }, { radius: 0.5 });
    expect(norm(latent)).toBeCloseTo(0.5, 6);
  });
});

it('projectors keep the order, and a filter lets nothing refused through', async () => {
  const compass = nearestProjector([
    { vector: [9, 0], output: 'east' },
    { vector: [0, 1], output: 'north' },
  ]);
  expect(
    await compass([
      [1, 2],
      [2, 1],
    ]),
  ).toEqual(['north', 'east']);
  expect(await identityProjector([2, 1])).toEqual([2, 1]);
  expect(await decoderProjector(async (n: number) => 'x'.repeat(n))([2, 1])).toEqual(['xx', 'x']);
  const isSmall = async (n: number) => n < 3;
  expect(await filterProjector(isSmall, 0)([5, 2, 1])).toEqual([2, 1]);
  expect([await filterProjector(isSmall, 0)([5]), await filterProjector(isSmall)([5])]).toEqual([[0], []]);
  await expect(filterProjector(() => Promise.reject(new Error('down')), 0)([1])).rejects.toThrow('down');
});
