import { tokenize } from '../chat/tokens.ts';
import { mean } from '../stats/vector.ts';
import type { Measures } from './measures.ts';
import { tally } from './tally.ts';

/** Variety falls as any text grows, so it is averaged over windows of this many n-grams. */
const WINDOW = 25;

/** Statistics of a normalised text's tokens, and the frequency of each token and pair under its ids. */
export function ngramMeasures(text: string): Measures {
  // The space gives the first word the token that it has anywhere else.
  const tokens = tokenize(` ${text}`);
  const [singles, pairs] = [ngrams(tokens, 1), ngrams(tokens, 2)];
  // The root keeps one use in a short reply from counting as an extreme habit.
  const frequencies = Array.from(tally([...singles, ...pairs]), ([ngram, count]) => [
    `#${ngram}`,
    Math.sqrt(count / tokens.length),
  ]);
  return {
    logTokens: Math.log(tokens.length),
    bytesPerToken: Buffer.byteLength(text) / tokens.length,
    // Ids follow the order of merging, so a higher id is a rarer token.
    rarity: mean(tokens.map(Math.log1p)),
    distinctTokens: distinctShare(singles),
    distinctPairs: distinctShare(pairs),
    distinctTriples: distinctShare(ngrams(tokens, 3)),
    ...Object.fromEntries(frequencies),
  };
}

export function ngrams(tokens: readonly (number | string)[], size: number): string[] {
  return tokens.slice(size - 1).map((_, start) => tokens.slice(start, start + size).join(' '));
}

function distinctShare(items: readonly string[]): number | null {
  if (items.length === 0) return null;
  const size = Math.min(WINDOW, items.length);
  return mean(items.slice(size - 1).map((_, start) => new Set(items.slice(start, start + size)).size / size));
}
