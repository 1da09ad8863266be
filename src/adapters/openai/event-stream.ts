import type { Json } from '../shared/fields.ts';

/** Gateways close a connection that stays silent, as ours does while a reply is held. */
const KEEP_ALIVE_MS = 15_000;

/** The server-sent events that the caller reads. */
export class EventStream {
  readonly body: ReadableStream<Uint8Array>;
  readonly #keepAlive = setInterval(() => this.#write(': keep-alive'), KEEP_ALIVE_MS).unref();
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #sequence: number | undefined;

  constructor(onCancel: (reason: unknown) => void) {
    this.body = new ReadableStream({
      start: (controller) => {
        this.#controller = controller;
      },
      cancel: (reason) => {
        this.#detach();
        onCancel(reason);
      },
    });
  }

  /** Events are split, dropped and added on the way, so those that have numbers are numbered afresh. */
  readonly send = (event: Json): void => {
    const { type, sequence_number } = event;
    let numbered = event;
    if (typeof sequence_number === 'number') {
      this.#sequence = this.#sequence === undefined ? sequence_number : this.#sequence + 1;
      numbered = { ...event, sequence_number: this.#sequence };
    }
    this.#write(`${typeof type === 'string' ? `event: ${type}\n` : ''}data: ${JSON.stringify(numbered)}`);
  };

  close(trailer?: string): void {
    if (trailer) this.#write(`data: ${trailer}`);
    this.#detach()?.close();
  }

  abort(reason: unknown): void {
    this.#detach()?.error(reason);
  }

  #write(lines: string): void {
    this.#controller?.enqueue(new TextEncoder().encode(`${lines}\n\n`));
  }

  #detach(): ReadableStreamDefaultController<Uint8Array> | undefined {
    const controller = this.#controller;
    this.#controller = undefined;
    clearInterval(this.#keepAlive);
    return controller;
  }
}
