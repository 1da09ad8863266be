import type { Echo } from '../loop/echo.ts';
import type { Profile } from '../loop/profile.ts';
import type { Reason } from '../loop/step.ts';
import type { Query } from './database.ts';

/** What was found of an entry on the day that it was added. */
export interface Assessment extends Echo {
  readonly reason: Reason;
  /** d: the distance of the state from the anchor. */
  readonly drift: number;
  readonly creep: number;
  readonly creeping: boolean;
  readonly valence: number;
  readonly arousal: number;
}

interface Salted {
  readonly id: string;
  readonly user_id: string;
  readonly salt: string;
}

export interface EntryRow extends Salted {
  readonly reflection_date: string;
  readonly worldview_text: string;
  /** As pgvector writes it, which is JSON. */
  readonly worldview_embedding: string;
  readonly mood_text: string;
  readonly mood_label: string;
  readonly mood_intensity: number;
  readonly intent_text: string;
  readonly intent_embedding: string;
  readonly intent_category: string;
  readonly echo_score: number;
  readonly satisfaction?: number | undefined;
  /** A held entry may be accepted later. */
  readonly accepted: boolean;
  readonly assessment: Assessment;
}

/** Its `id` names the user's chain in the ledger. */
export interface StateRow extends Salted {
  readonly opted_in: boolean;
  readonly profile?: Profile | null;
}

export interface Rows {
  readonly daily_reflections: EntryRow;
  readonly reflection_states: StateRow;
}

/** A whole row in one form, whatever the driver and the session's settings. This is what is hashed and exported. */
export const AS_JSON = 'jsonb_strip_nulls(to_jsonb(stored)) AS row';

export async function stateOf(query: Query, user: string): Promise<StateRow | undefined> {
  const sql = `SELECT ${AS_JSON} FROM reflection_states stored WHERE user_id = $1`;
  return (await query<{ row: StateRow }>(sql, [user]))[0]?.row;
}

/** Oldest first: all of the user's, or those of these dates. */
export async function entriesOf(query: Query, user: string, dates?: readonly string[]): Promise<EntryRow[]> {
  const found = await query<{ row: EntryRow }>(
    `SELECT ${AS_JSON} FROM daily_reflections stored
      WHERE user_id = $1 AND ($2::text IS NULL OR reflection_date = ANY ($2::text::date[])) ORDER BY reflection_date`,
    [user, dates ? `{${dates}}` : null],
  );
  return found.map(({ row }) => row);
}
