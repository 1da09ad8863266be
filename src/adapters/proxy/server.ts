import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createGuard } from '../../guard/guard.ts';
import type { GuardOptions } from '../../guard/options.ts';
import { listen } from '../../listen.ts';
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

export async function startProxy(addresses: Addresses, options: GuardOptions): Promise<RunningProxy> {
  const metrics = createMetrics();
  const onAlarm: GuardOptions['onAlarm'] = (alarm) => {
    metrics.countAlarm(alarm);
    return options.onAlarm?.(alarm);
  };
  const guard = createGuard({ ...options, onAlarm }, metrics.countTurn);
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
