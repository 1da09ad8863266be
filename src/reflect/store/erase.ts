import { setTimeout as sleep } from 'node:timers/promises';
import { PhaselockError } from '../../errors.ts';
import { type Database, exclusively, type Query } from './database.ts';
import { PERSONAL_TABLES } from './migrations.ts';

const POLL_MS = 100;

const OUT_OF_REACH = {
  folder: "Backups, exports and reports, and the disk's freed blocks.",
  server:
    "The server's write-ahead log until it is written over, its own logs, replicas, backups, exports and reports, and the disk's freed blocks.",
};

export interface Erasure {
  /** The number of entries. */
  readonly erased: number;
  /** Where copies may be left. */
  readonly remains: string;
}

function unfinished(cause: string): PhaselockError {
  return new PhaselockError(
    'failure',
    `The rows are deleted, but still lie in the database's files, since ${cause}, and then forget the user again.`,
  );
}

/** Even VACUUM FULL copies a deleted row while some older transaction might read it. */
async function outlastReaders(query: Query, deletion: string, waitMs: number): Promise<void> {
  const sql = `SELECT 1 WHERE pg_snapshot_xmin(pg_current_snapshot()) <= $1::text::xid8 OR EXISTS (
    SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND age(backend_xmin) >= age($1::text::xid8::xid))`;
  const deadline = Date.now() + waitMs;
  while ((await query(sql, [deletion])).length > 0) {
    if (Date.now() > deadline) throw unfinished('an older transaction is still open. Let it end');
    await sleep(POLL_MS);
  }
}

async function rewrite(query: Query, table: string): Promise<void> {
  const file = async (): Promise<unknown> =>
    (await query<{ file: unknown }>('SELECT pg_relation_filenode($1::text::regclass) AS file', [table]))[0]
      ?.file;
  const before = await file();
  await query(`VACUUM FULL ${table}`);
  // Postgres only warns of a table that the role may not vacuum.
  if ((await file()) === before) throw unfinished(`this role may not vacuum ${table}. Connect as its owner`);
}

/** DELETE only marks rows. The files are rewritten even if none was found, to finish an erasure that was cut short. */
export async function erase(database: Database, user: string, waitMs: number): Promise<Erasure> {
  const { query, kind } = database;
  const { erased, deletion } = await exclusively(database, `user ${user}`, async (query) => {
    const entries = await query('DELETE FROM daily_reflections WHERE user_id = $1 RETURNING 1', [user]);
    await query(
      `WITH gone AS (DELETE FROM reflection_states WHERE user_id = $1 RETURNING id)
        DELETE FROM reflection_ledger USING gone WHERE chain = gone.id`,
      [user],
    );
    const [current] = await query<{ id: string }>('SELECT pg_current_xact_id()::text AS id');
    return { erased: entries.length, deletion: current?.id ?? '' };
  });

  await outlastReaders(query, deletion, waitMs);
  for (const table of PERSONAL_TABLES) await rewrite(query, table);
  if (kind === 'folder') {
    // The checkpoint removes every log file but the new one.
    await query('SELECT pg_switch_wal()');
    await query('CHECKPOINT');
  }
  return { erased, remains: OUT_OF_REACH[kind] };
}
