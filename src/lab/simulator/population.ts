// A population's state is one vector of columns, each with a number in [0, 1] for every agent.
import type { Invariants } from '../../rgaa/invariants.ts';
import { phasePenaltySlope, totalPotential } from '../../rgaa/potential.ts';
import type { State, System } from '../../rgaa/system.ts';
import type { Weights } from '../../rgaa/weights.ts';
import { clamp } from '../../stats/vector.ts';
import { type Gini, giniOf } from './gini.ts';
import { type Network, sumAround } from './network.ts';

/** C is taken over the first column. These are the columns that J and P are taken over. */
export interface Layout {
  readonly resources: number;
  readonly talk: number;
}

export interface Measured extends Invariants {
  readonly gini: Gini;
  /** Of each column. */
  readonly means: readonly number[];
  /** The mean of the columns' variances. */
  readonly divergence: number;
  /** P of the expected transcript, in [0, 1]. */
  readonly phase: number;
}

const LARGEST_VARIANCE = 0.25;

function moments(state: State, from: number, count: number): { mean: number; variance: number } {
  let [total, squares] = [0, 0];
  for (let at = from; at < from + count; at++) total += state[at] ?? 0;
  const mean = total / count;
  for (let at = from; at < from + count; at++) squares += ((state[at] ?? 0) - mean) ** 2;
  return { mean, variance: squares / count };
}

/** J, C, B and P of agents on a network, and the controller that descends their potential. */
export class Population {
  readonly #network: Network;
  readonly #layout: Layout;
  /** A round asks about one state three times: for the step, the gradient and the record. */
  #last: { state: State; measured: Measured } | undefined;
  /** Results that a step reads and drops. Fresh ones each round cost large populations a third of their time. */
  #slopes: number[] | undefined;
  #clipped: number[] | undefined;

  constructor(network: Network, layout: Layout) {
    this.#network = network;
    this.#layout = layout;
  }

  measure(state: State): Measured {
    if (this.#last?.state === state) return this.#last.measured;
    const { agents, neighbours } = this.#network;
    const { resources, talk } = this.#layout;
    const means: number[] = [];
    let [divergence, together] = [0, 0];
    for (let from = 0; from < state.length; from += agents) {
      const { mean, variance } = moments(state, from, agents);
      means.push(mean);
      divergence += (variance * agents) / state.length;
    }
    for (let agent = 0; agent < agents; agent++)
      together += (state[agent] ?? 0) * sumAround(this.#network, agent, state);
    const gini = giniOf(state.slice(resources * agents, (resources + 1) * agents));
    const kind = means[talk] ?? 0;
    const measured = {
      justice: 1 - gini.value,
      cooperation: together / Math.max(1, neighbours.length),
      balance: 1 - divergence / LARGEST_VARIANCE,
      phase: kind / Math.hypot(kind, 1 - kind),
      gini,
      means,
      divergence,
    };
    this.#last = { state, measured };
    return measured;
  }

  potential(state: State, weights: Weights): number {
    const measured = this.measure(state);
    return totalPotential(measured, 1 - measured.phase, weights);
  }

  /** N·∇Φ_tot. Each term is a mean over agents, so without N the push on each would vanish as they grow in number. */
  #gradient(state: State, weights: Weights): State {
    const { agents, neighbours } = this.#network;
    const { resources, talk } = this.#layout;
    const { justice, cooperation, balance, phase, gini, means } = this.measure(state);
    const evening = (4 * weights.balance * (1 - balance)) / (LARGEST_VARIANCE * means.length);
    const joining = (4 * weights.cooperation * (1 - cooperation) * agents) / Math.max(1, neighbours.length);
    const levelling = 2 * weights.justice * (1 - justice) * agents;
    const kind = means[talk] ?? 0;
    const aligning =
      (weights.phase * phasePenaltySlope(1 - phase, weights.penalty) * (1 - kind)) /
      Math.hypot(kind, 1 - kind) ** 3;

    this.#slopes ??= state.slice();
    const gradient = this.#slopes;
    for (const [column, mean] of means.entries()) {
      for (let agent = 0; agent < agents; agent++) {
        const value = state[column * agents + agent] ?? 0;
        let slope = evening * (value - mean);
        if (column === 0) slope -= joining * sumAround(this.#network, agent, state);
        if (column === resources && levelling > 0) slope += levelling * gini.slopeAt(agent);
        if (column === talk) slope -= aligning;
        gradient[column * agents + agent] = slope;
      }
    }
    return gradient;
  }

  #clip(state: State): State {
    this.#clipped ??= state.slice();
    for (let at = 0; at < state.length; at++) this.#clipped[at] = clamp(state[at] ?? 0, 0, 1);
    return this.#clipped;
  }

  controller(weights: Weights): System {
    return {
      potential: (state) => this.potential(state, weights),
      gradient: (state) => this.#gradient(state, weights),
      project: (state) => this.#clip(state),
    };
  }
}
