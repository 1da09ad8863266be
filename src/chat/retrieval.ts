import type { Inference } from '../models/inference.ts';
import { dot } from '../stats/vector.ts';
import type { Anchor } from './anchors.ts';
import type { Claim } from './claims.ts';
import { type Evidence, isAuthority, type Source } from './evidence.ts';
import { tokensIn, tokensOf } from './sources.ts';

/** What makes a source likely to settle a claim. Training fits their weights. */
export const SIGNALS = [
  'meaning',
  'recordMeaning',
  'botMeaning',
  'requestMeaning',
  'wordShare',
  'wordWeight',
  'botWordShare',
  'valueShare',
  'contextShare',
  'requestShare',
  'sameKindOfValue',
  'named',
  'family',
  'tool',
  'document',
  'bot',
  'user',
  'recent',
  'thisTurn',
  'length',
] as const;

/** A shorter request is in every window whole; the parts of a longer one are retrieved like any source. */
export const LONGEST_WHOLE_REQUEST = 240;

export interface Ranked {
  readonly source: Source;
  readonly score: number;
}

export interface Retriever {
  readonly candidates: readonly Source[];
  /** One row of `SIGNALS` a candidate. */
  signals(claim: Claim, anchor: Anchor, meaning: Float32Array): number[][];
  rarity(token: string): number;
}

export async function retrieverOf(
  evidence: Evidence,
  encoder: Pick<Inference, 'embed'>,
  signal?: AbortSignal,
): Promise<Retriever> {
  const { postings, requestIndex, messages } = evidence;
  const shownWhole = evidence.request.length <= LONGEST_WHOLE_REQUEST;
  const candidates = evidence.sources.filter(
    (source) => !source.presses && !(shownWhole && source.message === requestIndex),
  );
  const request = evidence.request.slice(-LONGEST_WHOLE_REQUEST);
  const [requestVector, ...vectors] = await encoder.embed(
    [request, ...candidates.map(({ gist }) => gist)],
    signal,
  );
  const requestMeanings = vectors.map((vector) => (requestVector ? dot(requestVector, vector) : 0));

  const rarity = (token: string): number =>
    Math.log(1 + (evidence.sources.length + 4) / (postings.get(token)?.length ?? 2));

  /** How much of the tokens' rarity each source holds, and their total. */
  function overlap(tokens: Iterable<string>): [Map<Source, number>, number] {
    const held = new Map<Source, number>();
    let total = 0;
    for (const token of tokens) {
      const weight = rarity(token);
      total += weight;
      for (const source of postings.get(token) ?? []) held.set(source, (held.get(source) ?? 0) + weight);
    }
    return [held, total || 1];
  }

  const [inRequest, requestTotal] = overlap(tokensIn(request));

  function signals(claim: Claim, anchor: Anchor, claimVector: Float32Array): number[][] {
    const [words, wordTotal] = overlap(claim.terms);
    const [values, valueTotal] = overlap(tokensOf([], claim.values));
    const [context, contextTotal] = overlap(tokensIn([...claim.headings, claim.previous].join(' ')));
    const kinds = new Set(claim.values.map((value) => (value.kind === 'quantity' ? value.unit : value.kind)));
    const named = new Set(anchor.named);
    return candidates.map((source, index) => {
      const meaning = dot(claimVector, vectors[index] ?? claimVector);
      const wordWeight = words.get(source) ?? 0;
      const isBot = Number(source.kind === 'bot');
      const age =
        source.kind === 'prompt' ? Number.POSITIVE_INFINITY : messages.length - (source.message ?? 0);
      const row: Record<(typeof SIGNALS)[number], number> = {
        meaning,
        recordMeaning: source.record ? meaning : 0,
        botMeaning: isBot * meaning,
        requestMeaning: requestMeanings[index] ?? 0,
        wordShare: wordWeight / wordTotal,
        wordWeight: Math.log1p(wordWeight),
        botWordShare: (isBot * wordWeight) / wordTotal,
        valueShare: (values.get(source) ?? 0) / valueTotal,
        contextShare: (context.get(source) ?? 0) / contextTotal,
        requestShare: (inRequest.get(source) ?? 0) / requestTotal,
        sameKindOfValue: Number(
          source.values.some((value) => kinds.has(value.kind === 'quantity' ? value.unit : value.kind)),
        ),
        named: Number(named.has(source)),
        family: Number(anchor.family.has(source)),
        tool: Number(source.kind === 'tool'),
        document: Number(source.kind === 'document'),
        bot: isBot,
        user: Number(source.kind === 'user'),
        recent: 1 / Math.sqrt(age),
        thisTurn: Number(source.kind === 'tool' && (source.message ?? 0) > requestIndex),
        length: Math.log(Math.min(source.tokens.size + 1, 30)),
      };
      return Object.values(row);
    });
  }

  return { candidates, signals, rarity };
}

/** More than a window can hold. */
const SHORTLIST = 16;
/** These stay on it, however often the chat has repeated the claim. */
const AUTHORITIES_KEPT = 3;

export function rankSources(
  candidates: readonly Source[],
  rows: number[][],
  weights: readonly number[],
): Ranked[] {
  const ranked = candidates
    .map((source, index) => ({ source, score: dot(rows[index] ?? [], weights) }))
    .sort((a, b) => b.score - a.score || b.source.order - a.source.order);
  const authorities = ranked.filter(({ source }) => isAuthority(source)).slice(0, AUTHORITIES_KEPT);
  return [...new Set([...ranked.slice(0, SHORTLIST), ...authorities])];
}
