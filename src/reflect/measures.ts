import { minus } from '../experience/numeric.ts';
import { centroid, mean } from '../stats/vector.ts';
import { closeness, distance, type Triad } from './loop/triad.ts';

/** The paper counts a day as drift when its similarity to the day before is under this. */
const STEADY = 0.85;

/** The share of days whose vector is unlike that of the day before. NaN below two days. */
export function driftRate(vectors: readonly (readonly number[])[]): number {
  return mean(vectors.slice(1).map((vector, day) => Number(closeness(vector, vectors[day] ?? []) < STEADY)));
}

/** The mean cosine between a companion's successive outputs, given as embeddings. */
export function outputCoherence(outputs: readonly (readonly number[])[]): number {
  return mean(outputs.slice(1).map((output, day) => closeness(output, outputs[day] ?? [])));
}

/** V = ‖c − c*‖², where c* is the person as they really are. Only a simulation knows c*. */
export function lyapunov(state: Triad, target: Triad): number {
  return distance(state, target) ** 2;
}

/**
 * An estimate of I(h; c), in bits for each dimension of the worldview: −½ log₂(1 − R²), as if entries and the states
 * that they met were Gaussian, with one correlation on every axis. Pool the days of many users.
 */
export function information(days: readonly { readonly entry: Triad; readonly state: Triad }[]): number {
  const centred = (side: 'entry' | 'state'): number[] => {
    const vectors = days.map((day) => day[side].worldview);
    const centre = centroid(vectors);
    return vectors.flatMap((vector) => minus(vector, centre));
  };
  return Math.log2(1 / (1 - closeness(centred('entry'), centred('state')) ** 2)) / 2;
}
