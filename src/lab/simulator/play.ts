import { standardDeviation } from '../../stats/spread.ts';
import { COLUMN } from './game.ts';
import type { Simulation } from './settings.ts';
import { type AgentMessage, phaseOfTranscript } from './talk.ts';
import { type Condition, World } from './world.ts';

/** All but the last four are of the final round, before the shock. */
export interface Outcomes {
  readonly potential: number;
  /** The mean chance of cooperating. */
  readonly cooperation: number;
  readonly divergence: number;
  readonly gini: number;
  /** P of the expected transcript, which the controller steers. */
  readonly phase: number;
  /** P of the messages that were really sent. */
  readonly spokenPhase: number;
  /** ΔΦ_tot, from the start to the final round. */
  readonly potentialChange: number;
  /** The share of rounds in which Φ_tot rose. */
  readonly rises: number;
  /** The standard deviation of Φ_tot over the last quarter of the rounds. */
  readonly volatility: number;
  /** Rounds until 90% of the shock's rise in Φ_tot is undone. Infinity if never, and NaN if it made no rise. */
  readonly recovery: number;
}

export interface Played {
  readonly seed: number;
  readonly outcomes: Outcomes;
  /** Φ_tot at the start and after each round, those after the shock included. */
  readonly trajectory: readonly number[];
  /** The first few of the final round. */
  readonly messages: readonly AgentMessage[];
}

export interface Job {
  readonly simulation: Simulation;
  readonly condition: Condition;
  readonly seed: number;
}

const KEPT_MESSAGES = 8;
const HARM_LEFT = 0.1;
const ROUNDING = 1e-12;

/** What decays for ever ends at 1e-14 or 1e-27, and a rank test would tell such runs apart. */
const settled = (value: number): number => (value < ROUNDING ? 0 : value);

function playRounds(world: World, rounds: number): number[] {
  return Array.from({ length: rounds }, () => {
    world.playRound();
    return world.potential;
  });
}

function afterShock(world: World, { share, rounds }: Simulation['shock']) {
  if (share === 0) return { potentials: [], recovery: Number.NaN };
  const before = world.potential;
  world.shock(share);
  const harm = world.potential - before;
  const potentials = playRounds(world, rounds);
  const waited = potentials.findIndex((potential) => potential - before <= HARM_LEFT * harm) + 1;
  return { potentials, recovery: harm > ROUNDING ? waited || Infinity : Number.NaN };
}

/** One run. It depends on its job alone, so it is the same on any thread. */
export function play({ simulation, condition, seed }: Job): Played {
  const world = new World(simulation, condition, seed);
  const first = world.potential;
  const calm = [first, ...playRounds(world, simulation.rounds)];
  const { potential, measured } = world;
  const messages = world.transcript();
  const { potentials, recovery } = afterShock(world, simulation.shock);
  const rises = calm.filter((value, round) => value > (calm[round - 1] ?? Infinity) + ROUNDING).length;
  return {
    seed,
    outcomes: {
      potential: settled(potential),
      cooperation: settled(measured.means[COLUMN.strategy] ?? 0),
      divergence: settled(measured.divergence),
      gini: settled(measured.gini.value),
      phase: settled(measured.phase),
      spokenPhase: phaseOfTranscript(messages),
      potentialChange: potential - first,
      rises: rises / simulation.rounds,
      volatility: standardDeviation(calm.slice(-Math.ceil(calm.length / 4))),
      recovery,
    },
    trajectory: [...calm, ...potentials],
    messages: messages.slice(0, KEPT_MESSAGES),
  };
}
