/** NFKC, lower case and single spaces. Punctuation stays. */
export function normalise(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
