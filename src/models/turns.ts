import { addAbortListener } from 'node:events';

/** Runs tasks one at a time, in the order given. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  /** On abort the caller is released at once, and a task that has not begun never does. */
  async run<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const turn = this.#last.then(() => {
      signal?.throwIfAborted();
      return task();
    });
    this.#last = turn.then(
      () => undefined,
      () => undefined,
    );
    if (!signal) return turn;
    return new Promise((resolve, reject) => {
      const listener = addAbortListener(signal, () => reject(signal.reason));
      turn.then(resolve, reject).finally(() => listener[Symbol.dispose]());
    });
  }
}
