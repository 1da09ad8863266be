import { sigmoid } from '../../../stats/vector.ts';

/** dĈ/dt = g + P · γ · Ĉ, with the gate P = σ(k(Ĉ − C_t)). */
export interface CoherenceOde {
  /** g */
  readonly adaptation: number;
  /** γ, constant or a function of the turn. */
  readonly amplifier: number | ((t: number) => number);
  /** k */
  readonly steepness: number;
  /** C_t */
  readonly threshold: number;
}

/** The literal form has no steady state and passes 1. The bounded one multiplies the right side by 1 − Ĉ. */
export type OdeForm = 'literal' | 'bounded';

const FEWEST_STEPS = 32;

export function gateOf({ steepness, threshold }: CoherenceOde, coherence: number): number {
  return sigmoid(steepness * (coherence - threshold));
}

/** Ĉ at t = 0, 1, … `horizon`, by the classical Runge-Kutta method. */
export function solveOde(
  ode: CoherenceOde,
  start: number,
  horizon: number,
  form: OdeForm = 'bounded',
): number[] {
  const { adaptation, amplifier } = ode;
  const slope = (t: number, at: number): number => {
    const growth =
      adaptation + gateOf(ode, at) * (typeof amplifier === 'number' ? amplifier : amplifier(t)) * at;
    return form === 'bounded' ? growth * (1 - at) : growth;
  };
  const stepsATurn = Math.max(2, Math.ceil(FEWEST_STEPS / horizon));
  const size = 1 / stepsATurn;
  const curve = [start];
  let coherence = start;
  for (let step = 0; curve.length <= horizon; step++) {
    const t = step * size;
    const first = slope(t, coherence);
    const second = slope(t + size / 2, coherence + (size * first) / 2);
    const third = slope(t + size / 2, coherence + (size * second) / 2);
    const fourth = slope(t + size, coherence + size * third);
    coherence += (size * (first + 2 * second + 2 * third + fourth)) / 6;
    if ((step + 1) % stepsATurn === 0) curve.push(coherence);
  }
  return curve;
}
