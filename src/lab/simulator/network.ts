import type { Random } from '../../stats/random.ts';
import type { Simulation } from './settings.ts';

/** Agent i's neighbours are `neighbours[starts[i]]` up to `neighbours[starts[i + 1]]`. Every link goes both ways. */
export interface Network {
  readonly agents: number;
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;
}

type Shape = Pick<Simulation, 'agents' | 'network' | 'degree' | 'rewiring'>;
type Links = Set<number>[];

function link(links: Links, one: number, other: number): void {
  links[one]?.add(other);
  links[other]?.add(one);
}

/** Watts and Strogatz: a ring, with the far end of some links moved to a stranger. */
function smallWorld(links: Links, { agents, degree, rewiring }: Shape, random: Random): void {
  const reaches = Array.from({ length: degree / 2 }, (_, step) => step + 1);
  for (const reach of reaches) for (const agent of links.keys()) link(links, agent, (agent + reach) % agents);
  for (const reach of reaches) {
    for (const [agent, known] of links.entries()) {
      if (random.fraction() >= rewiring || known.size === agents - 1) continue;
      let stranger = agent;
      while (stranger === agent || known.has(stranger)) stranger = random.integer(0, agents - 1);
      known.delete((agent + reach) % agents);
      links[(agent + reach) % agents]?.delete(agent);
      link(links, agent, stranger);
    }
  }
}

/** G(n, p). Drawing the gap to each next link, and not each pair, keeps the time linear. */
function erdosRenyi(links: Links, { agents, degree }: Shape, random: Random): void {
  const logUnlinked = Math.log1p(-degree / (agents - 1));
  const gap = (): number => Math.floor(Math.log1p(-random.fraction()) / logUnlinked);
  for (const agent of links.keys())
    for (let other = agent + 1 + gap(); other < agents; other += 1 + gap()) link(links, agent, other);
}

export function networkOf(shape: Shape, random: Random): Network {
  const links = Array.from({ length: shape.agents }, () => new Set<number>());
  (shape.network === 'small-world' ? smallWorld : erdosRenyi)(links, shape, random);
  const starts = new Int32Array(shape.agents + 1);
  for (const [agent, { size }] of links.entries()) starts[agent + 1] = (starts[agent] ?? 0) + size;
  return { agents: shape.agents, starts, neighbours: Int32Array.from(links.flatMap((known) => [...known])) };
}

export function degreeOf({ starts }: Network, agent: number): number {
  return (starts[agent + 1] ?? 0) - (starts[agent] ?? 0);
}

export function neighboursOf({ starts, neighbours }: Network, agent: number): Int32Array {
  return neighbours.subarray(starts[agent], starts[agent + 1]);
}

/** The sum of the first values, one for each agent, over an agent's neighbours. */
export function sumAround({ starts, neighbours }: Network, agent: number, values: readonly number[]): number {
  const end = starts[agent + 1] ?? 0;
  let total = 0;
  for (let at = starts[agent] ?? 0; at < end; at++) total += values[neighbours[at] ?? 0] ?? 0;
  return total;
}
