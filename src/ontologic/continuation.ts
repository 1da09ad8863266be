import { passagesOf } from '../chat/passages.ts';
import { tokensIn } from '../chat/sources.ts';
import { sharedCount } from '../chat/terms.ts';

/** A sentence with this share of its words in one already sent says the same again. */
const REPEATED = 0.85;

/** The text already sent, followed by what a candidate adds to it. Models often start again from the top. */
export function continued(released: string, candidate: string): string {
  const start = candidate.trimStart();
  // A stream may have stopped between the two line breaks that end a paragraph.
  if (start.startsWith(released)) return start;
  if (start.startsWith(released.trim())) {
    const rest = start.slice(released.trim().length);
    return released + (/\s$/.test(released) ? rest.trimStart() : rest);
  }
  const sent = passagesOf(released).map(({ text }) => ({ text, tokens: tokensIn(text) }));
  const isRepeated = (text: string): boolean => {
    const own = tokensIn(text);
    return sent.some(
      (old) => old.text === text || (own.size > 0 && sharedCount(own, old.tokens) >= REPEATED * own.size),
    );
  };
  const rest = passagesOf(candidate)
    .filter(({ text }) => isRepeated(text))
    .reduceRight(
      (kept, { start: from, end }) => kept.slice(0, from) + kept.slice(end).replace(/^ +/, ''),
      candidate,
    )
    .replace(/^ {0,12}(?:[-*•]|\d+[.)]) *(?:\n|$)/gm, '')
    .trim();
  return released + (rest === '' || /\s$/.test(released) ? '' : ' ') + rest;
}
