import type { Piece } from '../chat/model.ts';
import { sentenceEnds } from '../chat/passages.ts';

/** With more sentences than this waiting, they are checked together, so that the check catches up. */
const LONGEST_BACKLOG = 8;

/** A full stop with nothing after it may be the dot of "example.com", until the stream has paused this long. */
const PAUSE_MS = 200;

/** Lets a streamed draft through one checked sentence at a time, and holds all from the first that fails. */
export class StreamGate {
  /** The text that has gone out. */
  released = '';
  readonly held: Piece[] = [];
  readonly #send: (piece: Piece) => void;
  readonly #passes: (prefix: string) => Promise<boolean>;
  #text = '';
  #cleared = 0;
  #open: boolean;
  #pause: NodeJS.Timeout | undefined;
  /** The length of the text when the stream last paused after a stop. */
  #pausedAt = -1;
  #working: Promise<void> | undefined;

  /** With `open` false, everything is held. */
  constructor(send: (piece: Piece) => void, passes: (prefix: string) => Promise<boolean>, open: boolean) {
    this.#send = send;
    this.#passes = passes;
    this.#open = open;
  }

  readonly push = (piece: Piece): void => {
    this.held.push(piece);
    this.#text += piece.text;
    // JSON means nothing until it is whole.
    if (/^\s*[{[]/.test(this.#text.slice(0, 20))) this.#open = false;
    if (!this.#open) return;
    this.#working ??= this.#advance();
    clearTimeout(this.#pause);
    if (!/\D[.!?]$/.test(this.#text.slice(-2))) return;
    this.#pause = setTimeout(() => {
      this.#pausedAt = this.#text.length;
      this.#working ??= this.#advance();
    }, PAUSE_MS);
  };

  /** Resolves once all that may go out has gone. */
  async drain(): Promise<void> {
    clearTimeout(this.#pause);
    await this.#working;
  }

  /** Nothing more goes out. */
  close(): void {
    clearTimeout(this.#pause);
    this.#open = false;
  }

  async #advance(): Promise<void> {
    // Pieces that arrive together are looked at together.
    await undefined;
    try {
      while (this.#open) {
        const waiting = this.#text.slice(this.#cleared);
        const paused = this.#pausedAt === this.#text.length;
        const ends = sentenceEnds(paused ? `${waiting} ` : waiting).map((end) =>
          Math.min(end, waiting.length),
        );
        const end = ends.length > LONGEST_BACKLOG && this.#cleared > 0 ? ends.at(-1) : ends[0];
        if (end === undefined) break;
        if (!(await this.#passes(this.#text.slice(0, this.#cleared + end)))) this.#open = false;
        if (!this.#open) break;
        this.#cleared += end;
        this.#release();
      }
    } catch {
      // The check of the whole reply meets the same fault, and reports it.
      this.#open = false;
    }
    this.#working = undefined;
  }

  #release(): void {
    for (let [piece] = this.held; piece && piece.channel !== 'tool'; [piece] = this.held) {
      const room = this.#cleared - this.released.length;
      if (room === 0) return;
      const parts = piece.text.length <= room ? [piece] : piece.split?.(room);
      if (!parts) return;
      const [sent, ...rest] = parts;
      this.held.splice(0, 1, ...rest);
      if (!sent) return;
      this.released += sent.text;
      this.#send(sent);
    }
  }
}
