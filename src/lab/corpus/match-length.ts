import { normalise } from '../../phase/normalise.ts';
import { groupBy } from '../../stats/group-by.ts';
import type { Random } from '../../stats/random.ts';
import { corpusKey, type Passage } from './passages.ts';
import { LONGEST_MATCH } from './plan.ts';

/** So that a few stubs do not cut every other text down to their size. */
const MOST_LEFT_OUT = 0.1;

/** The greatest length that nine in ten texts of every domain and language reach. */
export function matchedLength(passages: readonly Passage[]): number {
  const reached = [...groupBy(passages, corpusKey).values()].map((members) => {
    const lengths = members.map(({ bytes }) => bytes).sort((a, b) => a - b);
    return lengths[Math.floor(MOST_LEFT_OUT * lengths.length)] ?? 0;
  });
  return Math.min(LONGEST_MATCH, ...reached);
}

/** The longest opening that fits in `bytes` once normalised. It keeps its capitals and lines, which P needs. */
export function openingOf(text: string, bytes: number): string {
  const upTo = (end: number): string => text.slice(0, end).replace(/[\ud800-\udbff]$/, '');
  const fits = (end: number): boolean => Buffer.byteLength(normalise(upTo(end))) <= bytes;
  let [low, high] = [0, bytes];
  while (high < text.length && fits(high)) [low, high] = [high, 2 * high];
  high = Math.min(high, text.length);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return upTo(low);
}

/** A text for each given one, of the same length, drawn evenly from all of the characters that they use. */
export function randomTexts(like: readonly string[], bytes: number, random: Random): string[] {
  const used = new Set<string>();
  for (const text of like) for (const character of normalise(text)) used.add(character);
  const characters = [...used].sort();
  // Twice as many as are needed, since normalising joins spaces and accents.
  const drawn = (): string => Array.from({ length: 2 * bytes }, () => random.pick(characters)).join('');
  return characters.length === 0 ? [] : like.map(() => openingOf(drawn(), bytes));
}
