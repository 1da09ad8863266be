import { createHash, createHmac, randomBytes, randomUUID } from 'node:crypto';
import { PhaselockError } from '../../errors.ts';
import type { Query } from './database.ts';
import { AS_JSON, type Rows } from './rows.ts';

type Row = Rows[keyof Rows];

/** One link of a user's chain. Without the row's salt, it says nothing of the row or its owner. */
export interface Attestation {
  readonly chain: string;
  readonly position: number;
  /** The same for every version of one row. */
  readonly subject: string;
  readonly digest: string;
  readonly hash: string;
}

export function freshIdentity(user: string): Pick<Row, 'id' | 'user_id' | 'salt'> {
  return { id: randomUUID(), user_id: user, salt: randomBytes(32).toString('hex') };
}

export function fingerprintOf(row: Row): Pick<Attestation, 'subject' | 'digest'> {
  const salted = (text: string): string => createHmac('sha256', row.salt).update(text).digest('hex');
  return { subject: salted('subject'), digest: salted(JSON.stringify(row)) };
}

export function hashOf(
  { chain, position, subject, digest }: Omit<Attestation, 'hash'>,
  previous = '',
): string {
  return createHash('sha256').update([previous, chain, position, subject, digest].join('\n')).digest('hex');
}

export function chainOf(query: Query, chain: string): Promise<Attestation[]> {
  return query('SELECT * FROM reflection_ledger WHERE chain = $1 ORDER BY position', [chain]);
}

/** The latest link: of the chain, or of those for one subject. */
export async function headOf(
  query: Query,
  chain: string,
  subject?: string,
): Promise<Attestation | undefined> {
  const [head] = await query<Attestation>(
    `SELECT * FROM reflection_ledger WHERE chain = $1 AND ($2::text IS NULL OR subject = $2)
      ORDER BY position DESC LIMIT 1`,
    [chain, subject ?? null],
  );
  return head;
}

/** To write a row again would attest whatever had been done to it meanwhile. */
export async function requireUnedited(query: Query, chain: string, row: Row): Promise<void> {
  const { subject, digest } = fingerprintOf(row);
  if ((await headOf(query, chain, subject))?.digest === digest) return;
  throw new PhaselockError(
    'failure',
    "This user's rows were changed outside phaselock. Run `reflect verify`; then restore them, or export and forget the user.",
  );
}

/** Writes a row or its next version, and attests it as the database has it. Gives the chain's new head. */
export async function saveAttested<Table extends keyof Rows>(
  query: Query,
  chain: string,
  table: Table,
  row: Rows[Table],
): Promise<string> {
  await query(`DELETE FROM ${table} WHERE id = $1`, [row.id]);
  const [saved] = await query<{ row: Row }>(
    `INSERT INTO ${table} AS stored SELECT * FROM jsonb_populate_record(NULL::${table}, $1::text::jsonb) RETURNING ${AS_JSON}`,
    [JSON.stringify(row)],
  );
  const head = await headOf(query, chain);
  const link = { chain, position: (head?.position ?? 0) + 1, ...fingerprintOf(saved?.row ?? row) };
  const hash = hashOf(link, head?.hash);
  await query('INSERT INTO reflection_ledger VALUES ($1, $2, $3, $4, $5)', [
    chain,
    link.position,
    link.subject,
    link.digest,
    hash,
  ]);
  return hash;
}
