import type { Piece } from '../../chat/model.ts';
import type { GuardReply } from '../../guard/turn.ts';
import { isJson, type Json } from '../shared/fields.ts';
import type { Outcome } from './api.ts';

/** Carries the streamed pieces of one choice into its turn, and those that the guard lets through to the caller. */
export class Lane {
  readonly #send: (event: Json) => void;
  readonly #isEnforced: boolean;
  readonly #early: Piece[] = [];
  readonly #waiting: Piece[] = [];
  readonly #sent: Json[] = [];
  #gate: ((piece: Piece) => void) | undefined;

  constructor(send: (event: Json) => void, isEnforced: boolean) {
    this.#send = send;
    this.#isEnforced = isEnforced;
  }

  /** From the provider. */
  push(piece: Piece): void {
    if (this.#gate) this.#gate(piece);
    else this.#early.push(piece);
  }

  /** The turn has asked for its draft, which may have begun already. */
  connect(gate: (piece: Piece) => void): void {
    this.#gate = gate;
    for (const piece of this.#early.splice(0)) gate(piece);
  }

  /** From the guard. Other pieces go out only with text, so that a winner always continues an open text. */
  readonly release = (piece: Piece): void => {
    this.#waiting.push(piece);
    if (piece.text || !this.#isEnforced) this.#flush(this.#waiting.splice(0));
  };

  finish(reply: GuardReply): Outcome {
    const draftWon = (reply.trace?.outcome ?? 'draft') === 'draft';
    if (draftWon) this.#flush([...this.#waiting, ...(reply.held ?? [])]);
    return { reply, draftWon, sent: this.#sent };
  }

  #flush(pieces: readonly Piece[]): void {
    for (const event of pieces.map(({ native }) => native).filter(isJson)) {
      this.#sent.push(event);
      this.#send(event);
    }
  }
}
