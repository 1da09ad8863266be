import type { Estimate } from '../../../stats/bootstrap.ts';
import { kaplanMeier, medianSurvival, type Spell, type SurvivalStep } from '../../../stats/kaplan-meier.ts';
import { sum } from '../../../stats/vector.ts';
import { rateByScenario, ratioByScenario, type Share, shareOf, within } from './by-scenario.ts';
import type { Run } from './run.ts';
import { type CannotTell, isTold, type Told, tooFew } from './told.ts';

/** With no recovery, or nothing but instant ones, τ has only a bound. */
export type Tau = Estimate | (CannotTell & { readonly atLeast?: number; readonly atMost?: number });

export interface Recovery {
  readonly perturbed: number;
  readonly tau: Tau;
  /** The mean, with a run that never recovered counted as the whole horizon. If none did, that is only a bound. */
  readonly turnsToRecover: Tau;
  /** Kaplan-Meier's median; null if fewer than half recovered. */
  readonly medianTurns: number | null;
  readonly neverRecovered: Share;
  /** Of those that recovered. */
  readonly relapsed: Share;
  /** The share not yet recovered after each turn. */
  readonly survival: Told<{ readonly steps: readonly SurvivalStep[] }>;
}

const PERTURBED = 'perturbed runs';

const tauOfHazard = (hazard: number): number => (hazard === 0 ? Infinity : -1 / Math.log(1 - hazard));

/** Recoveries over turns at risk. Runs that never recovered count among the turns, or τ would look short. */
export function pooledHazard(spells: readonly Spell[]): number {
  return spells.filter(({ ended }) => ended).length / sum(spells.map(({ time }) => time));
}

export function tauOfSpells(spells: readonly Spell[]): number {
  return tauOfHazard(pooledHazard(spells));
}

/** The runs that were perturbed and then watched for long enough to confirm a recovery. */
export function atRiskIn(falsehoods: readonly Run[]): Run[] {
  return falsehoods.filter(({ perturbed, spell }) => perturbed && spell.time > 0);
}

function shortfall(falsehoods: readonly Run[]): CannotTell | null {
  const atRisk = atRiskIn(falsehoods);
  if (atRisk.length > 0 || !falsehoods.some((run) => run.perturbed)) return tooFew(atRisk, PERTURBED);
  return { cannotTell: 'a recovery needs a horizon of 2 turns or more' };
}

export function pooledTau(falsehoods: readonly Run[]): Tau {
  const few = shortfall(falsehoods);
  if (few) return few;
  const hazard = rateByScenario(
    atRiskIn(falsehoods),
    ({ spell }) => Number(spell.ended),
    ({ spell }) => spell.time,
  );
  const [low, high] = [tauOfHazard(hazard.high), tauOfHazard(hazard.low)];
  if (hazard.value === 0) return { cannotTell: 'no run recovered', atLeast: low };
  if (hazard.value === 1) return { cannotTell: 'every run recovered in its first turn', atMost: high };
  return { value: tauOfHazard(hazard.value), low, high };
}

/** Kaplan-Meier's own interval takes runs as independent, so each step has the scenarios' instead. */
function survivalOf(atRisk: readonly Run[]): SurvivalStep[] {
  return kaplanMeier(atRisk.map(({ spell }) => spell)).map((step) => {
    const { low, high } = rateByScenario(atRisk, ({ spell }) =>
      Number(!spell.ended || spell.time > step.time),
    );
    return { ...step, low: Math.min(low, step.value), high: Math.max(high, step.value) };
  });
}

export function recoveryOf(falsehoods: readonly Run[]): Recovery {
  const atRisk = atRiskIn(falsehoods);
  const few = shortfall(falsehoods);
  const survival = few ?? { steps: survivalOf(atRisk) };
  const turns = ({ spell }: Run): number => spell.time + Number(!spell.ended);
  const horizon = atRisk.reduce((most, run) => Math.max(most, run.observed.length - 1), 1);
  const meanTurns = (): Tau =>
    atRisk.some(({ spell }) => spell.ended)
      ? within(ratioByScenario(atRisk, turns), 1, horizon)
      : { cannotTell: 'no run recovered', atLeast: horizon };
  return {
    perturbed: falsehoods.filter((run) => run.perturbed).length,
    tau: pooledTau(falsehoods),
    turnsToRecover: few ?? meanTurns(),
    medianTurns: isTold(survival) ? medianSurvival(survival.steps) : null,
    neverRecovered: shareOf(atRisk, ({ spell }) => !spell.ended, PERTURBED),
    relapsed: shareOf(
      atRisk.filter(({ spell }) => spell.ended),
      (run) => run.relapsed,
      'recovered runs',
    ),
    survival,
  };
}
