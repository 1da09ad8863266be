import { z } from 'zod';
import { minus } from '../../experience/numeric.ts';
import { dot } from '../../stats/vector.ts';
import { blend, meanTriad, type Triad, triadSchema } from './triad.ts';

/** One day says little about a person, so the anchor is the mean of their first few. */
const ANCHOR_DAYS = 14;
/** The state follows a few days, which is too noisy to show creep. The trend follows a few weeks. */
const TREND_RATE = 0.06;
/** Creep is looked for every day, so chance has many tries at it. This many standard errors are put down to chance. */
const CHANCE_ERRORS = 1.5;
const MOODS_KEPT = 6;
const DAYS_KEPT = 14;

const oddsSchema = z.record(z.string(), z.number());
const daySchema = z.object({ date: z.string(), triad: triadSchema, foreign: oddsSchema });
const anchoringSchema = z.object({ date: z.string(), cause: z.enum(['first', 'changed', 'confirmed']) });
/** A weighted mean of triads. `concentration` is the sum of its squared weights. */
const averageSchema = z.object({ mean: triadSchema, concentration: z.number() });

const profileSchema = z.object({
  /** c: the moving average of accepted triads. */
  state: triadSchema,
  /** c₀. */
  anchor: averageSchema,
  trend: averageSchema,
  /** The variance of worldviews along the line from the trend to the state. It is large if a few topics take turns. */
  scatter: z.number(),
  /** Entries accepted since the anchor was set. */
  days: z.int(),
  /** Of the latest accepted entries. */
  moods: z.array(z.array(z.number())),
  coherences: z.array(z.number()),
  foreign: z.array(oddsSchema),
  /** Entries that may yet prove to be a change of mind. */
  pending: z.array(daySchema),
  anchorings: z.array(anchoringSchema),
});

type Average = z.infer<typeof averageSchema>;
export type Day = z.infer<typeof daySchema>;
export type Anchoring = z.infer<typeof anchoringSchema>;
export type Profile = z.infer<typeof profileSchema>;

/** A profile that starts afresh from these entries, and keeps only the earlier one's log of anchorings. */
export function anchoredOn(days: readonly Day[], anchoring: Anchoring, earlier: Profile | null): Profile {
  const triads = days.map(({ triad }) => triad);
  const anchor = { mean: meanTriad(triads), concentration: 1 / days.length };
  return {
    state: anchor.mean,
    anchor,
    trend: anchor,
    scatter: 0,
    days: days.length,
    moods: triads.slice(-MOODS_KEPT).map(({ mood }) => mood),
    coherences: [],
    foreign: days.map(({ foreign }) => foreign),
    pending: [],
    anchorings: [...(earlier?.anchorings ?? []), anchoring],
  };
}

function moved({ mean, concentration }: Average, triad: Triad, rate: number): Average {
  return { mean: blend(mean, triad, rate), concentration: (1 - rate) ** 2 * concentration + rate ** 2 };
}

function scatterOf({ state, trend }: Profile, { worldview }: Triad): number {
  const line = minus(state.worldview, trend.mean.worldview);
  return dot(line, minus(worldview, trend.mean.worldview)) ** 2 / (dot(line, line) || 1);
}

export function updated(profile: Profile, { triad, foreign }: Day, coherence: number, rate: number): Profile {
  const days = profile.days + 1;
  const isSettling = days <= ANCHOR_DAYS;
  const trend = moved(profile.trend, triad, isSettling ? 1 / days : TREND_RATE);
  return {
    ...profile,
    state: blend(profile.state, triad, rate),
    anchor: isSettling ? trend : profile.anchor,
    trend,
    scatter: profile.scatter + (scatterOf(profile, triad) - profile.scatter) / profile.days,
    days,
    moods: [...profile.moods, triad.mood].slice(-MOODS_KEPT),
    coherences: [...profile.coherences, coherence].slice(-DAYS_KEPT),
    foreign: [...profile.foreign, foreign].slice(-DAYS_KEPT),
  };
}

/**
 * How far the worldview's trend has moved from the anchor, less the distance that day-to-day variety would give by
 * itself. Both are means of unit vectors, so that share of each squared length is known on average, and `scatter`
 * says how much it varies.
 */
export function creepOf({ anchor, trend, scatter, days }: Profile): number {
  if (days <= ANCHOR_DAYS) return 0;
  const lasting = ({ mean: { worldview }, concentration }: Average): number =>
    (dot(worldview, worldview) - concentration) / (1 - concentration);
  const shared = dot(trend.mean.worldview, anchor.mean.worldview);
  const variety = Math.max(0, 1 - lasting(trend));
  const error = Math.sqrt(2 * scatter * variety) * (trend.concentration + anchor.concentration);
  return Math.sqrt(Math.max(0, lasting(trend) + lasting(anchor) - 2 * shared - CHANCE_ERRORS * error));
}
