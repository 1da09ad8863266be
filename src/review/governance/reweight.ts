import { PhaselockError } from '../../errors.ts';
import type { Weights } from '../../rgaa/weights.ts';
import { groupBy } from '../../stats/group-by.ts';
import { centroid, sum, weightedSum } from '../../stats/vector.ts';
import { TERMS, type Vote } from './votes.ts';

/** Votes cannot take a term under this share of the total. */
const FLOOR = 0.05;

export interface ReweightOptions {
  /** r in α ← (1 − r)α + r · vote. */
  readonly rate: number;
  /** The fairness constraint: λ_P may not rise. */
  readonly holdPhase: boolean;
}

function sharesOf(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

/** A vote for the winner is a vote for the weights as they are. Each reviewer has one say, however many votes. */
function tally(votes: readonly Vote[], shares: readonly number[]): number[] {
  const ballotOf = ({ leads }: Vote) => (leads ? sharesOf(leads.map((lead) => Math.max(0, lead))) : shares);
  const reviewers = [...groupBy(votes, ({ cast }) => cast.reviewer).values()];
  return centroid(reviewers.map((own) => centroid(own.map(ballotOf))));
}

/** Moves the weights towards the votes, and keeps their sum. */
export function reweight(
  weights: Weights,
  votes: readonly Vote[],
  { rate, holdPhase }: ReweightOptions,
): Weights {
  const total = sum(TERMS.map((term) => weights[term]));
  if (total === 0)
    throw new PhaselockError(
      'input',
      'Every one of rerank.weights is 0, so votes have nothing to share out.',
    );
  const shares = TERMS.map((term) => weights[term] / total);
  const wanted = weightedSum([shares, tally(votes, shares)], [1 - rate, rate]);

  // A term that the operator set under the floor is not lifted to it.
  const floors = shares.map((share) => Math.min(FLOOR, share));
  const above = sharesOf(wanted.map((share, term) => Math.max(0, share - (floors[term] ?? 0))));
  const [justice = 0, cooperation = 0, balance = 0, phase = 0] = weightedSum(
    [floors, above],
    [total, total * (1 - sum(floors))],
  );

  const held = holdPhase ? Math.min(phase, weights.phase) : phase;
  const scale = held < phase ? (total - held) / (total - phase) : 1;
  const rounded = (weight: number): number => Number(weight.toFixed(4));
  return {
    ...weights,
    justice: rounded(justice * scale),
    cooperation: rounded(cooperation * scale),
    balance: rounded(balance * scale),
    phase: rounded(held),
  };
}
