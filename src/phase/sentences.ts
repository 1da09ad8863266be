import { normalise } from './normalise.ts';

// A segmenter's time grows with the square of its input, so an overlong line goes to it in pieces.
const LINE = /\S.{0,4000}/gu;

/** Punctuation alone, or a list's number, is no sentence. */
const WORDED = /\p{L}/u;

let segmenter: Intl.Segmenter | undefined;

/** The normalised sentences of each line that has any. Cutting comes first, as it needs capitals and line ends. */
export function sentencesByLine(text: string): string[][] {
  return Array.from(text.matchAll(LINE), ([line]) => {
    // A fixed locale gives the same features on every machine.
    segmenter ??= new Intl.Segmenter('en', { granularity: 'sentence' });
    return Array.from(segmenter.segment(line), ({ segment }) => normalise(segment)).filter((sentence) =>
      WORDED.test(sentence),
    );
  }).filter((sentences) => sentences.length > 0);
}
