import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, PhaselockError } from './errors.ts';

/** Gives the server's origin. With port 0, any free port. */
export async function listen(
  server: Server,
  { host, port }: { host: string; port: number },
): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const message =
      error.code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop what listens there, or choose another --port.`
        : `Cannot listen on port ${port} of ${host} (${messageOf(error)}). Check the address and --port.`;
    throw new PhaselockError('input', message, { cause: error });
  });
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}
