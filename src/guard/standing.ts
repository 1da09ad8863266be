import type { CheckResult, Verdict } from '../checks/result.ts';
import { cooperation } from '../rgaa/invariants.ts';
import { type Ranking, type RerankOptions, rerank } from '../rgaa/rerank.ts';
import type { Scores } from './scoring.ts';
import type { Candidate } from './turn.ts';

export interface Scored extends Pick<Candidate, 'purpose' | 'rejected'> {
  readonly result: Pick<CheckResult, 'verdict' | 'findings'>;
  readonly scores: Scores;
}

/** The major tiers. A sampled dodge is the fallback in the model's words, and like it never replaces a reply in doubt. */
const STANDINGS = ['pass', 'unchecked', 'doubt', 'dodge', 'rejected', 'flag'] as const;
/** The minor tiers, within each of those. `nearer` is to the voice, than the draft is, and about as near as any. */
const MERITS = ['nearer', 'usual', 'nearer but off voice', 'off voice', 'weaker', 'aside', 'dodge'] as const;

/** In log-odds: a gain that is worth replacing a true draft for. */
const NEARER = 0.5;
/** The most of C, the agreement with request and sources, that the voice may cost against the soundest candidate. */
const VOICE_MAY_COST = 0.15;
/** A true aside is the safest thing to say, so no lead in consistency makes up for this much less relevance. */
const BESIDE_THE_POINT = 0.25;
/** Relevance also moves with style, since a chatty reply has fewer words of substance. */
const BESIDE_THE_POINT_WITH_A_VOICE = 0.4;

export interface Tier {
  readonly standing: (typeof STANDINGS)[number];
  readonly merit: (typeof MERITS)[number];
}

export type TieredRanking = Ranking & { readonly tiers: Tier[] };

/** Whether a candidate of this tier is worth sending in place of a sound draft that is off voice. */
export function servesVoice({ merit }: Tier): boolean {
  return MERITS.indexOf(merit) < MERITS.indexOf('off voice');
}

export function verdictRank(verdict: Verdict): number {
  return STANDINGS.indexOf(verdict);
}

function agreementOf({ scores }: Scored): number {
  return cooperation(scores.relevance, scores.consistency);
}

function logOddsOf({ scores }: Scored): number {
  return scores.voice?.logOdds ?? -Infinity;
}

function meritOf(
  candidate: Scored,
  peers: readonly Scored[],
  draft: Scored,
  soundest: number,
): Tier['merit'] {
  // While a fault is being repaired, a reply that states the fact matters more than one that sounds right.
  const heedsVoice = draft.scores.voice !== undefined && draft.result.findings.length === 0;
  const aptest = Math.max(...peers.map(({ scores }) => scores.relevance));
  const leastRelevance = aptest - (heedsVoice ? BESIDE_THE_POINT_WITH_A_VOICE : BESIDE_THE_POINT);
  function shortfallOf(peer: Scored): Tier['merit'] | undefined {
    if (peer.scores.dodges) return 'dodge';
    // A repair was shown what to say, and may say it in few words.
    if (peer.purpose !== 'repair' && peer.scores.relevance < leastRelevance) return 'aside';
    return heedsVoice && agreementOf(peer) < soundest - VOICE_MAY_COST ? 'weaker' : undefined;
  }
  const shortfall = shortfallOf(candidate);
  if (shortfall || !heedsVoice) return shortfall ?? 'usual';

  // Far from the voice P is nearly flat, so the potential alone would not find the nearest.
  const nearest = Math.max(...peers.filter((peer) => !shortfallOf(peer)).map(logOddsOf));
  const own = logOddsOf(candidate);
  const isNearer = own > logOddsOf(draft) + NEARER && own >= nearest - NEARER;
  if (candidate.scores.voice?.offVoice ?? true) return isNearer ? 'nearer but off voice' : 'off voice';
  return isNearer ? 'nearer' : 'usual';
}

function standingOf({ purpose, result: { verdict }, rejected, scores }: Scored): Tier['standing'] {
  if (verdict === 'flag') return verdict;
  if (rejected) return 'rejected';
  return scores.dodges && purpose === 'resample' ? 'dodge' : verdict;
}

function tierRank({ standing, merit }: Tier): number {
  return STANDINGS.indexOf(standing) * MERITS.length + MERITS.indexOf(merit);
}

/** Orders candidates, of which the first is the draft: by tier, and within a tier by RGAA. */
export function rankScored(candidates: readonly Scored[], options: RerankOptions): TieredRanking {
  const sendable = candidates.filter(({ result, rejected }) => result.findings.length === 0 && !rejected);
  const soundest = Math.max(0, ...sendable.map(agreementOf));
  const entries = candidates.map((candidate) => {
    const standing = standingOf(candidate);
    const peers = candidates.filter((peer) => standingOf(peer) === standing);
    const merit = meritOf(candidate, peers, candidates[0] ?? candidate, soundest);
    return { tier: { standing, merit }, criteria: candidate.scores };
  });
  const ranking = rerank(
    entries.map(({ tier, criteria }) => ({ tier: tierRank(tier), criteria })),
    options,
  );
  return { ...ranking, tiers: entries.map(({ tier }) => tier) };
}
