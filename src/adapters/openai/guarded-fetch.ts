import { type Fault, PhaselockError } from '../../errors.ts';
import type { Guard } from '../../guard/guard.ts';
import { withTags } from '../../guard/tags.ts';
import { log } from '../../log.ts';
import { isJson, type Json } from '../shared/fields.ts';
import type { Api } from './api.ts';
import { chatApi } from './chat/chat-api.ts';
import { failureResponse, NoReply, Unreachable } from './failures.ts';
import { parseJson } from './json.ts';
import { relay } from './relay.ts';
import { respondStreaming, respondWhole } from './respond.ts';
import { responsesApi } from './responses/responses-api.ts';
import { StoredHistory, storedHistoryMemory } from './responses/stored-history.ts';
import { routeOf } from './routes.ts';
import { takeTags } from './tag-headers.ts';
import { decode, type Fetch, Upstream } from './upstream.ts';

export type { Fetch };

/** Guards Chat Completions and Responses, and passes all else through. Keep one: it remembers ids between calls. */
export function guardedFetch(guard: Guard, fetch: Fetch): Fetch {
  const { mode, onUnchecked, fallback } = guard.settings;
  const memory = storedHistoryMemory();
  const refusesSeeds = new Set<string>();

  const marked = (response: Response): Response =>
    relay(response, { verdict: mode === 'enforce' ? 'unchecked' : undefined });

  /** For a call that makes text. */
  async function unchecked(what: string, fault: Fault, send: () => Promise<Response>): Promise<Response> {
    log().warn({ mode, verdict: 'unchecked' }, `phaselock cannot check ${what}.`);
    if (mode === 'observe' || onUnchecked === 'send') return marked(await send());
    const message = `phaselock cannot check ${what}; set onUnchecked to send to let it through unchecked.`;
    return marked(failureResponse(new PhaselockError(fault, message)));
  }

  async function answer(
    route: 'chat' | 'responses',
    upstream: Upstream,
    given: string | Uint8Array,
    signal: AbortSignal | undefined,
  ): Promise<Response> {
    const request = parseJson(typeof given === 'string' ? given : decode(given));
    const passOn = (what: string, body: typeof given): Promise<Response> =>
      unchecked(what, 'input', () => upstream.first(body, signal));
    const unreadable = 'a request that it cannot read';
    if (!isJson(request)) return passOn(unreadable, given);

    const respond = <Body extends Json>(
      api: Api<Body> | undefined,
      body: typeof given,
    ): Promise<Response> => {
      if (!api) return passOn(unreadable, body);
      return (request.stream ? respondStreaming : respondWhole)({
        guard,
        api,
        upstream,
        body,
        signal,
      });
    };
    if (route === 'chat') return respond(chatApi(request, refusesSeeds), given);

    const history = new StoredHistory(upstream, memory, fallback);
    const resolved = await history.resolve(request, signal);
    const body = resolved === request ? given : JSON.stringify(resolved);
    if (request.background) return passOn('a background response', body);
    return respond(responsesApi(resolved, upstream, history, guard.settings), body);
  }

  return async (input, given) => {
    const asRequest = typeof input === 'object' && 'url' in input ? input : undefined;
    const [tags, init] = takeTags(asRequest, given);
    const route = routeOf(init?.method ?? asRequest?.method ?? 'GET', asRequest?.url ?? String(input));
    if (route === 'other') return marked(await fetch(input, init));
    if (route === 'generation') return unchecked('replies on this route', 'input', () => fetch(input, init));

    const request = new Request(input, init);
    const signal = init?.signal ?? asRequest?.signal;
    const body = typeof init?.body === 'string' ? init.body : new Uint8Array(await request.arrayBuffer());
    try {
      return await withTags(tags, () => answer(route, new Upstream(fetch, request, init), body, signal));
    } catch (failure) {
      signal?.throwIfAborted();
      if (failure instanceof Unreachable) throw failure.cause;
      if (!(failure instanceof NoReply)) return failureResponse(failure);
      const { response } = failure;
      return response.ok
        ? unchecked("the provider's answer, which is no reply", 'failure', async () => response)
        : response;
    }
  };
}
