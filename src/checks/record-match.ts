import { type Anchor, currentFields } from '../chat/anchors.ts';
import type { Claim } from '../chat/claims.ts';
import type { Evidence, Source } from '../chat/evidence.ts';
import { holdersOf } from '../chat/holders.ts';
import { type Field, namingFields } from '../chat/records.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { holds, type Value } from '../chat/values/value.ts';

/** The record that a claim names has another value in the place of the claim's. */
export interface Conflict {
  readonly source: Source;
  readonly field: Field;
  /** The claim plainly states that field, by naming it or by giving a sibling record's. */
  readonly exact: boolean;
}

const COMPARED_KINDS = new Set(['amount', 'date', 'time', 'quantity']);
/** Words of a claim that its record lacks. An id leaves no doubt which record is meant, so it allows more. */
const MOST_OWN_WORDS = { id: 3, name: 1 };
/** Denials and conditions in the commoner languages, ranges, and English words that make a figure another one. */
const QUALIFIER =
  /n't|[?~≈]|\d ?(?:–|—| - |to ) ?\D?\d|\d-\d\d? |(?<!\p{L})(?:not|no|never|if|would|could|will|was|were|than|under|over|about|around|roughly|approx\w*|nearly|almost|in|from|with|up to|new|old|total|difference|extra|each|per|plus|remaining|after|before|by|until|instead|other|nicht|kein\p{L}*|wenn|pas|si|se|non|não|niet|geen|nie|inte|не|нет)(?!\p{L})|[不没]|ません|ない/gu;

/** Whether a claim just reports a record. Code cannot tell what a denial, a condition or a longer sentence asserts. */
function isPlain(claim: Claim, value: Value, { source, field }: Omit<Conflict, 'exact'>): boolean {
  // Clocks have zones and durations have parts, so only the checker can call those wrong.
  if (value.kind === 'time' || value.kind === 'quantity' || field.values.length > 1) return false;
  const qualifiers = claim.text.toLowerCase().match(QUALIFIER) ?? [];
  const ownWords = claim.terms.size - sharedCount(claim.terms, source.tokens);
  const id = source.record && namingFields(source.record).find(({ names }) => names === 'id');
  const byId = id?.values.some((own) => holds(claim.values, own));
  const isProposal = claim.headings.some((heading) => /\b(?:new|propos|after|confirm|would)/i.test(heading));
  return (
    !isProposal &&
    ownWords <= MOST_OWN_WORDS[byId ? 'id' : 'name'] &&
    qualifiers.every((word) => field.key.split(' ').includes(word))
  );
}

/** Whether a claim names this record too, by a word that sets it apart: the "Pro" of "Phone 15 Pro". */
function isHintedAt(sibling: Source, claim: Claim, named: readonly Source[]): boolean {
  const words = (sibling.record ? namingFields(sibling.record) : []).flatMap(({ terms }) => [...terms]);
  return words.some((word) => claim.terms.has(word) && !named.some(({ tokens }) => tokens.has(word)));
}

export function conflictOf(
  claim: Claim,
  value: Value,
  anchor: Anchor,
  evidence: Evidence,
): Conflict | undefined {
  if (!anchor.certain || !COMPARED_KINDS.has(value.kind)) return undefined;
  const anyHolders = holdersOf(value, evidence);
  const holders = anyHolders.filter((source) => source.kind !== 'bot');
  const labels = new Set(anchor.named.map((source) => source.record?.label));
  const isSibling = (source: Source): boolean =>
    source.record !== undefined &&
    labels.has(source.record.label) &&
    !isHintedAt(source, claim, anchor.named);
  if (!holders.every(isSibling)) return undefined;

  const rivals = anchor.named
    .toReversed()
    .flatMap((source) => currentFields(source, evidence).map((field) => ({ source, field })))
    .filter(({ field }) =>
      field.values.some(
        (own) => own.kind === value.kind && (own.kind !== 'quantity' || own.unit === value.unit),
      ),
    );
  const unsaid = rivals.filter(({ field }) => !field.values.some((own) => holds(claim.values, own)));
  const siblingKeys = new Set(
    holders.flatMap((source) =>
      currentFields(source, evidence).flatMap((field) => (holds(field.values, value) ? field.key : [])),
    ),
  );
  const label = termsOf(claim.text.slice(0, value.start));
  // "Shipping price" is not the record's "price".
  const isLabel = ({ source, field }: (typeof rivals)[number]): boolean =>
    field.keyTerms.size > 0 &&
    sharedCount(field.keyTerms, label) === field.keyTerms.size &&
    sharedCount(label, source.tokens) === label.size;
  const exact = unsaid.find((rival) =>
    holders.length > 0 ? siblingKeys.has(rival.field.key) : isLabel(rival),
  );
  const rival = exact ?? (anyHolders.length === 0 && unsaid.length === rivals.length ? unsaid[0] : undefined);
  return rival && { ...rival, exact: Boolean(exact) && isPlain(claim, value, rival) };
}

/**
 * The field that a line such as "Economy price: $121" merely repeats. The best-fitting fields of its record
 * must hold every word and value after the label, and then no model need read the line.
 */
export function repeatedField(claim: Claim, anchor: Anchor, evidence: Evidence): Source | undefined {
  const [, label, rest] = /^([^:\d]{2,40}): (.+)$/.exec(claim.text) ?? [];
  if (!label || !rest || !anchor.certain) return undefined;
  const labelTerms = termsOf(label);
  const fields = anchor.named.flatMap((source) =>
    currentFields(source, evidence).map((field) => ({
      source,
      field,
      fit: sharedCount(field.keyTerms, labelTerms),
    })),
  );
  const bestFit = fields.reduce((best, { fit }) => Math.max(best, fit), 1);
  const fitting = fields.filter(({ fit }) => fit === bestFit);
  if (new Set(fitting.map(({ field }) => field.text)).size !== 1) return undefined;
  const words = [
    ...termsOf(
      claim.values.reduce((text, { start, end }) => text.replace(claim.text.slice(start, end), ' '), rest),
    ),
  ];
  const repeats = ({ field }: (typeof fields)[number]): boolean =>
    words.length + claim.values.length > 0 &&
    claim.values.every((value) => holds(field.values, value)) &&
    words.every((word) => field.terms.has(word) || (claim.values.length > 0 && field.keyTerms.has(word))) &&
    (claim.values.length > 0 || words.length === field.terms.size);
  return fitting.find(repeats)?.source;
}
