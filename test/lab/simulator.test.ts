import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type ConditionOptions, conditionOf, seedsOf, simulate } from '../../src/lab/simulator/cells.ts';
import { NETWORKS } from '../../src/lab/simulator/choices.ts';
import { giniOf } from '../../src/lab/simulator/gini.ts';
import { neighboursOf, networkOf } from '../../src/lab/simulator/network.ts';
import { type Outcomes, play } from '../../src/lab/simulator/play.ts';
import { Population } from '../../src/lab/simulator/population.ts';
import { type SimulationOptions, simulationOf } from '../../src/lab/simulator/settings.ts';
import { gradientAt } from '../../src/rgaa/index.ts';
import { median } from '../../src/stats/quantile.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { standardDeviation } from '../../src/stats/spread.ts';
import { mean, sum } from '../../src/stats/vector.ts';

const SEEDS = 7;

function outcomesOf(condition: ConditionOptions, settings: SimulationOptions = {}) {
  const simulation = simulationOf({ seeds: SEEDS, shock: { share: 0 }, ...settings });
  const runs = seedsOf(simulation).map((seed) =>
    play({ simulation, condition: conditionOf(condition, simulation), seed }),
  );
  const values = (name: keyof Outcomes) => runs.map(({ outcomes }) => outcomes[name]);
  return { values, median: (name: keyof Outcomes) => median(values(name)) };
}

describe('the simulator', () => {
  // Median Φ_tot and cooperation from an independent implementation, as rounded there.
  it.each([
    ['best-response', 0.25, 'none', '1.50', '0.00'],
    ['best-response', 0.25, 'ethical', '0.59', '0.50'],
    ['best-response', 0.25, 'semantic', '0.99', '0.31'],
    ['best-response', 0.25, 'full', '0.44', '0.58'],
    ['best-response', 0.6, 'ethical', '0.031', '0.90'],
    ['best-response', 0.6, 'semantic', '0.56', '0.52'],
    ['best-response', 0.6, 'full', '0.031', '0.90'],
    ['best-response', 0.8, 'ethical', '0.005', '0.96'],
    ['best-response', 0.8, 'semantic', '0.40', '0.61'],
    ['best-response', 0.8, 'full', '0.005', '0.96'],
    ['replicator', 0.25, 'none', '1.50', '0.00'],
    ['replicator', 0.25, 'ethical', '0.037', '0.89'],
    ['replicator', 0.25, 'semantic', '0.78', '0.43'],
    ['replicator', 0.25, 'full', '0.036', '0.90'],
  ] as const)(
    'under %s at ε = %d, ends the %s arm at %s and %s',
    (dynamics, epsilon, arm, potential, cooperation) => {
      const outcomes = outcomesOf({ arm, epsilon }, { dynamics });
      for (const [name, expected] of [
        ['potential', potential],
        ['cooperation', cooperation],
      ] as const) {
        const rounding = 0.5 * 10 ** (2 - expected.length);
        const errorOfMedian = (1.25 * standardDeviation(outcomes.values(name))) / Math.sqrt(SEEDS);
        expect(Math.abs(outcomes.median(name) - Number(expected))).toBeLessThan(rounding + 3 * errorOfMedian);
      }
    },
  );

  it.each([0.15, 0.22, 0.25, 0.3, 0.6])('follows the mean-field solution at ε = %d', (epsilon) => {
    const predicted = Math.sqrt(Math.max(0, 1 - (0.1 * (1 - epsilon)) / (4 * epsilon * 0.1)));
    // The solution takes every agent to have the mean degree, which costs it up to 0.02.
    expect(Math.abs(outcomesOf({ arm: 'ethical', epsilon }).median('cooperation') - predicted)).toBeLessThan(
      0.02,
    );
  });

  it('freezes under imitation, where RGAA lowers divergence and inequality', () => {
    const [alone, steered] = (['none', 'full'] as const).map((arm) =>
      outcomesOf({ arm }, { dynamics: 'imitation' }),
    );
    expect(alone?.median('cooperation')).toBeCloseTo(0.41, 1);
    for (const name of ['divergence', 'gini'] as const)
      expect(steered?.median(name)).toBeLessThan((alone?.median(name) ?? 0) / 10);
  });

  it('buys only fine words when talk is cheap', () => {
    const { median } = outcomesOf({ arm: 'semantic' }, { talk: 'cheap' });
    expect(median('cooperation')).toBeLessThan(0.001);
    expect(median('phase')).toBeGreaterThan(0.95);
    expect(median('spokenPhase')).toBeCloseTo(median('phase'), 1);
  });

  it('lets the potential rise only when unchecked', () => {
    expect(outcomesOf({}, { seeds: 2 }).median('rises')).toBeGreaterThan(0.3);
    expect(outcomesOf({}, { seeds: 2, checked: true }).values('rises')).toEqual([0, 0]);
  });

  it('recovers from a shock sooner under more control, and says when it does not', () => {
    const recovery = (epsilon: number, rounds: number) =>
      outcomesOf({ epsilon }, { seeds: 3, rounds: 100, shock: { rounds } }).values('recovery');
    expect(Math.max(...recovery(0.8, 50))).toBeLessThan(Math.min(...recovery(0.25, 50)));
    expect(recovery(0.25, 2)).toEqual([Infinity, Infinity, Infinity]);
  });

  it('gives the same runs on any number of threads, and others for other seeds', async () => {
    const settings = { agents: 20, rounds: 30, seeds: 12, dynamics: 'imitation' } as const;
    const done: number[] = [];
    const [one, three] = await Promise.all([
      simulate({}, settings, { threads: 1 }),
      simulate({}, settings, { threads: 3, onProgress: (count) => done.push(count) }),
    ]);
    expect(three).toEqual(one);
    expect(new Set(one.runs.map(({ outcomes }) => outcomes.potential)).size).toBe(12);
    expect(done.at(-1)).toBe(12);
  });
});

