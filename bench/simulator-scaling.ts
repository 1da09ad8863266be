// What 100 times the agents costs, on each network: npx tsx bench/simulator-scaling.ts
// The small case is the mean of 100 runs, so both cases do the same work if the cost is linear.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { NETWORKS } from '../src/lab/simulator/choices.ts';
import { play } from '../src/lab/simulator/play.ts';
import { type Simulation, simulationOf } from '../src/lab/simulator/settings.ts';
import { World } from '../src/lab/simulator/world.ts';
import { median } from '../src/stats/quantile.ts';
import { printTable } from './table.ts';

const [FEW_AGENTS, FACTOR, MOST_RATIO, REPEATS] = [100, 100, 150, 3];
const condition = { arm: 'full', epsilon: 0.6, lambda: 0.5 } as const;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** CPU time, which other work on the machine moves less than the clock's. It counts building the network. */
function millisecondsARun(simulation: Simulation, runs: number): number {
  collectGarbage();
  const started = process.cpuUsage();
  for (let seed = 0; seed < runs; seed++) play({ simulation, condition, seed });
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000 / runs;
}

function bytesInUse(): number {
  // Buffers are freed one collection after their owners.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What a run holds between rounds. The process's own size would hide it. */
function kilobytesARun(simulation: Simulation, runs: number): number {
  const before = bytesInUse();
  const worlds = Array.from({ length: runs }, (_, seed) => new World(simulation, condition, seed));
  for (const world of worlds) for (let round = 0; round < 10; round++) world.playRound();
  return (bytesInUse() - before) / 1024 / worlds.length;
}

const rows = NETWORKS.flatMap((network) => {
  const few = simulationOf({ network, agents: FEW_AGENTS });
  const many = simulationOf({ network, agents: FEW_AGENTS * FACTOR });
  // So that neither case pays for compiling.
  millisecondsARun(few, 10);
  return Object.entries({ 'CPU time, ms': millisecondsARun, 'Memory, KB': kilobytesARun }).map(
    ([cost, measure]) => {
      const pairs = Array.from({ length: REPEATS }, () => ({
        small: measure(few, FACTOR),
        large: measure(many, 1),
      }));
      const [small, large] = [
        median(pairs.map((pair) => pair.small)),
        median(pairs.map((pair) => pair.large)),
      ];
      if (large / small > MOST_RATIO) process.exitCode = 1;
      return [network, cost, small.toFixed(1), large.toFixed(0), (large / small).toFixed(0)];
    },
  );
});
printTable(
  [
    'Network',
    'Cost of a run',
    `${FEW_AGENTS} agents`,
    `${FEW_AGENTS * FACTOR} agents`,
    `Ratio (limit ${MOST_RATIO})`,
  ],
  rows,
);
