import { PhaselockError } from '../errors.ts';

export type State = readonly number[];

/** What RGAA controls. No function may change the state that it is given, but each may reuse the array that it returns. */
export interface System {
  /** Φ_tot, lower being better. */
  potential(state: State): number;
  /** ∇Φ_tot. By default it is found by central differences, at two potentials for each coordinate. */
  gradient?(state: State): State;
  /** f: where the system would go alone. By default it stays. It is called once a step, so it may be random. */
  dynamics?(state: State): State;
  /** Brings the result of a gradient step back among the valid states. */
  project?(state: State): State;
  /** A guardrail. A move that it refuses is never made. */
  allows?(from: State, to: State): boolean;
}

/** A run has left the numbers, as one that diverges does in the end. */
export class NotFinite extends PhaselockError {
  constructor(what: string) {
    super('input', `${what} is not finite; check the system's functions, or lower eta.`);
  }
}

/** A NaN would spread through every later state, and lose every comparison without a sign. */
export function soundState(state: State, length: number, what: string): State {
  if (state.length !== length)
    throw new PhaselockError('input', `${what} has ${state.length} numbers, but the state has ${length}.`);
  for (let axis = 0; axis < length; axis++) if (!Number.isFinite(state[axis])) throw new NotFinite(what);
  return state;
}
