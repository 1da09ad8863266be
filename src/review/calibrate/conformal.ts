import { sum } from '../../stats/vector.ts';
import { LOWEST_FLAG, STEPS } from './flag-level.ts';

export interface Levelled {
  readonly wrong: boolean;
  /** As `flagLevel` gives it. */
  readonly level: number | null;
  /** How many replies of the traffic it stands for. */
  readonly weight: number;
}

/** Lets 1/50 be 0.02. */
const ROUNDING = 1e-9;

/** The right replies that a promise needs, were none of them flagged. */
export function fewestLabels(falseAlarms: number): number {
  return Math.ceil(1 / falseAlarms - 1 - ROUNDING);
}

/**
 * The share of right replies that can be promised at a threshold. By conformal risk control, the reply to come is
 * counted as one more false alarm, of the greatest weight. Unchecked replies are never flagged, and prove nothing.
 */
export function promiseAt(flag: number, sample: readonly Levelled[]): number {
  const checked = sample.filter(({ level }) => level !== null);
  const next = checked.reduce((heaviest, { weight }) => Math.max(heaviest, weight), 1);
  const right = checked.filter(({ wrong }) => !wrong);
  const flagged = right.filter(({ level }) => (level ?? 0) >= flag);
  const weightOf = (replies: Levelled[]): number => sum(replies.map(({ weight }) => weight));
  return (weightOf(flagged) + next) / (weightOf(right) + next);
}

/** The lowest threshold that keeps the promise, if any does. */
export function lowestFlag(sample: readonly Levelled[], falseAlarms: number): number | undefined {
  const keeps = (step: number): boolean => promiseAt(step / STEPS, sample) <= falseAlarms * (1 + ROUNDING);
  let [breaking, keeping] = [LOWEST_FLAG * STEPS - 1, STEPS];
  if (!keeps(keeping)) return undefined;
  while (keeping - breaking > 1) {
    const middle = Math.floor((breaking + keeping) / 2);
    if (keeps(middle)) keeping = middle;
    else breaking = middle;
  }
  return keeping / STEPS;
}

/** Goes under `doubt` only as far as catches a labelled mistake: further down, false alarms buy nothing. */
export function usefulFlag(lowest: number, sample: readonly Levelled[], doubt: number): number {
  const caught = sample.flatMap(({ wrong, level }) =>
    wrong && level !== null && level >= lowest ? level : [],
  );
  return Math.max(
    lowest,
    caught.reduce((least, level) => Math.min(least, level), doubt),
  );
}
