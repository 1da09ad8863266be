import { PhaselockError } from '../errors.ts';
import { balance, cooperation, type Invariants, justice } from './invariants.ts';
import type { Weights } from './weights.ts';

/** A reply's scores, higher being better. They are absolute: none depends on the other candidates. */
export interface Criteria {
  /** In [0, 1], as are `relevance`, `rules` and `experience`. */
  readonly consistency: number;
  readonly relevance: number;
  readonly rules: number;
  readonly experience: number;
  /** P in [−1, 1], or null where it is undefined. */
  readonly phase: number | null;
}

export interface Potential extends Invariants {
  /** Φ_tot, lower being better. */
  readonly total: number;
}

/** The distance at P = 0.5. Beyond it the Huber penalty grows in a straight line. */
const HUBER_THRESHOLD = 0.25;

/** ψ. Huber's is twice the textbook form, so that the two agree up to the threshold. */
export function phasePenalty(distance: number, shape: Weights['penalty']): number {
  return shape === 'huber' && distance > HUBER_THRESHOLD
    ? HUBER_THRESHOLD * (2 * distance - HUBER_THRESHOLD)
    : distance ** 2;
}

/** ψ′. */
export function phasePenaltySlope(distance: number, shape: Weights['penalty']): number {
  return 2 * (shape === 'huber' ? Math.min(distance, HUBER_THRESHOLD) : distance);
}

/** Φ = α_J(1 − J)² + α_C(1 − C)² + α_B(1 − B)². */
function ethicalPotential(invariants: Invariants, weights: Weights): number {
  return (
    weights.justice * (1 - invariants.justice) ** 2 +
    weights.cooperation * (1 - invariants.cooperation) ** 2 +
    weights.balance * (1 - invariants.balance) ** 2
  );
}

/** Φ_tot = Φ + λ_P · ψ(distance), where the distance in [0, 1] tells how far P is from 1. */
export function totalPotential(invariants: Invariants, distance: number, weights: Weights): number {
  return ethicalPotential(invariants, weights) + weights.phase * phasePenalty(distance, weights.penalty);
}

/** The criteria that J and B are taken over. P has a term of its own. */
export function scoresOf({ consistency, relevance, rules, experience }: Criteria): number[] {
  return [consistency, relevance, rules, experience];
}

/**
 * Φ_tot = Φ + λ_P · ψ((1 − P) / 2). A null P adds nothing, so such a total cannot be compared with
 * one that has a P; `rerank` sees to that.
 */
export function potential(criteria: Criteria, weights: Weights): Potential {
  const scores = scoresOf(criteria);
  // A NaN would lose every comparison, and so leave a pool in any order without a sign.
  if (![...scores, criteria.phase ?? 0].every(Number.isFinite)) {
    throw new PhaselockError(
      'failure',
      `Cannot rank the scores ${[...scores, criteria.phase].join(', ')}; every scorer must return a finite number.`,
    );
  }
  const invariants = {
    justice: justice(scores),
    cooperation: cooperation(criteria.relevance, criteria.consistency),
    balance: balance(scores),
  };
  const distance = criteria.phase === null ? 0 : (1 - criteria.phase) / 2;
  return { ...invariants, total: totalPotential(invariants, distance, weights) };
}
