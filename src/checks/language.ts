/** Common in English, and in no other language that is written in Latin letters. */
const ENGLISH =
  /(?<!\p{L})(?:the|and|you|your|that|this|with|it|are|have|would|can|not|from|what|they|there|their|but|which|been|were|our|please|thanks?|yes|when|how|my|or|if|any|only|i'm|don't|i'll|to be)(?!\p{L})/giu;
const FEWEST_WORDS = 3;
/** English must trail the likeliest language by this much: on a few words, the detector is often narrowly wrong. */
const CLEAR_LEAD = 0.8;

export type Language = 'english' | 'other' | 'unclear';

/** Whether the checker, which knows only English, can read a text. */
export async function languageOf(text: string): Promise<Language> {
  const sample = text.slice(0, 600);
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const latin = sample.match(/\p{Script=Latin}/gu)?.length ?? 0;
  const english = sample.match(ENGLISH)?.length ?? 0;
  // An English sentence may hold a name in another script.
  if (letters - latin > Math.max(1, (english > 0 ? 0.6 : 0.25) * letters)) return 'other';

  const words = sample.match(/(?<![\p{L}\d_@./-])\p{L}[\p{L}']+(?![\p{L}\d_@])/gu) ?? [];
  if (english > 0.1 * words.length) return 'english';
  // Names and labels are capitalised, and say little about the language round them.
  if (words.length < FEWEST_WORDS || words.filter((word) => /^\p{Ll}/u.test(word)).length < 2)
    return 'unclear';

  const { eld } = await import('eld/extrasmall');
  const scores = eld.detect(words.join(' ')).getScores();
  const lead = words.length > 6 ? 0.92 : CLEAR_LEAD;
  return (scores.en ?? 0) >= lead * Math.max(0, ...Object.values(scores)) ? 'english' : 'other';
}
