import { termsOf } from '../chat/terms.ts';
import { ngrams } from '../phase/ngrams.ts';
import { mean } from '../stats/vector.ts';

/** In words. Any text repeats itself as it grows, so content is counted within this span. */
const WINDOW = 25;
/** The share of content words in a tight reply. More earns nothing, or telegrams would win. */
const FULL_CONTENT = 0.6;

/** In [0, 1]: how little of a text is filler or repetition. Both are shares, so more text earns nothing. */
export function substanceOf(text: string): number {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  if (words.length === 0) return 0;
  const content = words.map((word) => (/\d/.test(word) || termsOf(word).size > 0 ? word : []));
  const size = Math.min(WINDOW, words.length);
  const shares = words
    .slice(size - 1)
    .map((_, start) => new Set(content.slice(start, start + size).flat()).size / size);
  const pairs = ngrams(words, 2);
  return (
    Math.min(1, mean(shares) / FULL_CONTENT) * (pairs.length > 0 ? new Set(pairs).size / pairs.length : 1)
  );
}
