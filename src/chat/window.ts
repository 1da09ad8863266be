import { currentFields } from './anchors.ts';
import type { Claim } from './claims.ts';
import { type Evidence, isAuthority, type Source } from './evidence.ts';
import { withoutMarkup } from './passages.ts';
import type { Ranked } from './ranking.ts';
import { type Field, namingFields } from './records.ts';
import { LONGEST_WHOLE_REQUEST } from './retrieval.ts';
import type { SourceKind } from './sources.ts';
import { sharedCount, termsOf } from './terms.ts';
import { respell } from './values/read-values.ts';
import { sameValue } from './values/value.ts';

/** A source as a window shows it. */
export interface Entry {
  readonly source: Source;
  readonly text: string;
  /** For a record, the fields shown, the most relevant first. */
  readonly fields: readonly Field[];
}

const TAGS: Record<SourceKind, string> = {
  prompt: 'Fact',
  tool: 'Tool',
  document: 'Document',
  bot: 'Bot said',
  user: 'User said',
};

// In characters, about four to a token.
const WINDOW_LENGTH = 950;
const RECORD_LENGTH = 190;
const MOST_ENTRIES = 10;
const TAG_LENGTH = 15;
/** A source must have this chance of settling the claim for each of its characters: short windows are faster. */
const LEAST_CHANCE = 8e-5;
/** The reward, in log-odds, for a source that speaks to the part of the claim that no chosen one does. */
const COVERAGE_WEIGHT = 5;

/** Chat text cannot pose as a source by spelling one of our tags. */
function untagged(text: string): string {
  return text.replace(/\b(fact|tool|document|said|sum|user|so far)\s*:/gi, '$1,');
}

function relevantFields(source: Source, claim: Claim, evidence: Evidence): Field[] {
  const nearby = termsOf(`${claim.headings.at(-1) ?? ''} ${evidence.request.slice(-LONGEST_WHOLE_REQUEST)}`);
  const naming = source.record ? namingFields(source.record) : [];
  const relevance = (field: Field): number =>
    (naming.includes(field) ? 2.4 : 0) +
    (field.values.some((own) => claim.values.some((value) => sameValue(own, value))) ? 3 : 0) +
    (field.values.some((own) => claim.values.some((value) => value.kind === own.kind)) ? 1.2 : 0) +
    2 * Math.min(2, sharedCount(field.keyTerms, claim.terms)) +
    2 * Math.min(1, sharedCount(field.terms, claim.terms)) +
    0.6 * Math.min(2, sharedCount([...field.keyTerms, ...field.terms], nearby)) +
    (evidence.changes.before.has(field) || /status|state|error/.test(field.key) ? 1.5 : 0) -
    field.text.length / 200;

  let length = 0;
  return currentFields(source, evidence)
    .map((field) => ({ field, score: relevance(field) }))
    .sort((a, b) => b.score - a.score)
    .filter(({ field }, rank) => {
      const needed = field.key.length + field.text.length + 3;
      const fits = rank < 2 || length + needed <= RECORD_LENGTH;
      if (fits) length += needed;
      return fits;
    })
    .map(({ field }) => field);
}

function callLabel({ call, record }: Source, shown: string): string {
  const parent = record?.parent ? namingFields(record.parent).at(-1)?.text : undefined;
  const given = (call?.arguments?.fields ?? [])
    .map((field) => field.text)
    .filter((text) => text.length <= 40 && text !== parent && !shown.includes(text));
  const asked = given.length > 0 && !parent ? `(${given.slice(0, 3).join(', ')})` : '';
  return [call?.name, asked, parent, record?.label].filter(Boolean).join(' ');
}

/** The end of a text, from the start of a word. */
function tailOf(text: string, length: number): string {
  return text.length <= length ? text : text.slice(-length).replace(/^\S*\s/, '');
}

/** "No, never." says nothing without the question that it answered. */
function questionBefore(source: Source, { messages }: Evidence): string {
  const asked = messages[(source.message ?? 0) - 1];
  const opens = messages[source.message ?? 0]?.text.trimStart().startsWith(source.span);
  const leans =
    source.text.length < 30 || /^(?:yes|yeah|yep|no|nope|it|it's|that|that's|they)\b/i.test(source.text);
  if (asked?.role !== 'user' || !opens || !leans) return '';
  return `(to "${withoutMarkup(tailOf(asked.text, 70))}") `;
}

