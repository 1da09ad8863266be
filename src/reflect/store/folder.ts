import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { PhaselockError } from '../../errors.ts';
import { fileError, inputError } from '../../files/file-error.ts';
import type { Database, Query } from './database.ts';
import { lockFolder } from './folder-lock.ts';

/** It also marks the folder as ours. */
const LOCK = 'phaselock-lock';
const OWNER_ONLY = 0o700;
const BYSTANDER = /^(?:\..*|lost\+found)$/;

function start(dataDir: string): Promise<PGlite> {
  return PGlite.create({ dataDir, extensions: { vector } });
}

/** Postgres is set up aside and then moved in, so that after a kill the work is either begun again or finished. */
async function setUp(folder: string): Promise<void> {
  const [unfinished, finished] = [join(folder, 'phaselock-unfinished'), join(folder, 'phaselock-finished')];
  if (!existsSync(finished)) {
    if (existsSync(join(folder, 'base'))) return;
    await rm(unfinished, { recursive: true, force: true });
    const fresh = await start(unfinished);
    // A recycled log file would keep an erased user's words until it was written over.
    await fresh.query('ALTER SYSTEM SET wal_recycle = off');
    await fresh.close();
    await rename(unfinished, finished);
  }
  for (const name of await readdir(finished)) await rename(join(finished, name), join(folder, name));
  await rmdir(finished);
}

async function claim(folder: string, create: boolean): Promise<void> {
  if (create) await mkdir(folder, { recursive: true });
  const names = await readdir(folder);
  if (names.includes(LOCK)) return;
  if (!create) throw inputError(folder, 'holds no reflections; check the path');
  if (!names.every((name) => BYSTANDER.test(name)))
    throw inputError(folder, 'holds other files; name a new or empty folder');
  await chmod(folder, OWNER_ONLY);
  await mkdir(join(folder, LOCK), { recursive: true });
}

function queryOn(connection: Pick<PGlite, 'query'>): Query {
  return async <Row>(sql: string, parameters?: unknown[]) =>
    (await connection.query<Row>(sql, parameters)).rows;
}

/** PGlite has no lock of its own, and two processes on one folder would silently lose each other's writes. */
export async function openFolder(path: string, create: boolean, waitMs: number): Promise<Database> {
  const folder = resolve(path);
  const release = await claim(folder, create)
    .then(() => lockFolder(join(folder, LOCK), waitMs))
    .catch((error) => Promise.reject(fileError(folder, error)));
  if (!release) {
    throw new PhaselockError(
      'failure',
      `${folder} is in use by another process. Stop that one, or share a Postgres server between them.`,
    );
  }
  try {
    await setUp(folder);
    const postgres = await start(folder);
    return {
      kind: 'folder',
      query: queryOn(postgres),
      transaction: (work) => postgres.transaction((connection) => work(queryOn(connection))),
      close: () => postgres.close().finally(release),
    };
  } catch (error) {
    await release();
    throw fileError(folder, error);
  }
}
