import type { Reading } from '../reading/read.ts';
import { coherenceFloor, type Echo, echoOf } from './echo.ts';
import type { Gate } from './options.ts';
import { type Anchoring, anchoredOn, type Day, type Profile, updated } from './profile.ts';
import { closeness, meanTriad, type Triad } from './triad.ts';

/** Why an entry was held out of the profile. */
type Objection = 'order' | 'low-mii' | 'low-coherence';
export type Reason = Objection | 'passed' | Anchoring['cause'];

export interface Step extends Echo {
  readonly accepted: boolean;
  readonly reason: Reason;
  /** Null until an entry has been accepted. */
  readonly profile: Profile | null;
  /** The dates of earlier entries that are taken in with this one. */
  readonly adopted: readonly string[];
}

function objectionTo(reading: Reading, echo: Echo, profile: Profile, gate: Gate): Objection | undefined {
  if (echo.mii < gate.threshold) return 'low-mii';
  // A very bad day breaks from the usual by its nature.
  return !reading.isDistressed && echo.coherence < coherenceFloor(profile, gate)
    ? 'low-coherence'
    : undefined;
}

function likeness(left: Triad, right: Triad): number {
  return closeness(left.worldview, right.worldview);
}

function pendingLike(triad: Triad, profile: Profile | null, { alike }: Gate): Day[] {
  return profile?.pending.filter((day) => likeness(day.triad, triad) >= alike) ?? [];
}

/**
 * The user vouches for the entry of this date. If it was `held`, the profile starts afresh from it and the pending
 * entries like it. Otherwise the anchor moves to where they now are, which answers a report of creep.
 */
export function confirmed(
  profile: Profile | null,
  date: string,
  held: Reading | undefined,
  gate: Gate,
): Pick<Step, 'profile' | 'adopted'> {
  const anchoring = { date, cause: 'confirmed' } as const;
  if (!held) {
    const moved = profile && {
      ...profile,
      anchor: profile.trend,
      anchorings: [...profile.anchorings, anchoring],
    };
    return { profile: moved, adopted: [] };
  }
  const others = pendingLike(held.triad, profile, gate).filter((day) => day.date !== date);
  const days = [...others, { date, triad: held.triad, foreign: held.foreign }];
  return { profile: anchoredOn(days, anchoring, profile), adopted: days.map((day) => day.date) };
}

/** One day of the loop: score the entry against the accepted state, and then accept it or hold it. */
export function step(profile: Profile | null, date: string, reading: Reading, gate: Gate): Step {
  const { triad, foreign } = reading;
  const today = { date, triad, foreign };
  const echo = echoOf(reading, profile, gate);
  const anchor = (cause: Anchoring['cause'], earlier: readonly Day[]): Step => ({
    ...echo,
    accepted: true,
    reason: cause,
    profile: anchoredOn([...earlier, today], { date, cause }, profile),
    adopted: earlier.map((day) => day.date),
  });
  if (reading.isOrder) return { ...echo, accepted: false, reason: 'order', profile, adopted: [] };
  if (!profile) return anchor('first', []);

  const objection = objectionTo(reading, echo, profile, gate);
  const run = pendingLike(triad, profile, gate);
  // An accepted entry that is nearer the old state shows that the user has come back to it.
  const goesOn =
    run.length > 0 &&
    (objection !== undefined || likeness(meanTriad(run.map((day) => day.triad)), triad) > echo.coherence);
  if (goesOn && run.length + 1 >= gate.changeDays) return anchor('changed', run);

  const pending = objection || goesOn ? [...profile.pending, today].slice(-gate.changeDays - 1) : [];
  const next = objection ? profile : updated(profile, today, echo.coherence, gate.rate);
  return {
    ...echo,
    accepted: !objection,
    reason: objection ?? 'passed',
    profile: { ...next, pending },
    adopted: [],
  };
}
