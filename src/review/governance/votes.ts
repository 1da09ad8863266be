import { z } from 'zod';
import type { ConfigVersion } from '../../guard/config-history.ts';
import { type Criteria, potential } from '../../rgaa/potential.ts';
import type { Weights } from '../../rgaa/weights.ts';
import type { Label } from '../labels.ts';

export const TERMS = ['justice', 'cooperation', 'balance', 'phase'] as const;

const castSchema = z.object({ turn: z.string(), reviewer: z.string(), candidate: z.int() });

export interface Vote {
  /** As the audit trail records it. */
  readonly cast: z.infer<typeof castSchema>;
  /** By how much the chosen candidate beats the winner on each term of the potential. Null if it was the winner. */
  readonly leads: readonly number[] | null;
}

function termsOf(criteria: Criteria, penalty: Weights['penalty']): number[] {
  const none = { justice: 0, cooperation: 0, balance: 0, phase: 0, penalty };
  return TERMS.map((term) => potential(criteria, { ...none, [term]: 1 }).total);
}

/** Undefined if no weights could have honoured it: verdicts and rejections come before any score. */
export function voteOf(label: Label, penalty: Weights['penalty']): Vote | undefined {
  if (label.about !== 'winner') return undefined;
  const { turn, reviewer, candidate, logged } = label;
  const { candidates, winner: won } = logged.trace;
  const [chosen, winner] = [candidates[candidate], candidates[won ?? -1]];
  if (!chosen?.scores || !winner?.scores || chosen.rejected || chosen.verdict !== winner.verdict)
    return undefined;
  const cast = { turn, reviewer, candidate };
  if (chosen === winner) return { cast, leads: null };

  const phaseless = (chosen.scores.phase === null || winner.scores.phase === null) && { phase: null };
  const theirs = termsOf({ ...winner.scores, ...phaseless }, penalty);
  const leads = termsOf({ ...chosen.scores, ...phaseless }, penalty).map(
    (own, term) => (theirs[term] ?? 0) - own,
  );
  return leads.some((lead) => lead > 0) ? { cast, leads } : undefined;
}

const evidenceSchema = z.object({ restored: z.int().optional(), votes: z.array(castSchema).default([]) });

/** Leaves out the votes that already shaped the config. Going back to an earlier version frees those cast since. */
export function unspent(votes: readonly Vote[], versions: readonly ConfigVersion[]): Vote[] {
  const keyOf = ({ turn, reviewer, candidate }: Vote['cast']): string =>
    JSON.stringify([turn, reviewer, candidate]);
  const spent = new Set<string>();
  for (let number = versions.length; number > 0; ) {
    const { data } = evidenceSchema.safeParse(versions[number - 1]?.evidence);
    for (const cast of data?.votes ?? []) spent.add(keyOf(cast));
    number = Math.min(data?.restored ?? Infinity, number - 1);
  }
  return votes.filter(({ cast }) => !spent.has(keyOf(cast)));
}
