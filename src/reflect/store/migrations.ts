import { PhaselockError } from '../../errors.ts';
import { type Database, exclusively, type Query } from './database.ts';

export const PERSONAL_TABLES = ['daily_reflections', 'reflection_states', 'reflection_ledger'];

/** One list of statements for each version. Add columns as nullable: a null is no part of a row's hash. */
const MIGRATIONS = [
  [
    'CREATE EXTENSION IF NOT EXISTS vector',
    'CREATE TABLE reflection_settings (version integer NOT NULL, encoder jsonb, lens jsonb)',
    'INSERT INTO reflection_settings VALUES (0)',
    // The vectors get their size when the first encoder is bound.
    `CREATE TABLE daily_reflections (
      id uuid PRIMARY KEY,
      user_id varchar(255) NOT NULL,
      reflection_date date NOT NULL,
      worldview_text text NOT NULL,
      worldview_embedding vector NOT NULL,
      mood_label varchar(50) NOT NULL,
      mood_intensity numeric(3, 2) NOT NULL,
      intent_text text NOT NULL,
      intent_category varchar(50) NOT NULL,
      echo_score numeric(3, 2) NOT NULL,
      gi_score numeric(3, 2),
      mood_text text NOT NULL,
      intent_embedding vector NOT NULL,
      satisfaction smallint,
      accepted boolean NOT NULL,
      assessment jsonb NOT NULL,
      salt text NOT NULL,
      UNIQUE (user_id, reflection_date))`,
    `CREATE TABLE reflection_states (
      id uuid PRIMARY KEY,
      user_id varchar(255) NOT NULL UNIQUE,
      opted_in boolean NOT NULL,
      profile jsonb,
      salt text NOT NULL)`,
    `CREATE TABLE reflection_ledger (
      chain uuid,
      position integer,
      subject text NOT NULL,
      digest text NOT NULL,
      hash text NOT NULL,
      PRIMARY KEY (chain, position))`,
    // ANALYZE would copy samples of the rows into the system's catalogue, out of reach of an erasure.
    `DO $$ DECLARE each record; BEGIN
      FOR each IN SELECT attrelid::regclass AS owner, attname FROM pg_attribute
        WHERE attrelid = ANY ('{${PERSONAL_TABLES}}'::regclass[]) AND attnum > 0
      LOOP EXECUTE format('ALTER TABLE %s ALTER %I SET STATISTICS 0', each.owner, each.attname); END LOOP;
    END $$`,
  ],
];

async function versionIn(query: Query): Promise<number> {
  const [table] = await query<{ name: string | null }>(
    "SELECT to_regclass('reflection_settings')::text AS name",
  );
  const [settings] = table?.name
    ? await query<{ version: number }>('SELECT version FROM reflection_settings')
    : [];
  return settings?.version ?? 0;
}

/** Brings the tables up to this release's version, in one transaction. */
export function migrate(database: Database, create: boolean): Promise<void> {
  return exclusively(database, 'settings', async (query) => {
    const version = await versionIn(query);
    if (version === MIGRATIONS.length) return;
    if (version > MIGRATIONS.length) {
      throw new PhaselockError(
        'input',
        `The reflections are stored as version ${version}, and this release reads up to ${MIGRATIONS.length}; upgrade phaselock.`,
      );
    }
    if (version === 0 && !create)
      throw new PhaselockError('input', 'The database holds no reflections; check its address.');
    for (const statement of MIGRATIONS.slice(version).flat()) await query(statement);
    await query('UPDATE reflection_settings SET version = $1', [MIGRATIONS.length]);
  });
}
