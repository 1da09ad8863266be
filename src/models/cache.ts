import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { messageOf, PhaselockError } from '../errors.ts';
import { isAbandoned, withLock } from './lock.ts';

/** Kept beside each file. While the file's `identity` is unchanged, nobody needs to hash it again. */
const stampSchema = z.object({ version: z.literal(1), sha256: z.string(), identity: z.string() });

export function cacheDirectory(chosen?: string): string {
  return resolve(chosen ?? (process.env.PHASELOCK_CACHE || join(userCacheDirectory(), 'phaselock')));
}

function userCacheDirectory(): string {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** Changes whenever the file is written to or replaced. */
export async function fileIdentity(path: string): Promise<string> {
  const { size, mtimeMs, ctimeMs } = await stat(path);
  return `${size}:${mtimeMs}:${ctimeMs}`;
}

export async function fileSha256(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
  return hash.digest('hex');
}

export interface CacheEntry {
  readonly path: string;
  readonly content: () => AsyncIterable<Uint8Array>;
  /** The digest that the content must have, when it is known beforehand. */
  readonly sha256?: string;
  readonly signal?: AbortSignal;
}

/** Gives the entry's path once a whole, undamaged file is there. Processes may race for it. */
export async function cachedFile(entry: CacheEntry): Promise<string> {
  if (await isIntact(entry)) return entry.path;
  try {
    await mkdir(dirname(entry.path), { recursive: true });
    const writeIfStillNeeded = async () => {
      if (!(await isIntact(entry))) await write(entry);
    };
    await withLock(`${entry.path}.lock`, writeIfStillNeeded, entry.signal);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new PhaselockError(
      'failure',
      `Cannot write ${entry.path} (${messageOf(error)}). Free some space, or set PHASELOCK_CACHE to a writable folder.`,
      { cause: error },
    );
  }
  return entry.path;
}

async function isIntact({ path, sha256 }: CacheEntry): Promise<boolean> {
  const identity = await fileIdentity(path).catch(() => undefined);
  if (!identity) return false;
  const stamp = await readFile(`${path}.stamp`, 'utf8')
    .then((text) => stampSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  const expected = sha256 ?? stamp?.sha256;
  if (!expected) return false;
  if (stamp?.sha256 === expected && stamp.identity === identity) return true;
  if ((await fileSha256(path).catch(() => undefined)) !== expected) return false;
  // A read-only cache still works; it is only hashed at each start.
  await writeStamp(path, expected).catch(() => undefined);
  return true;
}

async function writeStamp(path: string, sha256: string): Promise<void> {
  await writeFile(
    `${path}.stamp`,
    JSON.stringify({ version: 1, sha256, identity: await fileIdentity(path) }),
  );
}

/** Readers see the whole file or none of it, since it gets its name last. */
async function write({ path, content, sha256, signal }: CacheEntry): Promise<void> {
  const prefix = `${basename(path)}.partial-`;
  for (const name of await readdir(dirname(path))) {
    const leftover = join(dirname(path), name);
    if (name.startsWith(prefix) && (await isAbandoned(leftover))) await rm(leftover, { force: true });
  }

  const partial = join(dirname(path), prefix + randomUUID());
  const hash = createHash('sha256');
  async function* hashed() {
    for await (const chunk of content()) {
      hash.update(chunk);
      yield chunk;
    }
  }
  try {
    await pipeline(hashed, createWriteStream(partial, { flush: true }), { signal });
    const digest = hash.digest('hex');
    if (sha256 && digest !== sha256) {
      throw new PhaselockError(
        'failure',
        `The download of ${path} has the wrong SHA-256. Try again, and check HF_ENDPOINT if you use a mirror.`,
      );
    }
    await rename(partial, path);
    await writeStamp(path, digest);
  } finally {
    await rm(partial, { force: true });
  }
}
