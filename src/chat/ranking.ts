import { type Network, outputOf } from '../stats/network.ts';
import { softmax } from '../stats/vector.ts';
import { isAuthority, type Source } from './evidence.ts';

export interface Ranked {
  readonly source: Source;
  /** That this source settles the claim. The chances leave room for a claim that none settles. */
  readonly chance: number;
}

/** More than a window can hold. */
const SHORTLIST = 16;
/** These stay on it, however often the chat has repeated the claim. */
const AUTHORITIES_KEPT = 3;

/** The likeliest sources first. The network gives each one's log-odds against no source at all. */
export function rankSources(candidates: readonly Source[], rows: number[][], network: Network): Ranked[] {
  const ranked = candidates
    .map((source, index) => ({ source, score: outputOf(network, rows[index] ?? []) }))
    .sort((a, b) => b.score - a.score || b.source.order - a.source.order);
  const authorities = ranked.filter(({ source }) => isAuthority(source)).slice(0, AUTHORITIES_KEPT);
  // Shared among the shortlist alone, the chances do not thin out as a chat grows.
  const shortlist = [...new Set([...ranked.slice(0, SHORTLIST), ...authorities])];
  const chances = softmax([...shortlist.map(({ score }) => score), 0]);
  return shortlist.map(({ source }, index) => ({ source, chance: chances[index] ?? 0 }));
}
