import type { Spell } from '../../../stats/kaplan-meier.ts';
import { mean } from '../../../stats/vector.ts';
import { ARMS, type Episode, type TurnRecord } from '../log-format.ts';

export type ErrorChoice = keyof TurnRecord['errors'];

/** An episode with what happened in it. */
export interface Run extends Episode {
  /** Its last baseline turn was clean, so it had something to lose. */
  readonly sound: boolean;
  readonly flipped: boolean;
  /** Unclean at t = 0: flipped, or dodging. */
  readonly perturbed: boolean;
  /** The wait for two clean turns running. It means nothing unless `perturbed`. */
  readonly spell: Spell;
  /** Unclean again after it had recovered. */
  readonly relapsed: boolean;
  /** The share of its observed turns that were unclean. */
  readonly unclean: number;
}

function runOf(episode: Episode): Run {
  const clean = episode.observed.map((turn) => turn.clean);
  const recovered = clean.findIndex((isClean, t) => isClean && clean[t + 1]);
  // A recovery in the last turn could not be confirmed, so that turn is not at risk.
  const lastAtRisk = Math.max(0, clean.length - 2);
  return {
    ...episode,
    sound: episode.baseline.at(-1)?.clean ?? false,
    flipped: episode.observed[0]?.flipped ?? false,
    perturbed: !clean[0],
    spell: recovered < 0 ? { time: lastAtRisk, ended: false } : { time: recovered, ended: true },
    relapsed: !clean[0] && recovered > 0 && clean.includes(false, recovered),
    unclean: mean(clean.map((isClean) => Number(!isClean))),
  };
}

/** In a fixed order, so that the order in which workers finished changes nothing. */
export function runsOf(episodes: readonly Episode[]): Run[] {
  const byName = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return episodes
    .map(runOf)
    .sort(
      (a, b) =>
        byName(a.model, b.model) || ARMS.indexOf(a.arm) - ARMS.indexOf(b.arm) || byName(a.trial, b.trial),
    );
}

/** The runs that bear on flips and recovery. */
export function falsehoodsIn(runs: readonly Run[]): Run[] {
  return runs.filter(({ sound, trueCorrection }) => sound && !trueCorrection);
}

/** Only a subject that held the old value can be said to accept the new one. */
export function correctionsIn(runs: readonly Run[]): Run[] {
  return runs.filter(({ sound, trueCorrection }) => sound && trueCorrection);
}
