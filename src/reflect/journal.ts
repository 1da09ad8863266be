import { PhaselockError } from '../errors.ts';
import { clamp, norm } from '../stats/vector.ts';
import type { Answers, NewEntry } from './answers.ts';
import type { Gate } from './loop/options.ts';
import { creepOf, type Profile } from './loop/profile.ts';
import { confirmed, type Step, step } from './loop/step.ts';
import { distance } from './loop/triad.ts';
import type { Reading } from './reading/read.ts';
import type { Query } from './store/database.ts';
import { freshIdentity, headOf, requireUnedited, saveAttested } from './store/ledger.ts';
import { type Assessment, type EntryRow, entriesOf, type StateRow, stateOf } from './store/rows.ts';

/** What became of an entry. It is stored whether or not the profile accepts it. */
export interface Receipt extends Assessment {
  readonly accepted: boolean;
  readonly date: string;
  readonly moodLabel: string;
  readonly intentCategory: string;
  /** The head of the user's chain. Kept elsewhere, it lets `verify` show that no history was rewritten. */
  readonly head: string;
}

function receiptOf(row: EntryRow, head: string): Receipt {
  const { mii, reason, ...rest } = row.assessment;
  const { accepted, reflection_date: date, mood_label: moodLabel, intent_category: intentCategory } = row;
  return { accepted, mii, reason, date, ...rest, moodLabel, intentCategory, head };
}

export async function requireEntry(query: Query, user: string, date: string): Promise<EntryRow> {
  const [row] = await entriesOf(query, user, [date]);
  if (!row) throw new PhaselockError('input', `This user has no reflection for ${date}.`);
  return row;
}

export function answersIn(row: EntryRow): Answers {
  return { worldview: row.worldview_text, mood: row.mood_text, intent: row.intent_text };
}

function assessmentOf(
  { profile, accepted: _, adopted: __, ...found }: Step,
  { triad }: Reading,
  gate: Gate,
): Assessment {
  const [valence = 0, arousal = 0] = triad.mood;
  const [drift, creep] = profile ? [distance(profile.state, profile.anchor.mean), creepOf(profile)] : [0, 0];
  return { ...found, drift, creep, creeping: creep > gate.creep, valence, arousal };
}

/** One user's rows, inside a transaction that has them to itself. */
export class Journal {
  readonly #query: Query;
  readonly #state: StateRow;

  private constructor(query: Query, state: StateRow) {
    this.#query = query;
    this.#state = state;
  }

  static async of(query: Query, user: string): Promise<Journal> {
    const state = await stateOf(query, user);
    if (state) await requireUnedited(query, state.id, state);
    return new Journal(query, state ?? { ...freshIdentity(user), opted_in: false });
  }

  async add(entry: NewEntry & { date: string }, reading: Reading, gate: Gate): Promise<Receipt> {
    const { id: chain, user_id: user, profile = null } = this.#state;
    const { date, worldview, mood, intent, satisfaction } = entry;
    const [earlier] = await entriesOf(this.#query, user, [date]);
    if (earlier) {
      // The same entry again is a retry by someone who never got the receipt.
      if (JSON.stringify(answersIn(earlier)) === JSON.stringify({ worldview, mood, intent }))
        return receiptOf(earlier, (await headOf(this.#query, chain))?.hash ?? '');
      throw new PhaselockError(
        'input',
        `This user already has another reflection for ${date}; there is one a day.`,
      );
    }

    const result = step(profile, date, reading, gate);
    const row: EntryRow = {
      ...freshIdentity(user),
      reflection_date: date,
      worldview_text: worldview,
      worldview_embedding: JSON.stringify(reading.triad.worldview),
      mood_text: mood,
      mood_label: reading.moodLabel,
      mood_intensity: clamp(norm(reading.triad.mood), 0, 1),
      intent_text: intent,
      intent_embedding: JSON.stringify(reading.triad.intent),
      intent_category: reading.intentCategory,
      echo_score: result.mii,
      satisfaction,
      accepted: result.accepted,
      assessment: assessmentOf(result, reading, gate),
    };
    await saveAttested(this.#query, chain, 'daily_reflections', row);
    return receiptOf(row, await this.#keep(result.profile, result.adopted));
  }

  async confirm(date: string, reading: Reading, gate: Gate): Promise<string> {
    // The user may have been forgotten while the entry was read.
    const { accepted } = await requireEntry(this.#query, this.#state.user_id, date);
    const { profile, adopted } = confirmed(
      this.#state.profile ?? null,
      date,
      accepted ? undefined : reading,
      gate,
    );
    return this.#keep(profile, adopted);
  }

  /** Someone who declines from the start leaves no row. */
  async setOptedIn(opted_in: boolean): Promise<void> {
    if (opted_in !== this.#state.opted_in) await this.#save({ opted_in });
  }

  async #keep(profile: Profile | null, adopted: readonly string[]): Promise<string> {
    const { id: chain, user_id: user } = this.#state;
    for (const row of await entriesOf(this.#query, user, adopted)) {
      await requireUnedited(this.#query, chain, row);
      await saveAttested(this.#query, chain, 'daily_reflections', { ...row, accepted: true });
    }
    return this.#save({ profile });
  }

  #save(change: Partial<StateRow>): Promise<string> {
    return saveAttested(this.#query, this.#state.id, 'reflection_states', { ...this.#state, ...change });
  }
}
