import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, realpath, rename, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

// Node has no flock, and a lock file cannot tell a dead owner from a slow one. A listening socket can: the system
// closes it when its process dies, and answers for it while that is busy or stopped.

const CLAIM = /^[0-9a-f]{16}$/;
const MOST_BACK_OFF_MS = 100;

type Release = () => Promise<void>;

const freshName = (): string => randomBytes(8).toString('hex');

async function listening(path: string): Promise<Release> {
  const waiters = new Set<Socket>();
  const server = createServer((waiter) => {
    waiters.add(waiter.unref());
    waiter.on('error', () => waiter.destroy()).on('close', () => waiters.delete(waiter));
  });
  await once(server.listen({ path, exclusive: true }).unref(), 'listening');
  return async () => {
    server.close();
    for (const waiter of waiters) waiter.destroy();
  };
}

/** A connection that closes when the rival lets go. Null if the claim is dead, which it then is for ever. */
async function reach(claim: string): Promise<Socket | null> {
  const socket = connect(claim).on('error', () => socket.destroy());
  try {
    await once(socket.resume(), 'connect');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ECONNREFUSED' || code === 'ENOENT') return null;
    if (code !== 'EAGAIN' && code !== 'ECONNRESET') throw error;
  }
  return socket;
}

/** Each contender shows its claim before it looks for others, so of any two, one at least sees the other. */
async function claimIn(folder: string, signal: AbortSignal): Promise<Release | undefined> {
  const name = freshName();
  // A socket's path is limited to about 100 bytes, so the folder is reached by a short link.
  const link = join(tmpdir(), `phaselock-${name}`);
  await symlink(folder, link);
  let release: Release | undefined;
  let rival: Socket | null = null;
  try {
    const stop = await listening(join(link, `${name}.new`));
    release = () => stop().then(() => rm(join(folder, name), { force: true }));
    // Between bind and listen it would have looked dead.
    await rename(join(folder, `${name}.new`), join(folder, name));
    for (const other of await readdir(folder)) {
      if (other === name || !CLAIM.test(other)) continue;
      rival = await reach(join(link, other));
      if (rival) break;
      await rm(join(folder, other), { force: true });
    }
  } catch (error) {
    await release?.();
    throw error;
  } finally {
    await rm(link);
  }
  if (!rival) return release;
  await release();
  if (!rival.destroyed) await once(rival, 'close', { signal }).catch(() => rival.destroy());
  return undefined;
}

/** Windows has named pipes instead, and only one process can own a name. */
function claimPipe(folder: string): Promise<Release | undefined> {
  const name = createHash('sha256').update(folder).digest('hex');
  return listening(`\\\\.\\pipe\\phaselock-${name}`).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return undefined;
  });
}

/** Takes the lock that lives in `folder`, which must exist. Undefined if it is still held after `waitMs`. */
export async function lockFolder(folder: string, waitMs: number): Promise<Release | undefined> {
  const [real, signal] = [await realpath(folder), AbortSignal.timeout(waitMs)];
  for (;;) {
    const release = await (process.platform === 'win32' ? claimPipe(real) : claimIn(real, signal));
    if (release || signal.aborted) return release;
    await sleep(Math.random() * MOST_BACK_OFF_MS);
  }
}
