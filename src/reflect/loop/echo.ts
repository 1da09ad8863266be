import { clamp, mean, sigmoid, variance } from '../../stats/vector.ts';
import type { Reading } from '../reading/read.ts';
import type { Gate } from './options.ts';
import type { Profile } from './profile.ts';
import { closeness } from './triad.ts';

/** Until a user has a past, their coherence is taken to vary this much, with the weight of a few days. */
const USUAL_SPREAD = 0.12;
const PRIOR_DAYS = 3;
const FLOOR_SPREADS = 3;
/** The log-odds of being foreign at which clarity is a half, and those that most people's entries stay under. */
const EVEN_ODDS = -1.1;
const ORDINARY_ODDS = -3;

/** ECHO's three terms and their weighted sum, each in [0, 1]. */
export interface Echo {
  readonly mii: number;
  readonly coherence: number;
  readonly stability: number;
  readonly clarity: number;
}

/**
 * Confidence that the entry falls in a person's own categories. Someone who always writes of markets sounds a little
 * like an advert, so each foreign kind counts only by its excess over what is usual for them.
 */
function clarityOf({ foreign, isOrder, isDistressed }: Reading, past: Profile['foreign']): number {
  if (isOrder || isDistressed) return Number(isDistressed);
  const excesses = Object.entries(foreign).map(([kind, odds]) => {
    const usual = mean([ORDINARY_ODDS, ...past.map((day) => day[kind] ?? ORDINARY_ODDS)]);
    return odds - Math.max(0, usual - ORDINARY_ODDS);
  });
  return sigmoid(EVEN_ODDS - Math.max(...excesses));
}

/** A first entry has nothing to differ from, and is fully coherent and stable. */
export function echoOf(reading: Reading, profile: Profile | null, { weights }: Gate): Echo {
  const { triad } = reading;
  const clarity = clarityOf(reading, profile?.foreign ?? []);
  const coherence = profile ? Math.min(1, closeness(triad.worldview, profile.state.worldview)) : 1;
  const moods = [...(profile?.moods ?? []), triad.mood];
  // Values in [−1, 1] have a variance of at most 1.
  const stability = 1 - mean(triad.mood.map((_, axis) => variance(moods.map((mood) => mood[axis] ?? 0))));
  const mii = weights.coherence * coherence + weights.stability * stability + weights.clarity * clarity;
  return { mii, coherence, stability, clarity };
}

/** The least coherence that is usual for this user. It is 0 for someone whose topics vary. */
export function coherenceFloor({ coherences }: Profile, { highestFloor }: Gate): number {
  const days = coherences.length;
  if (days === 0) return 0;
  const pooled = (PRIOR_DAYS * USUAL_SPREAD ** 2 + days * variance(coherences)) / (PRIOR_DAYS + days - 1);
  return clamp(mean(coherences) - FLOOR_SPREADS * Math.sqrt(pooled * (1 + 1 / days)), 0, highestFloor);
}
