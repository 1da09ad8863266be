import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { messageOf, PhaselockError } from '../errors.ts';

const LOCK_POLL_MS = 250;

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
    const release = await acquireLock(entry);
    try {
      if (!(await isIntact(entry))) await write(entry);
    } finally {
      // This fails only when another process has taken the lock over.
      await release().catch(() => undefined);
    }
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

/** The lock only saves double work. It is the rename that keeps readers safe. */
async function acquireLock({ path, signal }: CacheEntry): Promise<() => Promise<void>> {
  // Imported late, because it installs signal handlers.
  const { lock } = await import('proper-lockfile');
  for (;;) {
    try {
      return await lock(path, { realpath: false, stale: 20_000, onCompromised: () => undefined });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await sleep(LOCK_POLL_MS, undefined, { signal });
    }
  }
}

async function write({ path, content, sha256, signal }: CacheEntry): Promise<void> {
  const prefix = `${basename(path)}.partial-`;
  const leftovers = (await readdir(dirname(path))).filter((name) => name.startsWith(prefix));
  await Promise.all(leftovers.map((name) => rm(join(dirname(path), name), { force: true })));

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
