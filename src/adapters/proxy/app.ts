import type { HttpBindings } from '@hono/node-server';
import { context, propagation, trace } from '@opentelemetry/api';
import { type Context, Hono } from 'hono';
import type { Guard } from '../../guard/guard.ts';
import { log } from '../../log.ts';
import { guardedFetch } from '../openai/guarded-fetch.ts';
import { routeOf } from '../openai/routes.ts';
import { readBody, requireJson } from './body.ts';
import { endToEnd } from './headers.ts';
import type { Metrics } from './metrics.ts';
import { Refusal } from './refusal.ts';
import type { Upstream } from './upstream.ts';

export type Health = 'loading' | 'ready' | 'failed' | 'draining';

interface Parts {
  readonly guard: Guard;
  readonly upstream: Upstream;
  readonly metrics: Metrics;
  readonly health: () => Health;
}

type Bound = { Bindings: HttpBindings };

/** The usual status for a client that left. Only the metrics see it. */
const CLIENT_LEFT = 499;

/** Joins the caller's trace, unless instrumentation of the HTTP server has done so already. */
function inCallersTrace<T>({ req }: Context, work: () => T): T {
  return trace.getActiveSpan()
    ? work()
    : context.with(propagation.extract(context.active(), req.header()), work);
}

/** Not Hono's `onError`, which never hears of a client that left: the reason for that abort is a string. */
function answerTo(error: unknown, { req }: Context): Response {
  if (req.raw.signal.aborted) return new Response(null, { status: CLIENT_LEFT });
  if (error instanceof Refusal) return error.response();
  // Only the kind of error: its message may quote the chat.
  log().error({ cause: error instanceof Error ? error.name : 'unknown' }, 'A request failed.');
  return new Refusal(502, 'upstream_failed', "The upstream's reply could not be read; try again.").response();
}

export function createApp({ guard, upstream, metrics, health }: Parts): Hono<Bound> {
  const guarded = guardedFetch(guard, upstream.fetch);

  async function forward(c: Context<Bound>): Promise<Response> {
    const { method, headers, signal, url } = c.req.raw;
    if (health() === 'draining') throw new Refusal(503, 'draining', 'This replica is stopping; try again.');
    const address = upstream.addressOf(new URL(url));
    const body = await readBody(c.env.incoming);
    const isChecked = ['chat', 'responses'].includes(routeOf(method, address.href));
    // Some servers read JSON whatever the content type says, so the checked routes do too.
    if (isChecked || (body.length > 0 && headers.get('content-type')?.includes('/json'))) requireJson(body);
    const sendsBody = body.length > 0 && method !== 'GET' && method !== 'HEAD';
    return inCallersTrace(c, () =>
      guarded(address, { method, signal, headers: endToEnd(headers), body: sendsBody ? body : null }),
    );
  }

  return new Hono<Bound>()
    .get('/healthz', (c) => c.json({ status: health() }, health() === 'ready' ? 200 : 503))
    .get('/metrics', async (c) =>
      c.body(await metrics.registry.metrics(), 200, { 'content-type': metrics.registry.contentType }),
    )
    .all('/v1/*', async (c) => {
      metrics.open.inc();
      c.env.outgoing.once('close', () => metrics.open.dec());
      const response = await forward(c).catch((error) => answerTo(error, c));
      metrics.requests.inc({ route: routeOf(c.req.method, c.req.url), status: response.status });
      return response;
    })
    .notFound(() =>
      new Refusal(404, 'unknown_url', "No such route; end the client's base URL in /v1.").response(),
    );
}
