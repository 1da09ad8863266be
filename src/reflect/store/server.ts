import pg from 'pg';
import { messageOf, PhaselockError } from '../../errors.ts';
import type { Database, Query } from './database.ts';

/** The address may hold a password, so no message repeats it. */
function failed(cause: unknown): never {
  const problem = messageOf(cause) || (cause as NodeJS.ErrnoException).code;
  throw new PhaselockError('failure', `Cannot use the database server: ${problem}.`, {
    cause,
  });
}

function queryOn(client: pg.Pool | pg.PoolClient): Query {
  return async (sql, parameters) => (await client.query(sql, parameters).catch(failed)).rows;
}

export function openServer(url: string, waitMs: number): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: waitMs, allowExitOnIdle: true });
  // A lost connection fails its query. Unheard, its event would also end the process.
  const heard = (): void => undefined;
  pool.on('error', heard).on('connect', (client) => client.on('error', heard));
  return {
    kind: 'server',
    query: queryOn(pool),
    async transaction(work) {
      const client = await pool.connect().catch(failed);
      const query = queryOn(client);
      try {
        await query('BEGIN');
        const result = await work(query);
        await query('COMMIT');
        client.release();
        return result;
      } catch (error) {
        // Closing the connection rolls back, and works when a ROLLBACK would not.
        client.release(true);
        throw error;
      }
    },
    close: () => pool.end(),
  };
}
