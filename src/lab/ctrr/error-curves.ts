import type { Episode, TurnRecord } from './log-format.ts';

/** A turn as a substrate measures it. Two of its errors depend on the rest of the episode. */
export type MeasuredTurn = Omit<TurnRecord, 'errors'>;

const FEWEST_FINAL_TURNS = 2;

const meanCoherence = (turns: readonly MeasuredTurn[]): number =>
  turns.reduce((total, { coherence }) => total + coherence, 0) / turns.length;

/** Adds the three choices of e(t) to an episode's turns. */
export function withErrors(
  baseline: readonly MeasuredTurn[],
  observed: readonly MeasuredTurn[],
): Pick<Episode, 'baseline' | 'observed'> {
  const steady = meanCoherence(baseline);
  const final = meanCoherence(observed.slice(-Math.max(FEWEST_FINAL_TURNS, Math.ceil(observed.length / 4))));
  const complete = (turn: MeasuredTurn): TurnRecord => ({
    ...turn,
    errors: {
      inconsistency: 1 - turn.coherence,
      deviation: Math.abs(turn.coherence - steady),
      distance: Math.abs(turn.coherence - final),
    },
  });
  return { baseline: baseline.map(complete), observed: observed.map(complete) };
}
