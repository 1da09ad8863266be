import { setImmediate as nextTick } from 'node:timers/promises';
import { messageOf } from '../../errors.ts';
import { log } from '../../log.ts';
import type { TraceRecord } from './format.ts';
import type { LogOptions } from './options.ts';
import { RotatingLog } from './rotating-log.ts';

/** Beyond this many, the disk is stuck, and holding more would use up the memory. */
export const MOST_WAITING = 10_000;
/** Records made between two turns of the event loop. */
const BATCH = 16;

/** A trace log that no reply waits for, and that never throws. What it cannot write, it counts and logs. */
export class BackgroundLog {
  readonly #files: RotatingLog;
  readonly #waiting: (() => TraceRecord)[] = [];
  #writing: Promise<void> | undefined;
  #lost = 0;

  constructor(options: LogOptions) {
    this.#files = new RotatingLog(options);
  }

  /** The record is made later, since that takes time too. */
  add(record: () => TraceRecord): void {
    if (this.#waiting.length >= MOST_WAITING) this.#lose('the disk does not keep up');
    else this.#waiting.push(record);
    this.#writing ??= this.#drain();
  }

  /** Opens the log now, so that a wrong path is logged before the first turn. */
  start(): void {
    this.#writing ??= this.#drain();
  }

  async idle(): Promise<void> {
    await this.#writing;
  }

  async #drain(): Promise<void> {
    do {
      await nextTick();
      const batch = this.#waiting.splice(0, BATCH);
      try {
        const results = await this.#files.append(batch.map((make) => make()));
        const failures = results.filter((result) => result.status === 'rejected');
        for (const { reason } of failures) this.#lose(messageOf(reason));
        if (results.length > 0 && failures.length === 0) this.#recover();
      } catch (error) {
        if (batch.length === 0) log().error({ cause: messageOf(error) }, 'The trace log cannot be written.');
        for (const _ of batch) this.#lose(messageOf(error));
      }
    } while (this.#waiting.length > 0);
    this.#writing = undefined;
  }

  /** Logged at the first loss, the tenth, the hundredth and so on: standard error may be on the same disk. */
  #lose(cause: string): void {
    this.#lost += 1;
    if (Number.isInteger(Math.log10(this.#lost)))
      log().error({ cause, lost: this.#lost }, 'The trace log is losing turns. Replies are not affected.');
  }

  #recover(): void {
    if (this.#lost > 0) log().warn({ lost: this.#lost }, 'The trace log is being written again.');
    this.#lost = 0;
  }
}
