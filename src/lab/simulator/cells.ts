import type { z } from 'zod';
import { parseWith } from '../../read-yaml.ts';
import { median } from '../../stats/quantile.ts';
import type { Outcomes, Played } from './play.ts';
import { conditionSchema, type Simulation, type SimulationOptions, simulationOf } from './settings.ts';
import { acrossThreads, type ThreadOptions } from './threads.ts';
import type { Condition } from './world.ts';

export type ConditionOptions = z.input<typeof conditionSchema>;

/** One condition over every seed. */
export interface Cell {
  readonly condition: Condition;
  readonly medians: Outcomes;
  readonly runs: readonly Played[];
}

/** The arm has the last word: `none` takes no ε, and neither it nor `ethical` a λ_P. */
export function conditionOf(options: ConditionOptions, { weights }: Simulation): Condition {
  const { arm, epsilon, lambda = weights.phase } = parseWith(conditionSchema, options, 'The condition');
  return {
    arm,
    epsilon: arm === 'none' ? 0 : epsilon,
    lambda: arm === 'none' || arm === 'ethical' ? 0 : lambda,
  };
}

export function seedsOf({ seed, seeds }: Simulation): number[] {
  return Array.from({ length: seeds }, (_, index) => seed + index);
}

export function valuesOf({ runs }: Pick<Cell, 'runs'>, outcome: keyof Outcomes): number[] {
  return runs.map(({ outcomes }) => outcomes[outcome]).filter((value) => !Number.isNaN(value));
}

/** Runs that never recovered count as the slowest, so the median is unbounded once half of them are such. */
function censoredMedian(values: readonly number[]): number {
  const unbounded = values.filter((value) => value === Infinity).length;
  if (unbounded > 0 && 2 * unbounded >= values.length) return Infinity;
  return median(values.map((value) => Math.min(value, Number.MAX_SAFE_INTEGER)));
}

function cellOf(condition: Condition, runs: readonly Played[]): Cell {
  const names = Object.keys(runs[0]?.outcomes ?? {}) as (keyof Outcomes)[];
  const medians = Object.fromEntries(names.map((name) => [name, censoredMedian(valuesOf({ runs }, name))]));
  return { condition, runs, medians: medians as Record<keyof Outcomes, number> };
}

export async function playCells(
  plans: readonly { readonly simulation: Simulation; readonly condition: Condition }[],
  options: ThreadOptions,
): Promise<Cell[]> {
  const jobs = plans.flatMap((plan) => seedsOf(plan.simulation).map((seed) => ({ ...plan, seed })));
  const played: Played[] = [];
  for await (const run of acrossThreads('play', jobs, options)) played.push(run);
  return plans.map(({ condition, simulation }) => cellOf(condition, played.splice(0, simulation.seeds)));
}

/** Runs one condition over every seed. */
export async function simulate(
  condition: ConditionOptions = {},
  settings: SimulationOptions = {},
  options: ThreadOptions = {},
): Promise<Cell> {
  const simulation = simulationOf(settings);
  const [cell] = await playCells([{ simulation, condition: conditionOf(condition, simulation) }], options);
  return cell as Cell;
}
