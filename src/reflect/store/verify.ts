import type { Query } from './database.ts';
import { type Attestation, chainOf, fingerprintOf, hashOf } from './ledger.ts';
import { type EntryRow, entriesOf, type StateRow, stateOf } from './rows.ts';

/** Everything that is stored of one user, row for row. */
export interface UserData {
  readonly format: 'phaselock-reflections';
  readonly version: 1;
  readonly user: string;
  readonly state: StateRow | null;
  readonly entries: readonly EntryRow[];
  readonly ledger: readonly Attestation[];
}

export interface Verification {
  readonly ok: boolean;
  readonly entries: number;
  /** Of the user's chain. Null if they have none, or if all users were verified. */
  readonly head: string | null;
  readonly problems: readonly string[];
}

export async function dataOf(query: Query, user: string): Promise<UserData> {
  const state = (await stateOf(query, user)) ?? null;
  const entries = await entriesOf(query, user);
  const ledger = state ? await chainOf(query, state.id) : [];
  return { format: 'phaselock-reflections', version: 1, user, state, entries, ledger };
}

/** `head` is one that was noted earlier. Only that shows a chain which was written anew from end to end. */
export function verifyData({ state, entries, ledger }: UserData, head?: string): Verification {
  const problems = ledger
    .filter((link, at) => link.position !== at + 1 || link.hash !== hashOf(link, ledger[at - 1]?.hash))
    .map(({ position }) => `The chain is broken at link ${position}.`);

  const latest = new Map(ledger.map(({ subject, digest }) => [subject, digest]));
  for (const row of [...(state ? [state] : []), ...entries]) {
    const { subject, digest } = fingerprintOf(row);
    const name = 'reflection_date' in row ? `The entry of ${row.reflection_date}` : 'The state';
    if (!latest.has(subject)) problems.push(`${name} is not in the ledger.`);
    else if (latest.get(subject) !== digest) problems.push(`${name} has been changed.`);
    latest.delete(subject);
  }
  if (latest.size > 0) problems.push(`Rows that the ledger attests are missing: ${latest.size}.`);
  if (head !== undefined && !ledger.some(({ hash }) => hash === head))
    problems.push('The chain does not hold the head that was given.');
  return { ok: problems.length === 0, entries: entries.length, head: ledger.at(-1)?.hash ?? null, problems };
}

export async function verifyAll(query: Query): Promise<Verification> {
  const users = await query<{ user_id: string }>(
    'SELECT user_id FROM reflection_states UNION SELECT user_id FROM daily_reflections ORDER BY user_id',
  );
  const strays = await query('SELECT chain FROM reflection_ledger EXCEPT SELECT id FROM reflection_states');
  const problems = strays.length > 0 ? [`Chains whose user is missing: ${strays.length}.`] : [];
  let entries = 0;
  for (const { user_id } of users) {
    const found = verifyData(await dataOf(query, user_id));
    entries += found.entries;
    problems.push(...found.problems.map((problem) => `${user_id}: ${problem}`));
  }
  return { ok: problems.length === 0, entries, head: null, problems };
}
