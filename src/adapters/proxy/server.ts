import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { messageOf, PhaselockError } from '../../errors.ts';
import { createGuard } from '../../guard/guard.ts';
import type { GuardOptions } from '../../guard/options.ts';
import { createApp, type Health } from './app.ts';
import { createMetrics } from './metrics.ts';
import { Upstream } from './upstream.ts';

/** Longer than the minute for which load balancers keep a connection, so that they never reuse a closed one. */
const KEEP_ALIVE_MS = 75_000;

export interface Addresses {
  readonly upstream: string;
  readonly host: string;
  /** With 0, any free port. */
  readonly port: number;
}

export interface RunningProxy {
  /** Its origin, without `/v1`. */
  readonly url: string;
  /** Settles when the local models have loaded, or failed to. Requests that come sooner wait for them. */
  readonly ready: Promise<void>;
  /** Refuses new requests, lets open ones and their checks finish, and then stops listening. */
  drain(): Promise<void>;
}

async function listen(server: Server, { host, port }: Addresses): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const message =
      error.code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop what listens there, or choose another --port.`
        : `Cannot listen on port ${port} of ${host} (${messageOf(error)}). Check --host and --port.`;
    throw new PhaselockError('input', message, { cause: error });
  });
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

export async function startProxy(addresses: Addresses, options: GuardOptions): Promise<RunningProxy> {
  const metrics = createMetrics();
  const guard = createGuard(options, metrics.countTurn);
  const upstream = new Upstream(addresses.upstream);
  let models: Health = 'loading';
  let draining = false;
  const app = createApp({ guard, upstream, metrics, health: () => (draining ? 'draining' : models) });

  const open = new Set<Promise<unknown>>();
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  );
  server.on('request', (_, response) => {
    const closed = new Promise((resolve) => response.once('close', resolve));
    open.add(closed);
    void closed.then(() => open.delete(closed));
  });
  const url = await listen(server, addresses);

  const ready = guard.ready();
  ready.then(
    () => (models = 'ready'),
    () => (models = 'failed'),
  );
  return {
    url,
    ready,
    async drain() {
      // The port stays open meanwhile, so that a load balancer reads 503 and not a refused connection.
      draining = true;
      await Promise.all(open);
      await guard.idle();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await Promise.all([closed, upstream.close()]);
    },
  };
}