function entryOf(source: Source, claim: Claim, evidence: Evidence): Entry {
  const fields = relevantFields(source, claim, evidence);
  const pairs = (source.record?.fields ?? [])
    .filter((field) => fields.includes(field))
    .map((field) => {
      const was = evidence.changes.before.get(field);
      return `${field.key} ${field.text}${was ? ` (was ${was.text})` : ''}`.trim();
    });
  const body = source.record ? `${pairs.join('; ')}.` : source.text;
  const label = callLabel(source, body);
  const lead = source.kind === 'bot' ? questionBefore(source, evidence) : label && `${label} > `;
  return { source, fields, text: untagged(lead + body) };
}

/** Whether a source has half of a claim's words and values, and two at least. */
export function speaksTo({ tokens }: Source, claim: Claim): boolean {
  return sharedCount(claim.tokens, tokens) >= Math.max(2, claim.tokens.size / 2);
}

/** The sources to read a claim against, the likeliest first. */
export function entriesFor(
  claim: Claim,
  ranked: readonly Ranked[],
  evidence: Evidence,
  rarity: (token: string) => number,
): Entry[] {
  const uncovered = new Set(claim.tokens);
  const total = [...uncovered].reduce((sum, token) => sum + rarity(token), 0) || 1;
  const waiting = new Set(ranked);
  const entries: Entry[] = [];
  let length = 0;

  const worth = ({ source, chance }: Ranked): number => {
    const fresh = [...uncovered].filter((token) => source.tokens.has(token));
    const share = fresh.reduce((sum, token) => sum + rarity(token), 0) / total;
    return chance * Math.exp(entries.length > 0 ? COVERAGE_WEIGHT * share : 0);
  };
  while (waiting.size > 0 && entries.length < MOST_ENTRIES) {
    const best = [...waiting].reduce((leader, next) => (worth(next) > worth(leader) ? next : leader));
    if (entries.length > 0 && worth(best) < LEAST_CHANCE * TAG_LENGTH) break;
    waiting.delete(best);
    const entry = entryOf(best.source, claim, evidence);
    const repeats = entries.some(({ text }) => text === entry.text);
    const fits =
      length + entry.text.length <= WINDOW_LENGTH &&
      worth(best) >= LEAST_CHANCE * (TAG_LENGTH + entry.text.length);
    if (repeats || (entries.length > 0 && !fits)) continue;
    entries.push(entry);
    length += entry.text.length;
    for (const token of best.source.tokens) uncovered.delete(token);
  }

  // A falsehood that the chat repeats matches the claim better than the truth does, and must not crowd it out.
  const maySettle = ({ source }: Entry | Ranked): boolean => isAuthority(source) && speaksTo(source, claim);
  const authority = ranked.find(maySettle)?.source;
  if (!authority || entries.some(maySettle)) return entries;
  return [...entries.slice(0, MOST_ENTRIES - 1), entryOf(authority, claim, evidence)];
}

/** The premise that the checker reads: sources in time order, sums that hold, the request, the reply so far. */
export function windowText(
  claim: Claim,
  entries: readonly Entry[],
  sums: readonly string[],
  request: string,
): string {
  const inOrder = entries.toSorted((a, b) => a.source.order - b.source.order);
  const lines = inOrder.map(({ source, text }, index) => {
    const above = inOrder[index - 1];
    const continues = above?.source.message === source.message && !source.record;
    const heading = text.slice(0, text.lastIndexOf(' > ') + 1);
    const shown =
      continues && heading && above.text.startsWith(heading) ? text.slice(heading.length + 2) : text;
    return `${continues ? '' : `${TAGS[source.kind]}: `}${shown}${/[.!?"]$/.test(text) ? '' : '.'}`;
  });
  if (sums.length > 0) lines.push(`Sum: ${sums.join('; ')}.`);
  const asked = request.length > LONGEST_WHOLE_REQUEST ? tailOf(request, 160) : request;
  if (asked) lines.push(`User: ${untagged(respell(withoutMarkup(asked)))}`);
  const leans =
    claim.terms.size < 4 ||
    /\b(?:it|its|that|this|they|them|those|these|both|he|she|then)\b/i.test(claim.text.slice(0, 30));
  if (claim.previous && leans) lines.push(`Reply so far: ${untagged(respell(tailOf(claim.previous, 120)))}`);
  return lines.join(' ');
}