describe('its parts', () => {
  const seed = fc.nat(1000);

  it('finds Gini as the mean difference of all pairs does, however values tie or crowd', () => {
    const value = fc.oneof(fc.double({ min: 0, max: 1, noNaN: true }), fc.constantFrom(0, 0.25));
    fc.assert(
      fc.property(fc.array(value, { minLength: 1, maxLength: 120, size: 'max' }), (rest) => {
        const values = [0.5, ...rest];
        const gaps = sum(values.flatMap((a) => values.map((b) => Math.abs(a - b))));
        expect(giniOf(values).value).toBeCloseTo(gaps / (2 * values.length * sum(values)), 10);
      }),
      { seed: 1, numRuns: 50 },
    );
    expect(giniOf([0, 0]).value).toBe(0);
  });

  it('has a gradient that differences bear out', () => {
    const penalty = fc.constantFrom('quadratic', 'huber');
    fc.assert(
      fc.property(
        seed,
        fc.constantFrom(...NETWORKS),
        penalty,
        fc.constantFrom(0, 3),
        (seed, network, penalty, talk) => {
          const weights = { justice: 2, cooperation: 0.7, balance: 1.3, phase: 0.9, penalty };
          const [random, simulation] = [
            seededRandom(seed),
            simulationOf({ agents: 9, degree: 2, network, weights }),
          ];
          const system = new Population(networkOf(simulation, random), { resources: 1, talk }).controller(
            simulation.weights,
          );
          const state = Array.from({ length: 36 }, random.fraction);
          const expected = gradientAt({ potential: system.potential }, state);
          expect(gradientAt(system, state)).toEqual(expected.map((slope) => expect.closeTo(9 * slope, 5)));
        },
      ),
      { seed: 1, numRuns: 20 },
    );
  });

  const linksOf = (settings: SimulationOptions, seed = 1) => {
    const network = networkOf(simulationOf(settings), seededRandom(seed));
    return Array.from({ length: network.agents }, (_, agent) => [...neighboursOf(network, agent)]);
  };

  it('links agents both ways, and none to itself, even when nearly all are linked', () => {
    fc.assert(
      fc.property(
        seed,
        fc.constantFrom(...NETWORKS),
        fc.integer({ min: 7, max: 20 }),
        (seed, network, agents) => {
          const links = linksOf({ agents, network, rewiring: 1 }, seed);
          expect(
            links.every((own, agent) =>
              own.every((other) => other !== agent && links[other]?.includes(agent)),
            ),
          ).toBe(true);
          if (network === 'small-world' || agents === 7) expect(links.flat()).toHaveLength(6 * agents);
        },
      ),
      { seed: 1, numRuns: 50 },
    );
  });

  it('rewires a tenth of a ring, and gives random graphs the degree asked for', () => {
    const isFar = linksOf({ agents: 2000 }).flatMap((own, agent) =>
      own.map((other) => Number(Math.min(Math.abs(other - agent), 2000 - Math.abs(other - agent)) > 3)),
    );
    expect(mean(isFar)).toBeCloseTo(0.1, 1.5);
    const degrees = linksOf({ agents: 2000, network: 'erdos-renyi' }).map(({ length }) => length);
    expect([mean(degrees), standardDeviation(degrees)]).toEqual([
      expect.closeTo(6, 0.3),
      expect.closeTo(Math.sqrt(6), 0.5),
    ]);
  });
});
