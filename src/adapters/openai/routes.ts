import { unescape as unescapePath } from 'node:querystring';

/** `generation` is a route that makes text which we cannot check. */
export type Route = 'chat' | 'responses' | 'generation' | 'other';

/** Told by the end of the path, since Azure and gateways put their own parts before it. */
const ROUTES: readonly [Route, RegExp][] = [
  ['chat', /\/chat\/completions$/],
  ['responses', /\/responses$/],
  ['other', /\/threads\/[^/]+\/messages$/],
  ['generation', /\/(?:completions?|messages|batches|chat|generate|invocations)$/],
  ['generation', /\/threads(?:\/[^/]+)?\/runs(?:\/[^/]+\/submit_tool_outputs)?$/],
  ['generation', /\/(?:realtime|chatkit)\/(?:sessions|client_secrets|calls(?:\/[^/]+\/accept)?)$/],
  ['generation', /generatecontent$/],
];

export function routeOf(method: string, url: string): Route {
  if (method.toUpperCase() !== 'POST') return 'other';
  // Servers take many spellings of a path as the same, and none may be a way round the check.
  const path = unescapePath(new URL(url).pathname).toLowerCase().replace(/\/+/g, '/').replace(/\/$/, '');
  return ROUTES.find(([, pattern]) => pattern.test(path))?.[0] ?? 'other';
}
