import { unescape as percentDecoded } from 'node:querystring';
import { Agent, fetch as undiciFetch } from 'undici';
import { PhaselockError } from '../../errors.ts';
import { log } from '../../log.ts';
import type { Fetch } from '../openai/guarded-fetch.ts';
import { endToEnd } from './headers.ts';
import { Refusal } from './refusal.ts';

const REDIRECTS = [301, 302, 303, 307, 308];

/** The one server that the proxy talks to. */
export class Upstream {
  readonly #base: URL;
  // Node's own fetch gives up after five minutes of silence, which a slow model may well need.
  readonly #dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

  constructor(base: string) {
    this.#base = new URL(base);
    if (this.#base.username || this.#base.password)
      throw new PhaselockError(
        'input',
        "The upstream's address holds a user or password. Remove it, and let clients send their key.",
      );
  }

  /** Where a request for `/v1/…` goes. The base's own query, such as an API version, is kept. */
  addressOf({ pathname, search }: URL): URL {
    // Parsing has resolved plain dot segments, but the upstream may decode an escaped slash and find more.
    if (/[/\\]\.\.(?:[/\\;]|$)/.test(percentDecoded(pathname)))
      throw new Refusal(400, 'invalid_path', 'The path leads out of /v1; remove its dot segments.');
    const address = new URL(this.#base);
    address.pathname = address.pathname.replace(/\/+$/, '') + pathname.slice('/v1'.length);
    address.search = [address.search, search].flatMap((query) => query.slice(1) || []).join('&');
    return address;
  }

  readonly fetch: Fetch = async (input, init) => {
    const response = await undiciFetch(String(input), {
      ...init,
      redirect: 'manual',
      dispatcher: this.#dispatcher,
    }).catch((error: Error) => {
      init?.signal?.throwIfAborted();
      // Only the code: an error about a header quotes its value.
      const cause = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.name;
      throw this.#failure('upstream_unreachable', `could not be reached (${cause})`);
    });
    const { status, body } = response;
    if (REDIRECTS.includes(status)) {
      // Passing it on would be no safer: the client would follow it, and get a reply that nobody checked.
      await body?.cancel();
      throw this.#failure(
        'upstream_redirected',
        `answered with a redirect (${status}), which is never followed`,
      );
    }
    return new Response(body, { status, headers: endToEnd(response.headers, 'content-encoding') });
  };

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  #failure(code: string, cause: string): Refusal {
    const message = `The upstream ${cause}. Check the proxy's --upstream.`;
    log().error({ upstream: this.#base.origin }, message);
    return new Refusal(502, code, message);
  }
}
