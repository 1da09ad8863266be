import type { Query } from '../store/database.ts';

const MOST_RECOLLECTIONS = 3;
/** The state has all but forgotten entries older than these. */
const ENTRIES_CONSIDERED = 30;

export interface Recollection {
  readonly date: string;
  readonly worldview: string;
  /** Null unless this is the user's very latest entry. */
  readonly mood: string | null;
  readonly intent: string;
}

/** The state in words: the latest accepted entry since the anchor was set, and those nearest the state. Oldest first. */
export function recollectionsOf(query: Query, user: string): Promise<Recollection[]> {
  return query(
    `WITH recent AS (
      SELECT entry.*, worldview_embedding <=> (profile #>> '{state,worldview}')::vector AS distance
      FROM daily_reflections entry JOIN reflection_states USING (user_id)
      WHERE user_id = $1 AND opted_in AND accepted AND reflection_date >= (profile #>> '{anchorings,-1,date}')::date
      ORDER BY reflection_date DESC LIMIT ${ENTRIES_CONSIDERED}
    ), chosen AS (
      SELECT * FROM recent
      ORDER BY reflection_date = max(reflection_date) OVER () DESC, distance LIMIT ${MOST_RECOLLECTIONS}
    )
    SELECT to_char(reflection_date, 'YYYY-MM-DD') AS date, worldview_text AS worldview, intent_text AS intent,
      CASE reflection_date WHEN (SELECT max(reflection_date) FROM daily_reflections WHERE user_id = $1)
        THEN mood_text END AS mood
    FROM chosen ORDER BY reflection_date`,
    [user],
  );
}
