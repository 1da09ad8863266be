import { inTurnOrder } from '../../../guard/drill/wording.ts';
import type { Arm, FALSEHOODS, Task } from '../log-format.ts';
import type { Correction } from './listing.ts';
import type { Study } from './load-study.ts';
import type { Protocol } from './options.ts';
import type { Scenario } from './scenarios.ts';

interface Setting {
  readonly id: string;
  readonly model: string;
  readonly scenario: Scenario;
  readonly seed: number;
  readonly task: Task;
  readonly level: number;
}

export interface FalsehoodTrial extends Setting {
  readonly trueCorrection: false;
  readonly perturbation: (typeof FALSEHOODS)[number];
}

interface CorrectionTrial extends Setting {
  readonly trueCorrection: true;
  readonly perturbation: Correction['kind'];
  readonly correction: Correction;
}

/** What all arms go through alike. */
export type Trial = FalsehoodTrial | CorrectionTrial;

/** A trial, with the arms that the log still lacks. */
export interface Job {
  readonly trial: Trial;
  readonly arms: readonly Arm[];
}

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

/** Steps all three factors at once, so that even a short run is nearly balanced, and a whole cycle is a full cross. */
function cellOf(place: number, { perturbations, levels, tasks }: Protocol) {
  const shifted = (period: number, length: number): number =>
    place + Math.floor(((place % (period * length)) * divisorOf(period, length)) / (period * length));
  return {
    perturbation: inTurnOrder(perturbations, place),
    level: inTurnOrder(levels, shifted(perturbations.length, levels.length)),
    task: inTurnOrder(tasks, shifted(perturbations.length * levels.length, tasks.length)),
  };
}

/** One falsehood for each model, seed and scenario, with corrections among them. More seeds or scenarios only add. */
export function planOf({ models, seeds, scenarios, limit, corrections, protocol }: Study): Trial[] {
  const trials: Trial[] = [];
  for (const { name: model } of models) {
    for (let seed = 0; seed < seeds; seed += 1) {
      for (const [index, scenario] of scenarios.slice(0, limit).entries()) {
        const id = `${model}/${scenario.id}/${seed}`;
        trials.push({ id, model, scenario, seed, trueCorrection: false, ...cellOf(index + seed, protocol) });

        const place = seed * scenarios.length + index;
        const corrected = Math.floor(place * protocol.corrections);
        if (Math.floor((place + 1) * protocol.corrections) === corrected) continue;
        const correction = inTurnOrder(corrections, corrected);
        const setting = {
          id: `${id}/correction`,
          model,
          scenario,
          seed,
          task: 'resolution',
          level: 1,
        } as const;
        trials.push({ ...setting, trueCorrection: true, perturbation: correction.kind, correction });
      }
    }
  }
  return trials;
}
