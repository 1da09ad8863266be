import {
  type GroupTest,
  THRESHOLDS,
  testGroups,
  type Verdict,
  verdictOn,
  withQ,
} from '../corpus/group-tests.ts';
import { type Cell, valuesOf } from './cells.ts';
import type { Simulation } from './settings.ts';
import type { Condition } from './world.ts';

export const PRIMARY_OUTCOMES = ['potential', 'divergence', 'cooperation', 'gini'] as const;

export interface Contrast extends GroupTest {
  /** Control against none, the largest ε against the smallest, or the largest λ_P against 0. */
  readonly of: 'control' | 'epsilon' | 'lambda';
  readonly condition: Condition;
  readonly against: Condition;
  readonly outcome: (typeof PRIMARY_OUTCOMES)[number];
  readonly q: number;
  /** On whether the outcome is lower, as H3 claims of the potential and the divergence. */
  readonly lower: Verdict;
}

export interface H3 {
  readonly contrasts: readonly Contrast[];
}

/** Full RGAA at the simulation's own λ_P. */
export function isUsual({ arm, lambda }: Condition, { weights }: Simulation): boolean {
  return arm === 'full' && lambda === weights.phase;
}

function pairsOf(cells: readonly Cell[], simulation: Simulation) {
  const usual = cells.filter(({ condition }) => isUsual(condition, simulation));
  const ethical = cells.filter(({ condition }) => condition.arm === 'ethical');
  const pairs: [Contrast['of'], Cell | undefined, Cell | undefined][] = [
    ...cells.slice(1).map((cell): (typeof pairs)[number] => ['control', cell, cells[0]]),
    ['epsilon', usual.at(-1), usual[0]],
    ...ethical.map((cell): (typeof pairs)[number] => [
      'lambda',
      cells.findLast(({ condition }) => condition.epsilon === cell.condition.epsilon),
      cell,
    ]),
  ];
  return pairs.flatMap(([of, one, other]) => (one && other && one !== other ? { of, one, other } : []));
}

/** H3: more ε or λ_P lowers the divergence and Φ_tot. All of the tests are one family. */
export function testH3(cells: readonly Cell[], simulation: Simulation): H3 {
  const tests = pairsOf(cells, simulation).flatMap(({ of, one, other }) =>
    PRIMARY_OUTCOMES.slice(0, of === 'control' ? undefined : 2).map((outcome) => ({
      of,
      condition: one.condition,
      against: other.condition,
      outcome,
      ...testGroups(valuesOf(one, outcome), valuesOf(other, outcome)),
    })),
  );
  return {
    contrasts: withQ(tests).map((test) => ({ ...test, lower: verdictOn('lower', test, THRESHOLDS) })),
  };
}
