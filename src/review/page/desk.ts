import type { TraceRecord } from '../../guard/trace-log/format.ts';
import type { Subject } from '../labels.ts';
import type { OwnLabels } from './own-labels.ts';
import { summaryOf, type TurnIndex, type TurnSummary } from './turn-index.ts';

export const VIEWS = {
  queue: 'To review',
  flag: 'Flagged',
  doubt: 'In doubt',
  pass: 'Passed',
  unchecked: 'Unchecked',
  choices: 'With candidates',
  labelled: 'Labelled',
  all: 'All',
} as const;

export type View = keyof typeof VIEWS;

/** By default the sampling rate is the lowest of these that gives enough passed replies to calibrate on. */
const RATES = [0.05, 0.1, 0.25, 0.5];
const ENOUGH_PASSED = 100;

interface Sample {
  readonly turns: readonly TurnSummary[];
  readonly rate: number;
  /** Labelled or not. */
  readonly queued: readonly TurnSummary[];
}

/** What a reviewer is asked of a turn: each finding, or else the reply as a whole. */
export function subjectsOf({ trace }: TraceRecord): Subject[] {
  return trace.findings.length > 0
    ? trace.findings.map((_, finding) => ({ about: 'finding', finding }))
    : [{ about: 'reply' }];
}

/** A log as one reviewer sees it. */
export class Desk {
  readonly index: TurnIndex;
  readonly labels: OwnLabels;
  readonly #givenRate: number | undefined;
  #drawn: Sample | undefined;

  constructor(index: TurnIndex, labels: OwnLabels, rate?: number) {
    this.index = index;
    this.labels = labels;
    this.#givenRate = rate;
  }

  /** The share of passed replies that come into the queue. */
  rate(): number {
    return this.#sample().rate;
  }

  /** A label's copy stands in for a turn that has been rotated away. */
  async record(id: string): Promise<TraceRecord | undefined> {
    return (await this.index.record(id)) ?? this.labels.on(id)[0]?.logged;
  }

  chanceOf(record: TraceRecord): number | null {
    return chanceOf(summaryOf(record), this.rate());
  }

  /** Newest first. `current` keeps its place in the queue, although it may just have been labelled. */
  idsIn(view: View, current?: string): string[] {
    if (view === 'labelled') return [...new Set(this.labels.all().map(({ turn }) => turn))].reverse();
    const turns =
      view === 'queue'
        ? this.#queue(current)
        : this.index.turns.filter(
            (turn) => view === 'all' || (view === 'choices' ? turn.candidates > 1 : turn.verdict === view),
          );
    return turns.map(({ id }) => id).reverse();
  }

  #queue(current?: string): TurnSummary[] {
    const { queued } = this.#sample();
    const isWaiting = ({ id, findings }: TurnSummary): boolean =>
      this.labels.on(id).reduce((count, { about }) => count + Number(about !== 'winner'), 0) <
      Math.max(1, findings);
    return queued.filter((turn) => turn.id === current || isWaiting(turn));
  }

  /** Drawn again only when the log has changed. */
  #sample(): Sample {
    const { turns } = this.index;
    if (this.#drawn?.turns !== turns) {
      const passed = turns.reduce((count, { verdict }) => count + Number(verdict === 'pass'), 0);
      const rate = this.#givenRate ?? RATES.find((each) => each * passed >= ENOUGH_PASSED) ?? 1;
      this.#drawn = { turns, rate, queued: turns.filter((turn) => chanceOf(turn, rate) !== null) };
    }
    return this.#drawn;
  }
}

function chanceOf({ findings, verdict, draw }: TurnSummary, rate: number): number | null {
  if (findings > 0) return 1;
  return verdict === 'pass' && draw < rate ? rate : null;
}
