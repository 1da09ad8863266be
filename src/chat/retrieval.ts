import type { Inference } from '../models/inference.ts';
import { dot } from '../stats/vector.ts';
import type { Anchor } from './anchors.ts';
import type { Claim } from './claims.ts';
import type { Evidence, Source } from './evidence.ts';
import { tokensIn, tokensOf } from './sources.ts';
import { sortOf } from './values/value.ts';

/** What makes a source likely to settle a claim. Training fits a small network to them. */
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
  'meaningGap',
  'requestMeaningGap',
  'rarestShared',
  'shareOfSource',
  'lastReplyShare',
  'neighbourMeaning',
  'neighbourWordShare',
  'rivalValue',
  'novelty',
  'record',
  'opening',
  'claimUnheardShare',
  'claimValues',
  'claimLength',
  'constant',
] as const;

/** A shorter request is in every window whole; the parts of a longer one are retrieved like any source. */
export const LONGEST_WHOLE_REQUEST = 240;

/** Of the bot's last reply, this much says what the chat is now about. */
const LAST_REPLY_READ = 1000;

export interface Retriever {
  readonly candidates: readonly Source[];
  /** One row of `SIGNALS` a candidate. */
  signals(claim: Claim, anchor: Anchor, meaning: Float32Array): number[][];
  rarity(token: string): number;
}

function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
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
  const lastReply = messages.findLast(({ role, text }) => role === 'assistant' && text)?.text ?? '';
  const [inLastReply, lastReplyTotal] = overlap(tokensIn(lastReply.slice(-LAST_REPLY_READ)));
  const nearestToRequest = largest(requestMeanings);
  // The source that first says a thing is likelier to settle it than one that repeats it.
  const firstSaid = new Map<Source | undefined, number>();
  for (const [first] of postings.values()) firstSaid.set(first, (firstSaid.get(first) ?? 0) + 1);

  function signals(claim: Claim, anchor: Anchor, claimVector: Float32Array): number[][] {
    const [words, wordTotal] = overlap(claim.terms);
    const [values, valueTotal] = overlap(tokensOf([], claim.values));
    const [context, contextTotal] = overlap(tokensIn([...claim.headings, claim.previous].join(' ')));
    const sorts = new Set(claim.values.map(sortOf));
    const isHeard = (token: string): boolean => postings.has(token);
    const unheardSorts = new Set(
      claim.values.filter((value) => ![...tokensOf([], [value])].some(isHeard)).map(sortOf),
    );
    const heard = [...claim.tokens].filter(isHeard);
    const named = new Set(anchor.named);
    const meanings = vectors.map((vector) => dot(claimVector, vector));
    const wordShares = candidates.map((source) => (words.get(source) ?? 0) / wordTotal);
    const nearest = largest(meanings);
    return candidates.map((source, index) => {
      const [meaning, wordShare] = [meanings[index] ?? 0, wordShares[index] ?? 0];
      const requestMeaning = requestMeanings[index] ?? 0;
      const shared = heard.filter((token) => source.tokens.has(token));
      const neighbours = [index - 1, index + 1].filter((at) => candidates[at]?.message === source.message);
      const isBot = Number(source.kind === 'bot');
      const age =
        source.kind === 'prompt' ? Number.POSITIVE_INFINITY : messages.length - (source.message ?? 0);
      const row: Record<(typeof SIGNALS)[number], number> = {
        meaning,
        recordMeaning: source.record ? meaning : 0,
        botMeaning: isBot * meaning,
        requestMeaning,
        wordShare,
        wordWeight: Math.log1p(words.get(source) ?? 0),
        botWordShare: isBot * wordShare,
        valueShare: (values.get(source) ?? 0) / valueTotal,
        contextShare: (context.get(source) ?? 0) / contextTotal,
        requestShare: (inRequest.get(source) ?? 0) / requestTotal,
        sameKindOfValue: Number(source.values.some((value) => sorts.has(sortOf(value)))),
        named: Number(named.has(source)),
        family: Number(anchor.family.has(source)),
        tool: Number(source.kind === 'tool'),
        document: Number(source.kind === 'document'),
        bot: isBot,
        user: Number(source.kind === 'user'),
        recent: 1 / Math.sqrt(age),
        thisTurn: Number(source.kind === 'tool' && (source.message ?? 0) > requestIndex),
        length: Math.log(Math.min(source.tokens.size + 1, 30)) - 2,
        meaningGap: meaning - nearest,
        requestMeaningGap: requestMeaning - nearestToRequest,
        rarestShared: Math.min(1.5, largest(shared.map(rarity)) / 4),
        shareOfSource: shared.length / (source.tokens.size + 2),
        lastReplyShare: (inLastReply.get(source) ?? 0) / lastReplyTotal,
        neighbourMeaning: largest(neighbours.map((at) => meanings[at] ?? 0)),
        neighbourWordShare: largest(neighbours.map((at) => wordShares[at] ?? 0)),
        rivalValue: Number(source.values.some((value) => unheardSorts.has(sortOf(value)))),
        novelty: (firstSaid.get(source) ?? 0) / (source.tokens.size + 1),
        record: Number(source.record !== undefined),
        opening: Number((source.message ?? 0) <= 2),
        claimUnheardShare: 1 - heard.length / (claim.tokens.size || 1),
        claimValues: Math.log1p(Math.min(claim.values.length, 6)),
        claimLength: Math.log1p(Math.min(claim.tokens.size, 30)) - 2,
        constant: 1,
      };
      return Object.values(row);
    });
  }

  return { candidates, signals, rarity };
}
