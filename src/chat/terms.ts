import { stemmer } from 'stemmer';

const FILLER = new Set(
  `a about after all also am an and any are as at be been before being but by can could d did do does for from
  get got had has have he her here him his how i if in into is it its just like ll m me my of on one or our out
  please re s she should so some t than that the their them then there these they this those to up us ve was we
  were what when where which while who will with would you your`.split(/\s+/),
);

/** `total_price` and `totalPrice` both read `total price`. */
export function spaced(identifier: string): string {
  return identifier.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replaceAll('_', ' ');
}

/** The stemmed content words of a text. Numbers and ids are left to `valuesOf`. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [word] of spaced(text)
    .toLowerCase()
    .matchAll(/[\p{L}\p{N}]{1,40}/gu)) {
    if (!FILLER.has(word) && !/\d/.test(word)) terms.add(stemmer(word));
  }
  return terms;
}

export function sharedCount<T>(few: Iterable<T>, many: ReadonlySet<T>): number {
  let count = 0;
  for (const item of few) if (many.has(item)) count += 1;
  return count;
}
