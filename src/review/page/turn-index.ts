import { existsSync } from 'node:fs';
import type { Verdict } from '../../checks/result.ts';
import { PhaselockError } from '../../errors.ts';
import type { TraceRecord } from '../../guard/trace-log/format.ts';
import {
  type LoggedTrace,
  readTraceAt,
  readTraces,
  type TraceCursor,
  type TraceLocation,
} from '../../guard/trace-log/read.ts';
import { log } from '../../log.ts';
import { sum } from '../../stats/vector.ts';
import { drawOf } from '../labels.ts';

/** What lists and charts need of a turn. It holds no chat text. */
export interface TurnSummary {
  readonly id: string;
  readonly time: number;
  /** The draft's, as are `findings`, `risk` and `drift`. */
  readonly verdict: Verdict;
  readonly findings: number;
  readonly risk: number | null;
  /** How far P is from 1, in [0, 1]. */
  readonly drift: number | null;
  readonly candidates: number;
  readonly inDoubt: boolean;
  readonly judged: boolean;
  readonly extraCalls: number;
  readonly addedMs: number;
  readonly draw: number;
}

export function summaryOf({ id, time, trace }: TraceRecord): TurnSummary {
  const [draft] = trace.candidates;
  const phase = draft?.scores?.phase ?? null;
  const drafting = trace.calls.filter(({ purpose }) => purpose === 'draft');
  return {
    id,
    time: Date.parse(time),
    verdict: draft?.verdict ?? trace.verdict,
    findings: trace.findings.length,
    risk: trace.local.risk,
    drift: phase === null ? null : (1 - phase) / 2,
    candidates: trace.candidates.length,
    inDoubt: trace.local.verdict === 'doubt',
    judged: Boolean(draft?.judged) || trace.calls.some(({ purpose }) => purpose === 'judge'),
    extraCalls: trace.calls.length - drafting.length,
    addedMs: Math.max(0, trace.timeMs - sum(drafting.map(({ timeMs }) => timeMs))),
    draw: drawOf(id),
  };
}

interface Entry {
  readonly summary: TurnSummary;
  readonly location: TraceLocation;
  /** The cursor's state for its file, which is replaced when the file is. */
  readonly reading: object | undefined;
}

/** Follows a log. Summaries stay in memory, and a turn's text is read from its offset when it is wanted. */
export class TurnIndex {
  /** Oldest first. It is a new list whenever it has changed. */
  turns: readonly TurnSummary[] = [];
  damaged = 0;
  readonly path: string;
  readonly #entries = new Map<string, Entry>();
  readonly #cursor: TraceCursor = new Map();
  #reading: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.path = path;
  }

  /** Takes in what has been appended, and forgets files that have gone. */
  catchUp(): Promise<void> {
    const read = this.#reading.then(() => this.#readOn());
    this.#reading = read.catch(() => undefined);
    return read;
  }

  /** Undefined if the log no longer has it. */
  async record(id: string): Promise<TraceRecord | undefined> {
    const entry = this.#entries.get(id);
    try {
      return entry && (await readTraceAt(entry.location));
    } catch (error) {
      if (error instanceof PhaselockError && error.fault === 'input') return undefined;
      throw error;
    }
  }

  async #readOn(): Promise<void> {
    const before = [...this.#cursor];
    const onDamaged = (problem: string): void => {
      this.damaged += 1;
      log().warn(problem);
    };
    let hasChanged = false;
    try {
      for await (const logged of readTraces(this.path, { cursor: this.#cursor, onDamaged })) {
        this.#add(logged);
        hasChanged = true;
      }
    } finally {
      for (const [file, reading] of before) {
        if (!existsSync(file)) this.#cursor.delete(file);
        if (this.#cursor.get(file) === reading) continue;
        for (const [id, entry] of this.#entries) if (entry.reading === reading) this.#entries.delete(id);
        hasChanged = true;
      }
      if (hasChanged) this.turns = Array.from(this.#entries.values(), ({ summary }) => summary);
    }
  }

  #add({ record, location }: LoggedTrace): void {
    const reading = this.#cursor.get(location.file);
    this.#entries.set(record.id, { summary: summaryOf(record), location, reading });
  }
}
