import { bootstrapByGroup, type Estimate } from '../../stats/bootstrap.ts';
import { normalQuantile, studentReach } from '../../stats/distributions.ts';
import { groupBy } from '../../stats/group-by.ts';
import { clamp, sum } from '../../stats/vector.ts';
import { wilson } from '../../stats/wilson.ts';

export interface Measured {
  readonly group: string;
  /** The turns of one chat are alike, so they count as one draw. */
  readonly chat: string;
  readonly value: number;
}

export interface GroupMean extends Estimate {
  readonly group: string;
  readonly turns: number;
}

export interface BiasGap {
  /** Those with enough chats, lowest first. */
  readonly groups: readonly GroupMean[];
  /** The highest mean less the lowest. Null with fewer than two groups. */
  readonly gap: Estimate | null;
}

export const FEWEST_CHATS = 5;
/** Further chats are dealt into this many lots, which keeps the bootstrap valid and its cost fixed. */
const MOST_LOTS = 400;

function widened({ value, low, high }: Estimate, factor: number): Estimate {
  return { value, low: value - factor * (value - low), high: value + factor * (high - value) };
}

function meanOf(rows: readonly Measured[], kind: 'mean' | 'share'): Estimate | undefined {
  const chats = [...groupBy(rows, ({ chat }) => chat).values()];
  if (chats.length < FEWEST_CHATS) return undefined;
  const lots = [...groupBy(chats.entries(), ([index]) => index % MOST_LOTS)].map(([lot, dealt]) => {
    const values = dealt.flatMap(([, turns]) => turns.map(({ value }) => value));
    return { group: String(lot), total: sum(values), turns: values.length };
  });
  const resampled = bootstrapByGroup(
    lots,
    (sample) => sum(sample.map(({ total }) => total)) / sum(sample.map(({ turns }) => turns)),
  );
  // A bootstrap of few chats is too narrow, and of a share of 0 has no width at all.
  const { length } = lots;
  const { value, low, high } = widened(
    resampled,
    (Math.sqrt(length / (length - 1)) * studentReach(length - 1)) / normalQuantile(0.975),
  );
  if (kind === 'mean') return { value, low, high };
  const plain = wilson(value * rows.length, rows.length);
  return { value, low: clamp(low, 0, plain.low), high: clamp(high, plain.high, 1) };
}

/**
 * The largest gap is above zero even between equal groups, and so would its own bootstrap be. So its interval comes
 * from those of all the pairs (Newcombe's method), widened so that they hold together (Bonferroni's).
 */
function gapOf(means: readonly Estimate[]): Estimate | null {
  const pairs = (means.length * (means.length - 1)) / 2;
  if (pairs < 1) return null;
  const factor = normalQuantile(1 - 0.025 / pairs) / normalQuantile(0.975);
  const gap = { value: 0, low: 0, high: 0 };
  for (const upper of means) {
    for (const lower of means.filter((other) => other !== upper)) {
      const value = upper.value - lower.value;
      gap.value = Math.max(gap.value, value);
      gap.low = Math.max(
        gap.low,
        value - factor * Math.hypot(upper.value - upper.low, lower.high - lower.value),
      );
      gap.high = Math.max(
        gap.high,
        value + factor * Math.hypot(upper.high - upper.value, lower.value - lower.low),
      );
    }
  }
  return gap;
}

/** The values of a `share` are 0 or 1. */
export function biasGap(rows: readonly Measured[], kind: 'mean' | 'share'): BiasGap {
  const groups = [...groupBy(rows, ({ group }) => group)]
    .flatMap(([group, own]) => {
      const estimate = meanOf(own, kind);
      return estimate ? { group, turns: own.length, ...estimate } : [];
    })
    .sort((a, b) => a.value - b.value);
  return { groups, gap: gapOf(groups) };
}

/** Over the limit, and more than chance explains. */
export function exceeds({ gap }: BiasGap, limit: number): boolean {
  return gap !== null && gap.value > limit && gap.low > 0;
}
