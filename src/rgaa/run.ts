import { type Step, type StepOptions, step } from './step.ts';
import { type State, type System, soundState } from './system.ts';

export interface RunOptions extends StepOptions {
  /** The most steps to take: 1,000 by default. */
  readonly steps?: number;
  /** It has settled once no coordinate moves by more than this: 1e-9 by default. */
  readonly tolerance?: number;
  /** For a log. */
  readonly onStep?: (step: Step) => void;
}

export interface Run {
  readonly state: State;
  readonly potential: number;
  readonly steps: number;
  readonly settled: boolean;
  /** Steps on which the potential rose. */
  readonly rises: number;
  /** Steps that did not keep to the gains asked for. */
  readonly overrides: number;
}

/** A smaller rise, as a share of the potential, is rounding. */
const ROUNDING = 1e-12;

/** The largest difference in any coordinate. */
export function distanceBetween(left: State, right: State): number {
  return left.reduce((most, value, axis) => Math.max(most, Math.abs(value - (right[axis] ?? 0))), 0);
}

/** The paper's loop: steps until the state settles or the steps run out. */
export function run(system: System, start: State, options: RunOptions): Run {
  const { steps: most = 1000, tolerance = 1e-9, onStep, ...asked } = options;
  let state = soundState(start, start.length, 'The start');
  const tally = { potential: system.potential(state), steps: 0, settled: false, rises: 0, overrides: 0 };
  while (tally.steps < most && !tally.settled) {
    const taken = step(system, state, asked);
    onStep?.(taken);
    tally.potential = taken.potential;
    tally.steps += 1;
    tally.settled = distanceBetween(state, taken.state) <= tolerance;
    tally.rises += Number(taken.change > ROUNDING * Math.abs(taken.potential));
    tally.overrides += Number(taken.gains?.epsilon !== asked.epsilon || taken.gains.eta !== asked.eta);
    state = taken.state;
  }
  return { state, ...tally };
}
