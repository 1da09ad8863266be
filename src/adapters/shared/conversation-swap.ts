import { PhaselockError } from '../../errors.ts';
import { log } from '../../log.ts';

/** The most that the API takes in one call. */
const ITEMS_PER_CALL = 20;
const SWAP_TIME_MS = 30_000;

/** The items of a conversation that the provider keeps. */
export interface ConversationItems<Item> {
  readonly id: string;
  remove(item: string, signal: AbortSignal): Promise<unknown>;
  add(items: Item[], signal: AbortSignal): Promise<unknown>;
}

/** Takes a draft's items out and puts in what was sent. It goes on if the caller leaves, and a failure costs no reply. */
export async function swapItems<Item>(
  { id, remove, add }: ConversationItems<Item>,
  drafted: readonly string[],
  sent: readonly Item[],
): Promise<void> {
  const signal = AbortSignal.timeout(SWAP_TIME_MS);
  try {
    // The provider locks a conversation for each change, so these go one by one.
    for (const item of drafted.toReversed()) await remove(item, signal);
    for (let at = 0; at < sent.length; at += ITEMS_PER_CALL)
      await add(sent.slice(at, at + ITEMS_PER_CALL), signal);
  } catch (error) {
    // Another's message may quote the chat.
    const cause = error instanceof PhaselockError ? error.message : error instanceof Error && error.name;
    log().error(
      { conversation: id, items: drafted, cause },
      'A conversation may still hold a rejected draft; delete these items from it.',
    );
  }
}
