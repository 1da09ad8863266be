/** XML forbids most control characters, and those that override the direction of text can disguise it. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\u202a-\u202e\ufffe\uffff]/gu, '\ufffd');
}
