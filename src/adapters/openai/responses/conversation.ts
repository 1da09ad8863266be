import { type ConversationItems, swapItems } from '../../shared/conversation-swap.ts';
import { isJson, type Json } from '../../shared/fields.ts';
import type { Upstream } from '../upstream.ts';
import { detached, hostedWorkOf } from './items.ts';
import type { ModelResponse } from './response.ts';
import { storedItems } from './stored-items.ts';

/** A conversation that the provider keeps, and to which it has added the draft before we could check it. */
export class Conversation {
  readonly #upstream: Upstream;
  readonly #id: string;
  readonly #path: readonly string[];
  #items: Promise<Json[]> | undefined;

  constructor(upstream: Upstream, given: unknown) {
    this.#upstream = upstream;
    this.#id = String(isJson(given) ? given.id : given);
    this.#path = ['conversations', this.#id, 'items'];
  }

  /** All that led to the draft, this turn's input included, for a call made outside the conversation. */
  async before(draft: ModelResponse, signal: AbortSignal | undefined): Promise<Json[]> {
    this.#items ??= storedItems(this.#upstream, this.#path, signal);
    const drafted = new Set(draft.output.map(({ id }) => id));
    return (await this.#items).filter(({ id }) => !drafted.has(id));
  }

  swap(draft: ModelResponse, sent: readonly Json[]): Promise<void> {
    const hosted = new Set(hostedWorkOf(draft.output).map(({ id }) => id));
    const drafted = draft.output.flatMap(({ id }) => (hosted.has(id) ? [] : String(id)));
    const stored: ConversationItems<Json> = {
      id: this.#id,
      remove: (id, signal) => this.#upstream.resource([...this.#path, id], { method: 'DELETE', signal }),
      add: (items, signal) =>
        this.#upstream.resource(this.#path, { method: 'POST', body: { items }, signal }),
    };
    return swapItems(stored, drafted, sent.flatMap(detached));
  }
}
