import type { z } from 'zod';
import { parseWith } from '../read-yaml.ts';
import { type Invariants, reduces } from './invariants.ts';
import { totalPotential } from './potential.ts';
import type { State, System } from './system.ts';
import { weightsSchema } from './weights.ts';

export interface Measures {
  invariants(state: State): Invariants;
  /** P, in [−1, 1]. Without it there is no phase term. */
  phase?(state: State): number;
  readonly weights?: z.input<typeof weightsSchema>;
  /** Refuses every move that lowers J, C or B, which lowering their sum does not rule out. */
  readonly noReduction?: boolean;
}

/** The system whose potential is the guard's Φ_tot, over your own J, C, B and P. Add `dynamics` by spreading it. */
export function ethicalSystem({ invariants, phase, weights = {}, noReduction }: Measures): System {
  const settled = parseWith(weightsSchema, weights, 'weights');
  return {
    potential: (state) => totalPotential(invariants(state), phase ? (1 - phase(state)) / 2 : 0, settled),
    ...(noReduction && { allows: (from, to) => !reduces(invariants(to), invariants(from)) }),
  };
}
