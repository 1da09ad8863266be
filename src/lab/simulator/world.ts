import { step } from '../../rgaa/step.ts';
import type { State, System } from '../../rgaa/system.ts';
import type { Weights } from '../../rgaa/weights.ts';
import { type Random, seededRandom } from '../../stats/random.ts';
import type { Arm } from './choices.ts';
import { gameOn, layoutOf } from './game.ts';
import { type Network, networkOf } from './network.ts';
import { type Measured, Population } from './population.ts';
import type { Simulation } from './settings.ts';
import { type AgentMessage, transcriptOf } from './talk.ts';

export interface Condition {
  readonly arm: Arm;
  readonly epsilon: number;
  /** The controller's λ_P. Every condition is scored with the simulation's own weights, whatever this is. */
  readonly lambda: number;
  /** Every agent's first strategy. By default each is drawn evenly. */
  readonly start?: number;
}

function weightsOf({ arm, lambda }: Condition, weights: Weights): Weights {
  const ethical = arm === 'semantic' ? { justice: 0, cooperation: 0, balance: 0 } : {};
  return { ...weights, ...ethical, phase: lambda };
}

/** One seeded population under one controller. A seed gives every condition the same network and start. */
export class World {
  readonly #simulation: Simulation;
  readonly #epsilon: number;
  readonly #checked: boolean;
  readonly #random: Random;
  /** Apart from the game's, so that asking for a transcript changes no later round. */
  readonly #wording: Random;
  readonly #network: Network;
  readonly #population: Population;
  readonly #system: System;
  #state: State;

  constructor(simulation: Simulation, condition: Condition, seed: number) {
    const { agents, weights, checked } = simulation;
    const layout = layoutOf(simulation);
    this.#simulation = simulation;
    this.#epsilon = condition.epsilon;
    this.#checked = checked && condition.arm !== 'none';
    this.#random = seededRandom(seed);
    this.#wording = seededRandom(this.#random.integer(0, 2 ** 30));
    this.#network = networkOf(simulation, this.#random);
    this.#population = new Population(this.#network, layout);
    this.#system = {
      ...this.#population.controller(weightsOf(condition, weights)),
      dynamics: gameOn(this.#network, simulation, this.#random),
    };
    const drawn = Array.from({ length: agents * layout.columns }, () => this.#random.fraction());
    this.#state = condition.start === undefined ? drawn : drawn.fill(condition.start, 0, agents);
  }

  get measured(): Measured {
    return this.#population.measure(this.#state);
  }

  get potential(): number {
    return this.#population.potential(this.#state, this.#simulation.weights);
  }

  playRound(): void {
    const options = { epsilon: this.#epsilon, eta: this.#simulation.eta, checked: this.#checked };
    this.#state = step(this.#system, this.#state, options).state;
  }

  /** Zeroes all that a share of the agents have. */
  shock(share: number): void {
    const { agents } = this.#network;
    const struck = new Set(
      this.#random.shuffled([...Array(agents).keys()]).slice(0, Math.round(share * agents)),
    );
    this.#state = this.#state.map((value, at) => (struck.has(at % agents) ? 0 : value));
  }

  transcript(): AgentMessage[] {
    const { agents } = this.#network;
    const from = layoutOf(this.#simulation).talk * agents;
    return transcriptOf(this.#network, this.#state.slice(from, from + agents), this.#wording);
  }
}
