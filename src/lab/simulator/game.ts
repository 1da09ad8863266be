// The intrinsic dynamics f: one round of the cooperation game.
import type { State } from '../../rgaa/system.ts';
import type { Random } from '../../stats/random.ts';
import { clamp } from '../../stats/vector.ts';
import { degreeOf, type Network, sumAround } from './network.ts';
import type { Layout } from './population.ts';
import type { Simulation } from './settings.ts';

/** An agent's strategy is its chance of cooperating. Only cheap talk has a column of its own. */
export const COLUMN = { strategy: 0, resources: 1, trust: 2, cheapTalk: 3 } as const;

/** How far anything moves in a round. */
const RATE = 0.1;

export function layoutOf({ talk }: Simulation): Layout & { readonly columns: number } {
  const { resources, strategy, cheapTalk } = COLUMN;
  return talk === 'cheap'
    ? { resources, talk: cheapTalk, columns: 4 }
    : { resources, talk: strategy, columns: 3 };
}

export function gameOn(network: Network, { benefit, cost, dynamics }: Simulation, random: Random) {
  const { agents, starts, neighbours } = network;
  const actions: number[] = Array(agents).fill(0.5);
  const payoffs = new Float64Array(agents);

  const RULES: Record<Simulation['dynamics'], (strategy: number, agent: number, state: State) => number> = {
    // Defecting saves the cost whatever the others do.
    'best-response': (strategy) => (1 - RATE) * strategy,
    replicator: (strategy) => strategy - RATE * cost * strategy * (1 - strategy),
    // Proportional imitation of one neighbour.
    imitation(strategy, agent, state) {
      const degree = degreeOf(network, agent);
      if (degree === 0) return strategy;
      const other = neighbours[(starts[agent] ?? 0) + random.integer(0, degree - 1)] ?? 0;
      const envy = (payoffs[other] ?? 0) - (payoffs[agent] ?? 0);
      return strategy + clamp(RATE * envy, 0, 1) * ((state[other] ?? 0) - strategy);
    },
  };
  const revise = RULES[dynamics];

  // A step only reads the result, so one array serves every round.
  let reused: number[] | undefined;

  return (state: State): State => {
    reused ??= state.slice();
    const next = reused;
    for (let at = COLUMN.cheapTalk * agents; at < state.length; at++) next[at] = state[at] ?? 0;
    const move = (column: number, agent: number, target: number): void => {
      const at = column * agents + agent;
      next[at] = (1 - RATE) * (state[at] ?? 0) + RATE * target;
    };
    for (let agent = 0; agent < agents; agent++)
      actions[agent] = Number(random.fraction() < (state[agent] ?? 0));
    for (let agent = 0; agent < agents; agent++) {
      const helped = sumAround(network, agent, actions) / Math.max(1, degreeOf(network, agent));
      const payoff = benefit * helped - cost * (actions[agent] ?? 0);
      payoffs[agent] = payoff;
      move(COLUMN.resources, agent, (payoff + cost) / (benefit + cost));
      move(COLUMN.trust, agent, helped);
    }
    for (let agent = 0; agent < agents; agent++) next[agent] = revise(state[agent] ?? 0, agent, state);
    return next;
  };
}
