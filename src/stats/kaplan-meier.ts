import type { Estimate } from './bootstrap.ts';
import { normalQuantile } from './distributions.ts';
import { groupBy } from './group-by.ts';

export interface Spell {
  readonly time: number;
  /** False if observation stopped at `time` with the event still to come. */
  readonly ended: boolean;
}

/** `value` is the share still waiting just after `time`, with Greenwood's 95% log-log interval. */
export interface SurvivalStep extends Estimate {
  readonly time: number;
  readonly atRisk: number;
  readonly events: number;
}

/** One step for each distinct time, in order. */
export function kaplanMeier(spells: readonly Spell[]): SurvivalStep[] {
  const z = normalQuantile(0.975);
  let [atRisk, value, greenwood] = [spells.length, 1, 0];
  return [...groupBy(spells, ({ time }) => time)]
    .sort(([a], [b]) => a - b)
    .map(([time, leaving]) => {
      const events = leaving.filter(({ ended }) => ended).length;
      value *= 1 - events / atRisk;
      greenwood += events / (atRisk * (atRisk - events));
      const power = value > 0 && value < 1 ? Math.exp((z * Math.sqrt(greenwood)) / -Math.log(value)) : 1;
      const step = { time, atRisk, events, value, low: value ** power, high: value ** (1 / power) };
      atRisk -= leaving.length;
      return step;
    });
}

/** The first time by which half have ended; null if fewer than half were seen to. */
export function medianSurvival(steps: readonly SurvivalStep[]): number | null {
  // The product of the steps can miss an exact half by rounding.
  return steps.find(({ value }) => value <= 0.5 + 1e-12)?.time ?? null;
}
