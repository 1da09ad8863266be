/** One statement. JSON goes in as text and is cast, since the two drivers would serialise it differently. */
export type Query = <Row>(sql: string, parameters?: unknown[]) => Promise<Row[]>;

/** Postgres, in a folder or on a server. */
export interface Database {
  readonly kind: 'folder' | 'server';
  readonly query: Query;
  transaction<T>(work: (query: Query) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** Transactions of one name run one at a time, whichever process starts them. */
export function exclusively<T>(
  database: Database,
  name: string,
  work: (query: Query) => Promise<T>,
): Promise<T> {
  return database.transaction(async (query) => {
    // A stricter default would fix the snapshot before the lock is granted.
    await query('SET TRANSACTION ISOLATION LEVEL READ COMMITTED');
    await query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [`phaselock ${name}`]);
    return work(query);
  });
}

/** Reads that all see the same moment. */
export function inSnapshot<T>(database: Database, work: (query: Query) => Promise<T>): Promise<T> {
  return database.transaction(async (query) => {
    await query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
    return work(query);
  });
}
