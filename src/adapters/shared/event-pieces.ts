import type { Piece } from '../../chat/model.ts';
import { omit } from './fields.ts';

interface StreamEvent {
  readonly type: string;
  readonly delta?: string;
}

export interface EventKinds<Event> {
  /** The type of the events that carry the provider's own chunks. */
  readonly raw: string;
  channelOf(event: Event): Piece['channel'];
}

/**
 * Gathers a framework's stream events into pieces. A raw chunk may come before the text that is read from it,
 * so it shares a piece with that text, and cannot go out ahead of the check.
 */
export class EventPieces<Event extends StreamEvent> {
  readonly #stream: (piece: Piece) => void;
  readonly #kinds: EventKinds<Event>;
  #leading: Event[] = [];

  constructor(stream: (piece: Piece) => void, kinds: EventKinds<Event>) {
    this.#stream = stream;
    this.#kinds = kinds;
  }

  readonly add = (event: Event): void => {
    if (this.#isRaw(event) && this.#leading.some(this.#isRaw)) this.flush();
    const channel = this.#kinds.channelOf(event);
    if (channel === 'side') this.#leading.push(event);
    else if (channel === 'text') this.#stream(this.#textPiece(this.#leading.splice(0), event));
    else this.#stream({ channel, text: '', native: [...this.#leading.splice(0), event] });
  };

  flush(): void {
    this.#stream({ channel: 'side', text: '', native: this.#leading.splice(0) });
  }

  readonly #isRaw = (event: Event): boolean => event.type === this.#kinds.raw;

  #textPiece(leading: Event[], event: Event): Piece {
    const text = event.delta ?? '';
    // Raw chunks and `providerData` repeat the whole text, so they stay with its end.
    const split = (at: number): [Piece, Piece] => {
      const head = [...leading.filter((each) => !this.#isRaw(each)), { ...event, delta: text.slice(0, at) }];
      return [
        {
          channel: 'text',
          text: text.slice(0, at),
          native: head.map((each) => omit(each, ['providerData'])),
        },
        this.#textPiece(leading.filter(this.#isRaw), { ...event, delta: text.slice(at) }),
      ];
    };
    return { channel: 'text', text, native: [...leading, event], split };
  }
}

export function eventsOf<Event>(pieces: readonly Piece[] = []): Event[] {
  return pieces.flatMap(({ native }) => native as Event[]);
}
