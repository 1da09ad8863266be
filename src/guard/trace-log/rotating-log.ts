import { rm, stat } from 'node:fs/promises';
import { messageOf } from '../../errors.ts';
import { type LogWriter, openLog } from '../../files/log/open-log.ts';
import { log } from '../../log.ts';
import { TRACE_LOG, type TraceRecord } from './format.ts';
import type { LogOptions } from './options.ts';
import { partPath, partsOf } from './parts.ts';

const USUAL_MAX_BYTES = 128 * 2 ** 20;

interface Part {
  readonly file: string;
  readonly writer: LogWriter<TraceRecord>;
}

/**
 * Appends to the newest file of a log, and starts another when that is full. Processes that find it full together
 * choose the same next name, so they need no lock. Call one method at a time.
 */
export class RotatingLog {
  readonly #options: LogOptions;
  #part: Part | undefined;

  constructor(options: LogOptions) {
    this.#options = options;
  }

  /** Throws if the log cannot be written, or is a file of another kind. */
  async open(): Promise<Part> {
    if (this.#part && (await this.#hasRoom(this.#part))) return this.#part;
    const parts = await partsOf(this.#options.path);
    const newest = parts.at(-1) ?? 0;
    this.#part = await this.#openPart(newest);
    if (await this.#hasRoom(this.#part)) return this.#part;
    this.#part = await this.#openPart(newest + 1);
    await this.#prune(parts.slice(0, -(this.#options.keep ?? Infinity)));
    return this.#part;
  }

  /** They go to one file, which may so pass its limit by that much. Each has its own result. */
  async append(records: readonly TraceRecord[]): Promise<PromiseSettledResult<void>[]> {
    const { writer } = await this.open();
    return Promise.allSettled(records.map((record) => writer.append(record)));
  }

  async #openPart(number: number): Promise<Part> {
    const file = partPath(this.#options.path, number);
    return { file, writer: await openLog(file, TRACE_LOG) };
  }

  /** A file that has gone was pruned or moved, and a newer one may have followed it. */
  async #hasRoom({ file }: Part): Promise<boolean> {
    const status = await stat(file).catch(() => undefined);
    return status !== undefined && status.size < (this.#options.maxBytes ?? USUAL_MAX_BYTES);
  }

  async #prune(parts: readonly number[]): Promise<void> {
    for (const number of parts) {
      try {
        // Opening refuses a file that only has the name of a part.
        const { file } = await this.#openPart(number);
        await rm(file, { force: true });
        log().warn({ file }, 'Deleted an old file of the trace log, as log.keep asks.');
      } catch (error) {
        log().error({ cause: messageOf(error) }, 'An old file of the trace log was not deleted.');
      }
    }
  }
}
