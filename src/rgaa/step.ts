import { PhaselockError } from '../errors.ts';
import { blend } from './blend.ts';
import { gradientAt } from './gradient.ts';
import { NotFinite, type State, type System, soundState } from './system.ts';

export interface Gains {
  /** ε, from 0 to 1: the controller's share of each step. */
  readonly epsilon: number;
  /** η, above 0: the length of the gradient step. */
  readonly eta: number;
}

export interface StepOptions extends Gains {
  /** Whether to refuse a step that raises the potential. True by default; false is the paper's update. */
  readonly checked?: boolean;
}

export interface Step {
  readonly state: State;
  readonly potential: number;
  /** ΔV. */
  readonly change: number;
  /** The gains that it took, which a check may have overridden. Null if it held still. */
  readonly gains: Gains | null;
}

const EPSILON_HALVINGS = 4;
const ETA_HALVINGS = 40;

export function checkGains({ epsilon, eta }: Gains): void {
  if (!(epsilon >= 0 && epsilon <= 1))
    throw new PhaselockError('input', `epsilon is ${epsilon}; use a number from 0 to 1.`);
  if (!(eta > 0 && eta < Infinity)) throw new PhaselockError('input', `eta is ${eta}; use a number above 0.`);
}

/** f(x). */
export function drift(system: System, state: State): State {
  return soundState(system.dynamics?.(state) ?? state, state.length, 'The result of dynamics');
}

/** g(x) = x − η∇Φ_tot, projected. */
export function descend(
  system: System,
  state: State,
  eta: number,
  gradient = gradientAt(system, state),
): State {
  const moved = state.slice();
  for (let axis = 0; axis < moved.length; axis++)
    moved[axis] = (moved[axis] ?? 0) - eta * (gradient[axis] ?? 0);
  return system.project ? soundState(system.project(moved), state.length, 'The result of project') : moved;
}

/** A rise comes from f, which a larger ε quiets, or from overshooting, which a shorter step cures. */
function* everSafer({ epsilon, eta }: Gains): Generator<Gains> {
  for (let halvings = 0; halvings <= EPSILON_HALVINGS && epsilon < 1; halvings++)
    yield { epsilon: halvings === 0 ? epsilon : 1 - (1 - epsilon) / 2 ** halvings, eta };
  for (let halvings = 0; halvings <= ETA_HALVINGS; halvings++) yield { epsilon: 1, eta: eta / 2 ** halvings };
}

/** One update, x′ = (1 − ε)·f(x) + ε·g(x). If it is refused, safer gains are tried, and last it holds still. */
export function step(system: System, state: State, { checked = true, ...asked }: StepOptions): Step {
  checkGains(asked);
  const before = system.potential(state);
  if (!Number.isFinite(before)) throw new NotFinite('The potential');
  const intrinsic = drift(system, state);
  let gradient: State | undefined;
  for (const gains of everSafer(asked)) {
    if (gains.epsilon > 0) gradient ??= gradientAt(system, state);
    const corrected = gradient ? descend(system, state, gains.eta, gradient) : state;
    const next = blend(intrinsic, corrected, gains.epsilon);
    if (system.allows && !system.allows(state, next)) continue;
    const potential = system.potential(next);
    if (!checked && !Number.isFinite(potential)) throw new NotFinite('The potential');
    // A step that only ties could swing across a minimum for ever.
    if (!checked || potential < before || (potential === before && gains.epsilon < 1))
      return { state: next, potential, change: potential - before, gains };
  }
  return { state, potential: before, change: 0, gains: null };
}
