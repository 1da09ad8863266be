import { type Cell, type ConditionOptions, conditionOf, playCells } from './cells.ts';
import { type H3, testH3 } from './h3.ts';
import { type Simulation, type SimulationOptions, simulationOf } from './settings.ts';
import type { ThreadOptions } from './threads.ts';

export interface Sweep extends H3 {
  readonly simulation: Simulation;
  /** The uncontrolled one first. */
  readonly cells: readonly Cell[];
  /** The end states over a fine grid of ε, from two starts. */
  readonly bifurcation: readonly Cell[];
}

const BIFURCATION_STEPS = 20;
const BIFURCATION_SEEDS = 3;
/** Near each end, but not on it: nobody leaves 0 or 1 unaided. */
const STARTS = [0.05, 0.95];

function sweptConditions({ sweep, weights }: Simulation): ConditionOptions[] {
  const lambdas = [...new Set([...sweep.lambdas, weights.phase])].sort((a, b) => a - b);
  return [
    { arm: 'none' },
    ...sweep.epsilons.flatMap((epsilon): ConditionOptions[] => [
      { arm: 'semantic', epsilon },
      { arm: 'ethical', epsilon },
      ...lambdas.map((lambda) => ({ arm: 'full' as const, epsilon, lambda })),
    ]),
  ];
}

function bifurcationPlans(whole: Simulation) {
  const seeds = Math.min(whole.seeds, BIFURCATION_SEEDS);
  const simulation = { ...whole, seeds, shock: { ...whole.shock, share: 0 } };
  const epsilons = Array.from({ length: BIFURCATION_STEPS + 1 }, (_, step) => step / BIFURCATION_STEPS);
  return (['ethical', 'full'] as const).flatMap((arm) =>
    STARTS.flatMap((start) =>
      epsilons.map((epsilon) => ({
        simulation,
        condition: { ...conditionOf({ arm, epsilon }, whole), start },
      })),
    ),
  );
}

/** The paper's study: the four arms over ε × λ_P, the tests of H3, and the bifurcation over ε. */
export async function sweep(settings: SimulationOptions = {}, options: ThreadOptions = {}): Promise<Sweep> {
  const simulation = simulationOf(settings);
  const plans = sweptConditions(simulation).map((each) => ({
    simulation,
    condition: conditionOf(each, simulation),
  }));
  const played = await playCells([...plans, ...bifurcationPlans(simulation)], options);
  const cells = played.slice(0, plans.length);
  return { simulation, cells, bifurcation: played.slice(plans.length), ...testH3(cells, simulation) };
}
