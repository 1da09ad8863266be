const FIRST_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 60_000;

/** Loads on first use. A failure is given to callers for a while, longer each time, and then tried again. */
export class Lazy<T> {
  readonly #load: () => Promise<T>;
  #attempt: Promise<T> | undefined;
  #retryAt = Number.POSITIVE_INFINITY;
  #failures = 0;

  constructor(load: () => Promise<T>) {
    this.#load = load;
  }

  get(): Promise<T> {
    if (!this.#attempt || performance.now() >= this.#retryAt) {
      this.#retryAt = Number.POSITIVE_INFINITY;
      this.#attempt = this.#load().catch((error) => {
        this.#retryAt =
          performance.now() + Math.min(FIRST_BACKOFF_MS * 2 ** this.#failures++, MAX_BACKOFF_MS);
        throw error;
      });
    }
    return this.#attempt;
  }

  /** Forgets the value and hands it over for disposal, if one was loaded or is on its way. */
  async take(): Promise<T | undefined> {
    const attempt = this.#attempt;
    this.#attempt = undefined;
    this.#failures = 0;
    return attempt?.catch(() => undefined);
  }
}
