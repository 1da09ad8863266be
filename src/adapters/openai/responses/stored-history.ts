import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { continued } from '../../../ontologic/continuation.ts';
import type { Json } from '../../shared/fields.ts';
import type { Upstream } from '../upstream.ts';
import { detached, hostedWorkOf, inputOf, isCall, isReference, listOf, textOf } from './items.ts';
import { isFallbackMessageId, type Recipe, recipeOf } from './minted-ids.ts';
import { storedItems } from './stored-items.ts';

/** What an id stands for. */
interface Entry {
  readonly previous?: unknown;
  readonly items: readonly Json[];
}

export type Memory = LRUCache<string, Entry>;

const MEMORY_CHARACTERS = 32_000_000;

export function storedHistoryMemory(): Memory {
  return new LRUCache({
    maxSize: MEMORY_CHARACTERS,
    sizeCalculation: (entry) => JSON.stringify(entry).length,
  });
}

/**
 * Keeps a later request from reaching a rejected draft by its id. The provider has no record of the fallback or of a
 * continued stream, so their ids are replaced by the items that the caller was sent.
 */
export class StoredHistory {
  readonly #upstream: Upstream;
  readonly #memory: Memory;
  readonly #fallback: string;
  readonly #scope: string;

  constructor(upstream: Upstream, memory: Memory, fallback: string) {
    this.#upstream = upstream;
    this.#memory = memory;
    this.#fallback = fallback;
    // Through the proxy, one caller's id must not bring back another's chat.
    const caller = [
      new URL(upstream.url).origin,
      ...['authorization', 'api-key'].map((name) => upstream.headers.get(name)),
    ];
    this.#scope = createHash('sha256').update(JSON.stringify(caller)).digest('base64');
  }

  /** `ids` name the turn that `request` began and `output` ended. A stream gives the draft's ids out too early to change. */
  remember(ids: readonly unknown[], request: Json, output: readonly Json[]): void {
    const hosted = new Set(hostedWorkOf(output).map(({ id }) => id));
    for (const item of output.filter(({ id }) => id && !hosted.has(id)))
      this.#memory.set(this.#scope + item.id, { items: detached(item) });
    if (request.store === false) return;
    const items = [
      ...inputOf(request),
      ...output.flatMap((item) => (hosted.has(item.id) ? [item] : detached(item))),
    ];
    for (const id of ids)
      this.#memory.set(this.#scope + id, { previous: request.previous_response_id, items });
  }

  /** The request itself, unless it has such an id. */
  async resolve(request: Json, signal: AbortSignal | undefined): Promise<Json> {
    const given = inputOf(request);
    const replacements = given.map((item) => this.#replacementOf(item));
    const input = given.flatMap((item, index) => replacements[index] ?? [item]);
    const turn = await this.#turnOf(request.previous_response_id, signal);
    if (turn)
      return {
        ...request,
        previous_response_id: turn.previous ?? undefined,
        input: [...turn.items, ...input],
      };
    return replacements.some(Boolean) ? { ...request, input } : request;
  }

  #replacementOf(item: Json): readonly Json[] | undefined {
    if (typeof item.id !== 'string') return undefined;
    const known = isFallbackMessageId(item.id)
      ? detached({ type: 'message', content: this.#fallback })
      : this.#memory.get(this.#scope + item.id)?.items;
    return known && !isReference(item) ? detached(item) : known;
  }

  async #turnOf(id: unknown, signal: AbortSignal | undefined): Promise<Entry | undefined> {
    if (typeof id !== 'string') return undefined;
    const recipe = recipeOf(id);
    return this.#memory.get(this.#scope + id) ?? (recipe && this.#rebuild(recipe, signal));
  }

  /** For a minted id that this process does not remember. */
  async #rebuild(recipe: Recipe, signal: AbortSignal | undefined): Promise<Entry> {
    const [draft, input, winner] = await Promise.all([
      this.#upstream.resource(['responses', recipe.draft], { signal }),
      storedItems(this.#upstream, ['responses', recipe.draft, 'input_items'], signal, recipe.inputs),
      recipe.winner === null ? undefined : this.#upstream.resource(['responses', recipe.winner], { signal }),
    ]);
    const [drafted, own] = [listOf(draft.output), listOf(winner?.output)];
    const content = continued(
      textOf(drafted).slice(0, recipe.released),
      winner ? textOf(own) : this.#fallback,
    );
    const said = [{ type: 'message', content }, ...own.filter(isCall)].flatMap(detached);
    return { previous: draft.previous_response_id, items: [...input, ...hostedWorkOf(drafted), ...said] };
  }
}
