import { PhaselockError } from '../../errors.ts';
import type { Database } from './database.ts';
import { migrate } from './migrations.ts';

async function connectTo(data: string, create: boolean, waitMs: number): Promise<Database> {
  if (!data.includes('://')) return (await import('./folder.ts')).openFolder(data, create, waitMs);
  if (/^postgres(?:ql)?:\/\//i.test(data)) return (await import('./server.ts')).openServer(data, waitMs);
  throw new PhaselockError('input', 'data: must be a folder, or an address that starts with postgres://');
}

/** Each driver is slow to load, and is loaded only when it is wanted. */
export async function openDatabase(data: string, create: boolean, waitMs: number): Promise<Database> {
  const database = await connectTo(data, create, waitMs);
  try {
    // A folder that opens is ours, though a kill may have left it without tables.
    await migrate(database, create || database.kind === 'folder');
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
