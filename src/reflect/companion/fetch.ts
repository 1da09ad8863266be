import { parseJson } from '../../adapters/openai/json.ts';
import { routeOf } from '../../adapters/openai/routes.ts';
import type { Fetch } from '../../adapters/openai/upstream.ts';
import { isJson, type Json } from '../../adapters/shared/fields.ts';
import { log } from '../../log.ts';
import { once } from '../../once.ts';
import { type ChatUser, type Recaller, withNotes, withState } from './notes.ts';

const warnOfStorage = once(() =>
  log().warn(
    'The model is not shown reflections in a response that the provider stores. Send `store: false`.',
  ),
);

/** Undefined if the request is to go as it is. */
function bodyWith(notes: readonly string[], route: 'chat' | 'responses', body: Json): Json | undefined {
  const messages = notes.map((content) => ({ role: 'user', content }));
  if (route === 'chat')
    return Array.isArray(body.messages)
      ? { ...body, messages: withNotes(body.messages, messages) }
      : undefined;
  // Later turns would inherit the notes from the provider, even after the user had been forgotten.
  if (body.store !== false || body.conversation) return void warnOfStorage();
  const input = typeof body.input === 'string' ? [{ role: 'user', content: body.input }] : body.input;
  return Array.isArray(input) ? { ...body, input: withNotes(input, messages) } : undefined;
}

/** A `fetch` for one user's requests, which gives their state to `guarded`, a shared `guardFetch()`. */
export function reflectFetch(reflections: Recaller, user: ChatUser, guarded: Fetch): Fetch {
  return async (input, init) => {
    const asRequest = typeof input === 'object' && 'url' in input ? input : undefined;
    const route = routeOf(init?.method ?? asRequest?.method ?? 'GET', asRequest?.url ?? String(input));
    if (route !== 'chat' && route !== 'responses') return guarded(input, init);

    return withState(reflections, user, async (notes) => {
      if (notes.length === 0) return guarded(input, init);
      const request = new Request(input, init);
      const bytes = await request.arrayBuffer();
      const given = parseJson(new TextDecoder().decode(bytes));
      const body = isJson(given) && bodyWith(notes, route, given);
      const headers = new Headers(request.headers);
      headers.delete('content-length');
      const { url, method, redirect } = request;
      const signal = init?.signal ?? asRequest?.signal;
      return guarded(url, {
        ...init,
        method,
        redirect,
        headers,
        signal,
        body: body ? JSON.stringify(body) : bytes,
      });
    });
  };
}
