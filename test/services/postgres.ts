import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

const NOBODY = 65_534;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The system's own Postgres may come first on the PATH, and lack the extension. */
function programsWithPgvector(): string {
  const folder = process.env.PATH?.split(delimiter).find((each) => {
    if (!['pg_config', 'initdb'].every((name) => existsSync(join(each, name)))) return false;
    const shared = execFileSync(join(each, 'pg_config'), ['--sharedir'], { encoding: 'utf8' });
    return existsSync(join(shared.trim(), 'extension', 'vector.control'));
  });
  if (!folder) throw new Error('Put the programs of a Postgres that has pgvector on the PATH.');
  return folder;
}

/** A server of its own, on loopback. */
export async function startPostgres(): Promise<{ url: string; folder: string; stop(): Promise<void> }> {
  const programs = programsWithPgvector();
  const folder = mkdtempSync(join(tmpdir(), 'phaselock-postgres-'));
  // Postgres refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = {
    cwd: folder,
    env: { ...process.env, LC_ALL: 'C' },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  };
  execFileSync(
    join(programs, 'initdb'),
    ['-D', folder, '-U', 'tester', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );

  const port = await freePort();
  const server = spawn(
    join(programs, 'postgres'),
    ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''],
    options,
  );
  const exited = once(server, 'exit');
  await new Promise<void>((resolve, reject) => {
    const log: string[] = [];
    createInterface({ input: server.stderr }).on('line', (line) =>
      line.includes('ready to accept') ? resolve() : log.push(line),
    );
    exited.then(() => reject(new Error(log.join('\n'))), reject);
  });
  return {
    url: `postgres://tester@127.0.0.1:${port}/postgres`,
    folder,
    async stop() {
      server.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
