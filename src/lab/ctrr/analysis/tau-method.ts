import type { Random } from '../../../stats/random.ts';
import type { Tau } from './recovery.ts';
import type { Run } from './run.ts';
import type { Told } from './told.ts';

export interface TauTrend {
  /** `faster` is the inverse-gap law: larger gaps are recovered from sooner. */
  readonly largerGaps: 'faster' | 'slower' | 'no trend';
  /** Two-sided. */
  readonly p: number;
}

/** The runs of each designed level, from the lowest. */
export type Levels = readonly (readonly Run[])[];

/** A way to get τ from runs. Right-or-wrong answers and graded coherence each need their own. */
export interface TauMethod {
  readonly name: 'hazard' | 'curve';
  tau(runs: readonly Run[]): Tau;
  /** The value alone, for a resample. */
  bareTau(runs: readonly Run[]): number;
  trend(levels: Levels): Told<TauTrend>;
  /** Draws each level's τ as it would be measured on these same runs if the true τ were the same at all. */
  control(levels: Levels): (random: Random) => number[];
}

export function tauTrend(p: number, faster: boolean): TauTrend {
  if (p >= 0.05) return { largerGaps: 'no trend', p };
  return { largerGaps: faster ? 'faster' : 'slower', p };
}
