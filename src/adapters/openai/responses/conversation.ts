import { log } from '../../../log.ts';
import { isJson, type Json } from '../json.ts';
import type { Upstream } from '../upstream.ts';
import { detached, hostedWorkOf } from './items.ts';
import type { ModelResponse } from './response.ts';
import { storedItems } from './stored-items.ts';

/** The most that the API takes in one call. */
const ITEMS_PER_CALL = 20;
const SWAP_TIME_MS = 30_000;

/** A conversation that the provider keeps, and to which it has added the draft before we could check it. */
export class Conversation {
  readonly #upstream: Upstream;
  readonly #path: readonly string[];
  #items: Promise<Json[]> | undefined;

  constructor(upstream: Upstream, given: unknown) {
    this.#upstream = upstream;
    this.#path = ['conversations', String(isJson(given) ? given.id : given), 'items'];
  }

  /** All that led to the draft, this turn's input included, for a call made outside the conversation. */
  async before(draft: ModelResponse, signal: AbortSignal | undefined): Promise<Json[]> {
    this.#items ??= storedItems(this.#upstream, this.#path, signal);
    const drafted = new Set(draft.output.map(({ id }) => id));
    return (await this.#items).filter(({ id }) => !drafted.has(id));
  }

  /** Takes the draft out and puts in what was sent. It goes on if the caller leaves, and a failure costs no reply. */
  async swap(draft: ModelResponse, sent: readonly Json[]): Promise<void> {
    const signal = AbortSignal.timeout(SWAP_TIME_MS);
    const hosted = new Set(hostedWorkOf(draft.output).map(({ id }) => id));
    const added = sent.flatMap(detached);
    try {
      // The provider locks a conversation for each change, so these go one by one.
      for (const { id } of draft.output.filter(({ id }) => !hosted.has(id)).reverse())
        await this.#upstream.resource([...this.#path, String(id)], { method: 'DELETE', signal });
      while (added.length > 0) {
        const body = { items: added.splice(0, ITEMS_PER_CALL) };
        await this.#upstream.resource(this.#path, { method: 'POST', body, signal });
      }
    } catch (error) {
      log().error(
        { conversation: this.#path[1], response: draft.id, cause: error instanceof Error && error.message },
        'A rejected draft could not be replaced in its conversation; remove its items there.',
      );
    }
  }
}
