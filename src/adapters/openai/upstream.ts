import { PhaselockError } from '../../errors.ts';
import { isJson, type Json } from '../shared/fields.ts';
import { NoReply, Unreachable } from './failures.ts';
import { parseJson } from './json.ts';
import { relay } from './relay.ts';

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

export function unreachable(cause: unknown): never {
  throw new Unreachable('The connection to the provider failed.', { cause });
}

export async function bytesOf(response: Response): Promise<Uint8Array> {
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

interface ResourceRequest {
  readonly method?: 'GET' | 'POST' | 'DELETE';
  readonly query?: Record<string, string>;
  readonly body?: Json;
  readonly signal: AbortSignal | undefined;
}

/** The provider, reached as one request of the caller's reaches it: same address, query, headers and options. */
export class Upstream {
  readonly url: string;
  readonly headers: Headers;
  readonly #fetch: Fetch;
  readonly #init: RequestInit;

  constructor(fetch: Fetch, request: Request, init: RequestInit | undefined) {
    this.url = request.url;
    this.headers = new Headers(request.headers);
    this.headers.delete('content-length');
    this.#fetch = fetch;
    this.#init = { ...init, method: 'POST', redirect: request.redirect };
  }

  /** The caller's own call. Its answer is returned whatever the status. */
  first(body: string | Uint8Array, signal: AbortSignal | undefined): Promise<Response> {
    return this.#send(this.url, { headers: this.headers, body, signal });
  }

  again(body: Json, signal: AbortSignal | undefined): Promise<Response> {
    return this.#send(this.url, { headers: this.#ownHeaders(), body: JSON.stringify(body), signal });
  }

  /** Calls a route beside `/responses`, for what the provider stores. */
  async resource(path: readonly string[], { method = 'GET', query, body, signal }: ResourceRequest) {
    const url = new URL(this.url);
    url.pathname = url.pathname.replace(/[^/]+\/*$/, () => path.map(encodeURIComponent).join('/'));
    for (const [key, value] of Object.entries(query ?? {})) url.searchParams.set(key, value);
    const init = { method, headers: this.#ownHeaders(), body: body ? JSON.stringify(body) : null, signal };
    const response = await this.#send(url.href, init);
    const answer = parseJson(decode(await bytesOf(response)));
    if (response.ok) return isJson(answer) ? answer : {};
    throw new PhaselockError(
      'failure',
      `The provider answered ${response.status} to ${method} /${path[0]}/…; check that it serves this route, and that the key may use it.`,
    );
  }

  /** Under the caller's idempotency key, a provider would answer with the draft again, or refuse. */
  #ownHeaders(): Headers {
    return new Headers([...this.headers].filter(([name]) => !name.includes('idempoten')));
  }

  #send(url: string, init: RequestInit): Promise<Response> {
    // Some implementations refuse to be called as a method.
    const fetch = this.#fetch;
    return fetch(url, { ...this.#init, ...init }).catch(unreachable);
  }
}

/** An error's body is read at once, so that it outlives the closing of the turn's requests. */
export async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response;
  throw new NoReply(relay(response, { body: response.body && (await bytesOf(response)) }));
}
