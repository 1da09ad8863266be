import { norm, sum } from '../stats/vector.ts';
import { type Box, checkBox, clipTo } from './box.ts';
import { gradientAt } from './gradient.ts';
import { run } from './run.ts';
import { NotFinite, type State } from './system.ts';

/** Minimise Φ_tot(D(x, π)) + λ_R·R(π), subject to C(x, π) ≤ 0. */
export interface PolicyProblem<Policy> {
  potential(state: State): number;
  /** D. It must give the same result each time. */
  transition(state: State, policy: Policy): State;
  /** λ_R·R. */
  regulariser?(policy: Policy): number;
  /** C. A policy is feasible if none of these is above 0. */
  constraints?(state: State, policy: Policy): readonly number[];
}

export interface Choice<Policy> {
  readonly policy: Policy;
  /** Where it leads. */
  readonly state: State;
  readonly cost: number;
}

const MULTIPLIER_ROUNDS = 25;
const STEPS_A_ROUND = 300;
const STIFFENING = 2;
/** The search closes on a constraint from outside, so it aims this far within. */
const MARGIN = 1e-6;

function outcomeOf<Policy>(problem: PolicyProblem<Policy>, from: State, policy: Policy): Choice<Policy> {
  const state = problem.transition(from, policy);
  return { policy, state, cost: problem.potential(state) + (problem.regulariser?.(policy) ?? 0) };
}

/** The cheapest feasible one of the policies, the first of equals; null if none is feasible. */
export function choosePolicy<Policy>(
  problem: PolicyProblem<Policy>,
  state: State,
  policies: Iterable<Policy>,
): Choice<Policy> | null {
  let best: Choice<Policy> | null = null;
  for (const policy of policies) {
    if (!(problem.constraints?.(state, policy) ?? []).every((excess) => excess <= 0)) continue;
    const choice = outcomeOf(problem, state, policy);
    if (Number.isNaN(choice.cost)) throw new NotFinite("A policy's cost");
    if (!best || choice.cost < best.cost) best = choice;
  }
  return best;
}

/**
 * Searches a box of policies from its centre, by the augmented Lagrangian method. The result is a local minimum and
 * always feasible; null if the search met no feasible policy.
 */
export function synthesisePolicy(
  problem: PolicyProblem<State>,
  state: State,
  box: Box,
): Choice<State> | null {
  checkBox(box);
  const excessesOf = (policy: State) =>
    (problem.constraints?.(state, policy) ?? []).map((each) => each + MARGIN);
  let policy: State = box.map(([low, high]) => (low + high) / 2);
  let multipliers = excessesOf(policy).map(() => 0);
  const visited = [policy];
  for (let round = 0; round < MULTIPLIER_ROUNDS; round++) {
    const stiffness = STIFFENING ** round;
    const pulls = (at: State) =>
      excessesOf(at).map((excess, index) => Math.max(0, (multipliers[index] ?? 0) + stiffness * excess));
    const potential = (at: State) =>
      outcomeOf(problem, state, at).cost + sum(pulls(at).map((pull) => pull ** 2)) / (2 * stiffness);
    // The first step may cross the whole box, whatever the scale of the cost; the check then shortens it.
    const span = norm(box.map(([low, high]) => high - low));
    const eta = span / norm(gradientAt({ potential }, policy));
    if (eta > 0 && eta < Infinity)
      policy = run({ potential, project: clipTo(box) }, policy, {
        epsilon: 1,
        eta,
        steps: STEPS_A_ROUND,
      }).state;
    multipliers = pulls(policy);
    visited.push(policy);
  }
  return choosePolicy(problem, state, visited);
}
