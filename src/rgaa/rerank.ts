import { z } from 'zod';
import { dot } from '../stats/vector.ts';
import { blend, descendOnSimplex } from './blend.ts';
import { reduces } from './invariants.ts';
import { type Criteria, type Potential, potential, scoresOf } from './potential.ts';
import { weightsSchema } from './weights.ts';

export const rerankOptionsSchema = z.strictObject({
  epsilon: z.number().min(0).max(1).default(0.6),
  eta: z.number().positive().default(10),
  weights: weightsSchema.prefault({}),
});

export type RerankOptions = z.infer<typeof rerankOptionsSchema>;

export interface Candidate {
  /** The verdict's rank. A lower tier comes first whatever the criteria. */
  readonly tier: number;
  readonly criteria: Criteria;
}

/** Every list but `order` follows the candidates as given. */
export interface Ranking {
  /** Indexes, best first. */
  readonly order: number[];
  /** The blended shares x′. They sum to 1, and are 0 for a candidate that is not admitted. */
  readonly weights: number[];
  /** As compared: without the phase term throughout a tier in which any P is null. */
  readonly potentials: Potential[];
  /** In the best tier, and no worse on J, C or B than the first sample if that is there too. */
  readonly admitted: boolean[];
  /** The expected potential V = x·F before and after the step. */
  readonly expected: { readonly before: number; readonly after: number };
}

interface Entry extends Candidate {
  readonly index: number;
  readonly potential: Potential;
  readonly admitted: boolean;
}

/** Orders a pool, given in the order sampled, by one RGAA step on the candidates' shares. */
export function rerank(candidates: readonly Candidate[], { epsilon, eta, weights }: RerankOptions): Ranking {
  const entries = admit(withPotentials(candidates, weights));
  const admitted = entries.map((entry) => entry.admitted);
  const totals = entries.map((entry) => entry.potential.total);
  const count = admitted.filter(Boolean).length;
  const uniform = admitted.map((isAdmitted) => (isAdmitted ? 1 / count : 0));
  const blended = blend(uniform, descendOnSimplex(uniform, totals, eta), epsilon);
  const ordered =
    epsilon === 0 ? entries.toSorted((left, right) => left.tier - right.tier) : bestFirst(entries);
  return {
    order: ordered.map((entry) => entry.index),
    weights: blended,
    potentials: entries.map((entry) => entry.potential),
    admitted,
    expected: { before: dot(uniform, totals), after: dot(blended, totals) },
  };
}

/**
 * Any stand-in for a null P would move its candidate up or down against some rival. Leaving the term
 * out for all of its rivals moves nobody.
 */
function withPotentials(candidates: readonly Candidate[], weights: RerankOptions['weights']) {
  const phaseless = new Set(
    candidates.filter(({ criteria }) => criteria.phase === null).map(({ tier }) => tier),
  );
  return candidates.map(({ tier, criteria }, index) => ({
    tier,
    criteria,
    index,
    potential: potential(phaseless.has(tier) ? { ...criteria, phase: null } : criteria, weights),
  }));
}

/** A lower sum can hide a fall in one invariant, so an intervention must hold each of the three. */
function admit(entries: readonly Omit<Entry, 'admitted'>[]): Entry[] {
  const bestTier = entries.reduce((best, { tier }) => Math.min(best, tier), Infinity);
  const floor = entries[0]?.tier === bestTier ? entries[0].potential : undefined;
  return entries.map((entry) => ({
    ...entry,
    admitted: entry.tier === bestTier && !(floor && reduces(entry.potential, floor)),
  }));
}

/** For any ε > 0 shares fall as totals rise. Sorting by the total keeps what rounding would lose in a share. */
function bestFirst(entries: readonly Entry[]): Entry[] {
  const waiting = entries.toSorted(
    (left, right) =>
      left.tier - right.tier ||
      Number(right.admitted) - Number(left.admitted) ||
      left.potential.total - right.potential.total,
  );
  // Totals can tie although one candidate dominates: its lead is in a term left out, or too small to show.
  const ordered: Entry[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex((entry) => !waiting.some((rival) => dominates(rival, entry)));
    ordered.push(...waiting.splice(next, 1));
  }
  return ordered;
}

/** In one tier: no worse on any criterion that both have, and better on one. */
function dominates(left: Candidate, right: Candidate): boolean {
  const theirs = scoresOf(right.criteria);
  const leads = scoresOf(left.criteria).map((score, index) => score - (theirs[index] ?? 0));
  if (left.criteria.phase !== null && right.criteria.phase !== null) {
    leads.push(left.criteria.phase - right.criteria.phase);
  }
  return left.tier === right.tier && leads.every((lead) => lead >= 0) && leads.some((lead) => lead > 0);
}
