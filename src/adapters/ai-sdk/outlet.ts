import { ITEM_LINKS, without } from './metadata.ts';
import type { Content, Part, Result } from './types.ts';

function isLinked(part: Part): boolean {
  const metadata = 'providerMetadata' in part ? part.providerMetadata : undefined;
  return Object.values(metadata ?? {}).some((entry) => ITEM_LINKS.some((key) => entry[key] != null));
}

function unlinked(part: Part): Part {
  return 'providerMetadata' in part && isLinked(part)
    ? { ...part, providerMetadata: without(part.providerMetadata, ITEM_LINKS) }
    : part;
}

function isToolPart(part: Part | Content): part is Extract<Part, { type: 'tool-call' | 'tool-result' }> {
  return part.type === 'tool-call' || part.type === 'tool-result';
}

function partsOf(content: Content, index: number): Part[] {
  if (content.type === 'text' || content.type === 'reasoning') {
    const { type, text, providerMetadata } = content;
    const id = `phaselock-${index}`;
    return [
      { type: `${type}-start`, id, providerMetadata },
      { type: `${type}-delta`, id, delta: text },
      { type: `${type}-end`, id, providerMetadata },
    ];
  }
  if (content.type !== 'tool-call') return [content];
  const { toolCallId: id, toolName, input, providerExecuted, dynamic } = content;
  return [
    { type: 'tool-input-start', id, toolName, providerExecuted, dynamic },
    { type: 'tool-input-delta', id, delta: input },
    { type: 'tool-input-end', id },
    content,
  ];
}

/**
 * The parts that the caller gets of a streamed turn. Until a stored item is known to stand, nothing links to it,
 * so the caller's message never points at a rejected draft, even if the stream is cut short.
 */
export class Outlet {
  readonly #send: (part: Part) => void;
  /** The ends of the blocks that are open, by type and id. */
  readonly #open = new Map<string, Extract<Part, { type: 'text-end' | 'reasoning-end' }>>();
  /** Stored reasoning is accepted only together with the item that follows it, so its end waits for that item. */
  readonly #waiting: Part[] = [];
  /** The provider's own calls and results that have gone out, by type and id. */
  readonly #hosted = new Set<string>();
  #started = false;

  constructor(send: (part: Part) => void) {
    this.#send = send;
  }

  /** Sends a part of a draft that may yet be rejected. */
  readonly release = (part: Part): void => {
    this.#started = true;
    if (part.type === 'text-start' || part.type === 'reasoning-start') {
      const type = part.type === 'text-start' ? 'text-end' : 'reasoning-end';
      this.#open.set(`${type} ${part.id}`, { type, id: part.id });
    } else if (part.type === 'text-end' || part.type === 'reasoning-end') {
      this.#open.delete(`${part.type} ${part.id}`);
    } else if (isToolPart(part)) this.#hosted.add(`${part.type} ${part.toolCallId}`);

    if (part.type === 'reasoning-end' && isLinked(part)) this.#waiting.push(part);
    else if (part.type === 'text-end' || isToolPart(part)) this.keep([part]);
    else this.#send(unlinked(part));
  };

  /** Sends parts of a draft that stand. */
  keep(parts: readonly Part[]): void {
    for (const part of [...this.#waiting.splice(0), ...parts]) this.#send(part);
  }

  /** Sends the winner in place of the draft, and returns the metadata that is true of what was sent. */
  replace(
    { content, response, warnings, providerMetadata }: Result,
    rest: string,
  ): Result['providerMetadata'] {
    const { id, modelId, timestamp } = response ?? {};
    const metadata: Part = { type: 'response-metadata', id, modelId, timestamp };
    if (!this.#started) {
      this.keep([{ type: 'stream-start', warnings }, metadata, ...content.flatMap(partsOf)]);
      return providerMetadata;
    }
    // The message is now part draft and part winner, so it matches no stored item and no list of logprobs.
    const ends = [...this.#open.values()];
    const text = ends.findLast(({ type }) => type === 'text-end');
    const others = content.filter((part) =>
      isToolPart(part)
        ? !this.#hosted.has(`${part.type} ${part.toolCallId}`)
        : part.type !== 'text' && part.type !== 'reasoning',
    );
    const parts: Part[] = [
      ...this.#waiting.splice(0),
      metadata,
      ...(text ? [{ type: 'text-delta' as const, id: text.id, delta: rest }] : []),
      ...ends,
      ...[...(text || !rest ? [] : [{ type: 'text' as const, text: rest }]), ...others].flatMap(partsOf),
    ];
    this.keep(parts.map(unlinked));
    return without(providerMetadata, ['logprobs']);
  }
}
