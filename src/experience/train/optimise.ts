import { z } from 'zod';
import { dot } from '../../stats/vector.ts';
import { addInto, minus, plus, zeros } from '../numeric.ts';
import { countSchema, refuse, seedSchema } from '../validate.ts';

/** A loss, and its slope by each weight. */
export type Objective = (weights: readonly number[]) => { loss: number; gradient: number[] };

const WIDEST_AT_FULL_RATE = 32;
const MEMORY = 10;
const MOST_ITERATIONS = 500;
const MOST_HALVINGS = 60;
const SUFFICIENT_DECREASE = 1e-4;
/** The search ends when a step gains less than this share of the loss. */
const TOLERANCE = 1e-9;

/** The mean of a loss over examples. `each` returns one example's loss, and adds its slopes to `gradient`. */
export function meanOver<Example>(
  examples: readonly Example[],
  size: number,
  each: (example: Example, gradient: number[]) => number,
): ReturnType<Objective> {
  const gradient = zeros(size);
  let loss = 0;
  for (const example of examples) loss += each(example, gradient);
  for (let at = 0; at < size; at++) gradient[at] = (gradient[at] as number) / examples.length;
  return { loss: loss / examples.length, gradient };
}

interface Step {
  readonly moved: number[];
  readonly turned: number[];
  readonly curvature: number;
}

/** The gradient times the inverse Hessian that the latest steps imply. `history` is newest first. */
function newtonStep(gradient: readonly number[], history: readonly Step[]): number[] {
  const rest = [...gradient];
  const shares = history.map(({ moved, turned, curvature }) => {
    const share = dot(moved, rest) / curvature;
    addInto(rest, turned, -share);
    return share;
  });
  const [latest] = history;
  const scale = latest ? latest.curvature / dot(latest.turned, latest.turned) : 1;
  const step = rest.map((value) => value * scale);
  for (const [index, { moved, turned, curvature }] of [...history.entries()].reverse())
    addInto(step, moved, (shares[index] as number) - dot(turned, step) / curvature);
  return step;
}

/** The minimum of a smooth convex objective, by L-BFGS. */
export function minimise(objective: Objective, start: readonly number[]): number[] {
  let here = { weights: [...start], ...objective(start) };
  let history: Step[] = [];
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const step = newtonStep(here.gradient, history);
    const promised = SUFFICIENT_DECREASE * dot(step, here.gradient);
    let next = here;
    for (let halvings = 0; halvings < MOST_HALVINGS && next === here; halvings++) {
      const weights = plus(here.weights, step, -(2 ** -halvings));
      const tried = { weights, ...objective(weights) };
      if (tried.loss <= here.loss - promised * 2 ** -halvings) next = tried;
    }
    if (here.loss - next.loss <= TOLERANCE * next.loss) return next.weights;
    const [moved, turned] = [minus(next.weights, here.weights), minus(next.gradient, here.gradient)];
    const curvature = dot(moved, turned);
    if (curvature > 0) history = [{ moved, turned, curvature }, ...history.slice(0, MEMORY - 1)];
    here = next;
  }
  return here.weights;
}

export const descentSchema = z.strictObject({
  steps: countSchema.default(300),
  batch: countSchema.default(32),
  rate: z.number().positive().default(0.02),
  /** Each step shrinks the weights by this multiple of the rate. */
  decay: z.number().nonnegative().default(0.01),
  seed: seedSchema,
});

/** Adam moves every weight at one pace, so at the full rate a wide input would throw a unit into saturation. */
export function paced(rate: number, inputs: number): number {
  return rate * Math.min(1, Math.sqrt(WIDEST_AT_FULL_RATE / inputs));
}

/** AdamW, with a rate that falls linearly to 0. `objective` draws a new batch at each call. */
export function descend(
  objective: Objective,
  start: readonly number[],
  { steps, rate, decay }: z.output<typeof descentSchema>,
): number[] {
  const weights = [...start];
  const [drift, spread] = [new Float64Array(start.length), new Float64Array(start.length)];
  for (let step = 1; step <= steps; step++) {
    const { loss, gradient } = objective(weights);
    if (!Number.isFinite(loss)) refuse(`Training diverged at step ${step}; lower the rate.`);
    const pace = rate * (1 - (step - 1) / steps);
    const [driftSeen, spreadSeen] = [1 - 0.9 ** step, 1 - 0.99 ** step];
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at] as number;
      const moving = 0.9 * (drift[at] as number) + 0.1 * slope;
      const squared = 0.99 * (spread[at] as number) + 0.01 * slope * slope;
      drift[at] = moving;
      spread[at] = squared;
      const push = moving / driftSeen / (Math.sqrt(squared / spreadSeen) + 1e-8);
      weights[at] = (weights[at] as number) * (1 - pace * decay) - pace * push;
    }
  }
  return weights;
}
