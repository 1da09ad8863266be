import { PhaselockError } from '../errors.ts';

const FIRST_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 60_000;

/** Loads on first use. A failure is given to callers for a while, longer each time, and then tried again. */
export class Lazy<T> {
  readonly #load: (signal: AbortSignal) => Promise<T>;
  #attempt: { value: Promise<T>; loading: AbortController; retryAt: number } | undefined;
  #failures = 0;

  constructor(load: (signal: AbortSignal) => Promise<T>) {
    this.#load = load;
  }

  get(): Promise<T> {
    if (this.#attempt && performance.now() < this.#attempt.retryAt) return this.#attempt.value;
    const loading = new AbortController();
    const attempt = {
      loading,
      retryAt: Number.POSITIVE_INFINITY,
      value: this.#load(loading.signal).catch((error): never => {
        loading.signal.throwIfAborted();
        attempt.retryAt =
          performance.now() + Math.min(FIRST_BACKOFF_MS * 2 ** this.#failures++, MAX_BACKOFF_MS);
        throw error;
      }),
    };
    this.#attempt = attempt;
    return attempt.value;
  }

  /** Fails a download or conversion under way, and whoever is waiting for it. */
  cancel(): void {
    this.#attempt?.loading.abort(
      new PhaselockError('failure', 'The local model was closed while it loaded. Call it again to load it.'),
    );
  }

  /** Forgets the value, and hands it over for disposal if there is one. */
  async take(): Promise<T | undefined> {
    const attempt = this.#attempt;
    this.#attempt = undefined;
    this.#failures = 0;
    return attempt?.value.catch(() => undefined);
  }
}
