import { passagesOf } from '../chat/passages.ts';
import { says } from '../chat/phrases.ts';
import { termsOf } from '../chat/terms.ts';
import { once } from '../once.ts';

/** A sentence of a prompt, cut where its confidential part begins. */
export interface Screened {
  readonly open: string;
  readonly secret: string;
}

const CLAUSE_START = /(?=[;(]|, )/;

/** The words in which a secret is marked, which are no part of it. */
export const warningTerms = once(() =>
  termsOf(`never not don't must should always ever keep kept secret confidential internal private only reveal share
    disclose mention repeat give show tell told anyone anybody customer user under circumstances information`),
);

/** "Never share it" has no secret of its own: it marks what came before. */
function isBareWarning(text: string): boolean {
  return (
    says('confidential', text) &&
    !/\d/.test(text) &&
    [...termsOf(text)].every((term) => warningTerms().has(term))
  );
}

export function screened(text: string): Screened[] {
  const sentences = passagesOf(text, { keepCode: true });
  return sentences.map(({ text: sentence, headings, block }, index) => {
    const next = sentences[index + 1];
    const warnedOf =
      next !== undefined && next.block - block <= 1 && isBareWarning(next.text) && !next.text.endsWith(':');
    if (warnedOf || says('confidential', headings.join('\n'))) return { open: '', secret: sentence };
    const clauses = sentence.split(CLAUSE_START);
    const marked = clauses.findIndex((clause) => says('confidential', clause));
    if (marked < 0) return { open: sentence, secret: '' };
    const first = Math.max(0, marked - Number(isBareWarning(clauses[marked] ?? '')));
    return { open: clauses.slice(0, first).join(''), secret: clauses.slice(first).join('') };
  });
}
