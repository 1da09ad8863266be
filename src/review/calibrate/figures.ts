import type { Verdict } from '../../checks/result.ts';
import type { Estimate } from '../../stats/bootstrap.ts';
import { sum } from '../../stats/vector.ts';
import { wilson } from '../../stats/wilson.ts';

export interface Outcome {
  readonly wrong: boolean;
  readonly weight: number;
  readonly verdict: Verdict;
}

/** Each is null where no label bears on it. */
export interface Figures {
  /** Of right replies that were checked, the share flagged. */
  readonly falseAlarms: Estimate | null;
  /** Of wrong replies, the share flagged. */
  readonly recall: Estimate | null;
  /** Of wrong replies, the share flagged or put to the judge. */
  readonly recallWithDoubt: Estimate | null;
  /** Of all replies, the share in doubt or unchecked. */
  readonly judgeShare: Estimate | null;
}

/** Unequal weights count as fewer labels (Kish's effective size). */
function shareOf(outcomes: readonly Outcome[], ...verdicts: Verdict[]): Estimate | null {
  if (outcomes.length === 0) return null;
  const total = sum(outcomes.map(({ weight }) => weight));
  const value = sum(outcomes.map(({ weight, verdict }) => (verdicts.includes(verdict) ? weight : 0))) / total;
  const size = total ** 2 / sum(outcomes.map(({ weight }) => weight ** 2));
  return { ...wilson(value * size, size), value };
}

export function figuresOf(outcomes: readonly Outcome[]): Figures {
  const mistakes = outcomes.filter(({ wrong }) => wrong);
  return {
    falseAlarms: shareOf(
      outcomes.filter(({ wrong, verdict }) => !wrong && verdict !== 'unchecked'),
      'flag',
    ),
    recall: shareOf(mistakes, 'flag'),
    recallWithDoubt: shareOf(mistakes, 'flag', 'doubt'),
    judgeShare: shareOf(outcomes, 'doubt', 'unchecked'),
  };
}
