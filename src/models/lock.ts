import { mkdir, rm, stat, utimes } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 250;
const HEARTBEAT_MS = 1000;
const ABANDONED_MS = 15_000;

/** Whether nobody has written to the path for so long that its owner must have died. */
export async function isAbandoned(path: string): Promise<boolean> {
  const status = await stat(path).catch(() => undefined);
  return status !== undefined && Date.now() - status.mtimeMs > ABANDONED_MS;
}

/**
 * Runs `work` while holding a lock that other processes respect. Two may both take over an abandoned
 * lock, so it only saves double work. proper-lockfile is of no use here: its signal handlers kill a
 * host that shuts down gracefully through `process.once`.
 */
export async function withLock(path: string, work: () => Promise<void>, signal?: AbortSignal): Promise<void> {
  const release = () => rm(path, { recursive: true, force: true });
  while (!(await tryLock(path))) {
    if (await isAbandoned(path)) await release();
    else await sleep(POLL_MS, undefined, { signal });
  }
  const heartbeat = setInterval(
    () => utimes(path, new Date(), new Date()).catch(() => undefined),
    HEARTBEAT_MS,
  );
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    await release();
  }
}

async function tryLock(path: string): Promise<boolean> {
  try {
    await mkdir(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
