import { groupBy } from '../../stats/group-by.ts';
import { quantile } from '../../stats/quantile.ts';
import { extent } from '../../stats/spread.ts';
import type { TurnSummary } from './turn-index.ts';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

export const PERIODS = {
  all: { name: 'Whole log', ms: Infinity },
  week: { name: 'Last week', ms: 7 * DAY },
  day: { name: 'Last day', ms: DAY },
  hour: { name: 'Last hour', ms: HOUR },
} as const;

export type Period = keyof typeof PERIODS;

const STEPS = [
  ...[1, 2, 5, 15, 30].flatMap((count) => [count * SECOND, count * MINUTE]),
  ...[1, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 28].map((count) => count * DAY),
].sort((a, b) => a - b);
const MOST_BARS = 48;
/** With fewer turns to a bar, rates are mostly noise. */
const TURNS_A_BAR = 8;

/** Each is NaN where no turn has it. */
export interface Figures {
  readonly replies: number;
  /** Per 1,000 replies, as is `unchecked`. */
  readonly flags: number;
  readonly unchecked: number;
  readonly doubts: number;
  readonly judged: number;
  readonly extraCalls: number;
  readonly latency: number;
  readonly slowLatency: number;
  readonly risk: number;
  readonly drift: number;
}

export interface Trends {
  readonly whole: Figures;
  readonly first: number;
  readonly last: number;
  readonly stepMs: number;
  readonly bars: readonly (Figures & { readonly start: number })[];
}

function figuresOf(turns: readonly TurnSummary[]): Figures {
  const meanOf = (read: (turn: TurnSummary) => number | boolean | null): number => {
    let [total, count] = [0, 0];
    for (const turn of turns) {
      const value = read(turn);
      total += Number(value);
      count += Number(value !== null);
    }
    return total / count;
  };
  // A typed array sorts several times faster, and leaves `quantile` nothing to do.
  const times = [...new Float64Array(turns.map(({ addedMs }) => addedMs)).sort()];
  return {
    replies: turns.length,
    flags: 1000 * meanOf(({ verdict }) => verdict === 'flag'),
    unchecked: 1000 * meanOf(({ verdict }) => verdict === 'unchecked'),
    doubts: meanOf(({ inDoubt }) => inDoubt),
    judged: meanOf(({ judged }) => judged),
    extraCalls: meanOf(({ extraCalls }) => extraCalls),
    latency: quantile(times, 0.5),
    slowLatency: quantile(times, 0.95),
    risk: meanOf(({ risk }) => risk),
    drift: meanOf(({ drift }) => drift),
  };
}

/** A period ends at the newest turn, so that an old log has one too. There must be a turn. */
export function trendsOf(all: readonly TurnSummary[], period: Period): Trends {
  const [, last] = extent(all.map(({ time }) => time));
  const turns = all.filter(({ time }) => time > last - PERIODS[period].ms);
  const [first] = extent(turns.map(({ time }) => time));
  const shortest = (last - first) / Math.min(MOST_BARS - 1, Math.ceil(turns.length / TURNS_A_BAR));
  const stepMs = STEPS.find((step) => step >= shortest) ?? Math.ceil(shortest / DAY) * DAY;
  const stepOf = (time: number): number => Math.floor(time / stepMs);
  const steps = groupBy(turns, ({ time }) => stepOf(time));
  const bars = Array.from({ length: stepOf(last) - stepOf(first) + 1 }, (_, at) => ({
    start: (stepOf(first) + at) * stepMs,
    ...figuresOf(steps.get(stepOf(first) + at) ?? []),
  }));
  return { whole: figuresOf(turns), first, last, stepMs, bars };
}
