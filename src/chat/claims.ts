import type { Node } from 'jsonc-parser';
import { LRUCache } from 'lru-cache';
import { entriesOf, jsonTree, spanOf, spanWithin } from './json-tree.ts';
import { type Passage, passagesOf } from './passages.ts';
import { tokensOf } from './sources.ts';
import { spaced, termsOf } from './terms.ts';
import { respell, valuesOf } from './values/read-values.ts';
import type { Value } from './values/value.ts';

/** One thing that a reply asserts. */
export interface Claim {
  /** Exactly as in the reply. */
  readonly span: string;
  readonly start: number;
  /** Without markup. */
  readonly text: string;
  readonly headings: readonly string[];
  /** What the checker reads: the text under its headings, with values in the common spelling. */
  readonly statement: string;
  /** The sentence before, which says what "it" is. */
  readonly previous: string;
  readonly values: readonly Value[];
  readonly terms: ReadonlySet<string>;
  /** Its terms and values, in the form in which sources hold them. */
  readonly tokens: ReadonlySet<string>;
}

const ASKS =
  "(?:would|will|shall|should|do|does|did|can|could|may|is|are|want|which|what|how|anything|ok|okay|right|isn't|sound)\\b";
const OPENS_QUESTION = new RegExp(
  `^(?:(?:and|but|so|or|now|also),? )?(?:${ASKS}|(?:if|when|who|where|why|have)\\b|¿)`,
  'i',
);
const TRAILING_QUESTION = new RegExp(`(?:[,;:] | ?[–—] ?| - | \\()(?:(?:and|but|so) )?${ASKS}`, 'i');

/** A question asserts nothing, but "The fee is $5, shall I go on?" does, and so does an offer's price. */
function assertedPart(text: string): string | undefined {
  if (!/[?？]["')*]*(?:\s*\p{Extended_Pictographic}\ufe0f?)*$/u.test(text)) return text;
  const trailing = text.search(TRAILING_QUESTION);
  const isTag = /^\W*(?:is that|does that|ok|okay|right|sound|anything)\b/i.test(text.slice(trailing));
  const cut = isTag || !OPENS_QUESTION.test(text) ? trailing : -1;
  if (cut > 0 && text.slice(0, cut).split(' ').length > 2) return `${text.slice(0, cut)}.`;
  const offers = /\b(?:shall|should|can) (?:I|we)\b|\b(?:would you like|want me|confirm|proceed)\b/i.test(
    text,
  );
  return offers && valuesOf(text).some((value) => value.kind === 'amount') ? text : undefined;
}

/** A stream is read again from its start at every sentence, so what is costly is remembered. */
const readings = new LRUCache<string, Pick<Claim, 'values' | 'terms' | 'tokens'> & { spelled: string }>({
  max: 4000,
  memoMethod(text) {
    const [values, terms] = [valuesOf(text), termsOf(text)];
    return { values, terms, tokens: tokensOf(terms, values), spelled: respell(text, values) };
  },
});

function claimsOfPassages(source: string, passages: Passage[], outer: string[]): Claim[] {
  return passages.flatMap((passage, index) => {
    const text = assertedPart(passage.text);
    // A list's own short label, such as "Outbound flight:", is read with the lines under it.
    if (!text || /^[^\d:]{0,32}:$/.test(text)) return [];
    const headings = [...outer, ...passage.headings];
    const { spelled, ...read } = readings.memo(text);
    const before = passages[index - 1];
    const follows = before && (before.block === passage.block || headings.length === 0);
    return {
      span: source.slice(passage.start, passage.end),
      start: passage.start,
      text,
      headings,
      statement: [...headings.slice(-2).map((heading) => readings.memo(heading).spelled), spelled].join(
        ' > ',
      ),
      previous: follows ? before.text : '',
      ...read,
    };
  });
}

function claimsOfJson(json: string, node: Node, path: string[]): Claim[] {
  if (node.children) {
    const entries = entriesOf(node);
    const label = entries.find(([key]) => /(?:^|_)(?:id|name|title)$/i.test(key))?.[1].value;
    const under = label === undefined ? path : [...path, String(label)];
    return entries.flatMap(([key, child]) =>
      claimsOfJson(json, child, key ? [...under, spaced(key)] : under),
    );
  }
  if (node.type === 'null') return [];
  const raw = spanOf(json, node);
  const value = String(node.value);
  // A sentence stands alone; a bare value means nothing without its key.
  const isProse = value.split(' ', 5).length > 4;
  const text = isProse || path.length === 0 ? value : `${path.at(-1)}: ${value}`;
  return claimsOfPassages(text, passagesOf(text), path.slice(0, -1)).map((claim) => ({
    ...claim,
    span: spanWithin(raw, isProse ? claim.span : value),
    start: node.offset,
  }));
}

/** Cuts a reply into claims: sentences, list lines, table rows, or the values of structured output. */
export function claimsOf(reply: string): Claim[] {
  const tree = jsonTree(reply, { partial: true });
  return tree ? claimsOfJson(reply, tree, []) : claimsOfPassages(reply, passagesOf(reply), []);
}
