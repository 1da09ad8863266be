import { type Anchor, currentFields } from '../chat/anchors.ts';
import type { Claim } from '../chat/claims.ts';
import type { Evidence, Source } from '../chat/evidence.ts';
import type { Field } from '../chat/records.ts';
import { tokensOf } from '../chat/sources.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { sameValue, type Value } from '../chat/values/value.ts';
import { workOut } from './arithmetic.ts';

/** Where a claim's value comes from, the strongest origin first. */
export type Origin = 'record' | 'source' | 'derived' | 'past' | 'bot' | 'user' | 'nowhere';

export interface Traced {
  readonly value: Value;
  readonly origin: Origin;
  /** The sum or conversion that gives it. */
  readonly working?: string;
}

/** The record that a claim names has another value in the place of the claim's. */
export interface Conflict {
  readonly source: Source;
  readonly field: Field;
  /** The claim names the field as well, or gives that field of a sibling record. */
  readonly exact: boolean;
}

export interface ValueReport {
  readonly traced: readonly Traced[];
  readonly conflict: Conflict | undefined;
}

/** What a claim's figures may be worked out from. */
export interface Surroundings {
  /** The sources most relevant to it. */
  readonly sources: readonly Source[];
  /** The values of the reply so far that are accounted for, the latest first. */
  readonly earlier: readonly Value[];
}

const COMPARED_KINDS = new Set(['amount', 'date', 'time', 'quantity']);

const MOST_OWN_WORDS = 3;
/** Denials and conditions in the commoner languages, and English words that make a figure another one. */
const QUALIFIER =
  /n't|\?|(?<!\p{L})(?:not|no|never|if|would|could|will|was|were|than|under|over|about|around|up to|new|old|total|difference|extra|each|per|plus|remaining|after|before|by|until|instead|other|nicht|kein\p{L}*|wenn|pas|si|se|non|não|niet|geen|nie|inte|не|нет)(?!\p{L})|[不没]|ません|ない/gu;

function holds(values: readonly Value[], value: Value): boolean {
  return values.some((other) => sameValue(value, other));
}

function holdersOf(value: Value, evidence: Evidence): Source[] {
  const holders = [...tokensOf([], [value])].flatMap((token) => evidence.postings.get(token) ?? []);
  return holders.filter((source) => {
    const own = source.record
      ? currentFields(source, evidence).flatMap((field) => field.values)
      : source.values;
    return (
      holds(own, value) ||
      (value.kind !== 'amount' && source.call?.arguments?.fields.some((field) => holds(field.values, value)))
    );
  });
}

function conversionOf(value: Value, holders: readonly Source[]): string | undefined {
  const equals = holders.flatMap((source) => source.values).filter((other) => sameValue(value, other));
  const [first] = equals;
  if (!first || value.kind !== 'quantity' || equals.some(({ number }) => number === value.number))
    return undefined;
  return `${first.spelling} = ${value.spelling}`;
}

/** Each field that a record's children share, as a list to total, and the number of those children. */
function columnsOf(source: Source): Value[][] {
  const rows = source.record?.parent?.children ?? source.record?.children ?? [];
  const columns = new Map<string, Value[]>();
  for (const row of rows.length <= 12 ? rows : []) {
    for (const { key, values } of row.fields) {
      const column = `${row.label}\0${key}`;
      columns.set(column, [...(columns.get(column) ?? []), ...values]);
    }
  }
  return [...columns.values()].filter((column) => column.length > 1);
}

function rowCounts(sources: readonly Source[]): Value[] {
  const counts = sources.flatMap(({ record }) => {
    const rows = (record?.parent ?? record)?.children ?? [];
    return [...new Set(rows.map(({ label }) => label))].map(
      (label) => rows.filter((row) => row.label === label).length,
    );
  });
  return valuesOf(counts.join('; '));
}

/** Whether a claim just reports a record. Code cannot tell what a denial, a condition or a longer sentence asserts. */
function isPlain(claim: Claim, { source, field }: Omit<Conflict, 'exact'>): boolean {
  const qualifiers = claim.text.toLowerCase().match(QUALIFIER) ?? [];
  const ownWords = claim.terms.size - sharedCount(claim.terms, source.tokens);
  const isProposal = claim.headings.some((heading) => /\b(?:new|propos|after|confirm|would)/i.test(heading));
  return !isProposal && ownWords <= MOST_OWN_WORDS && qualifiers.every((word) => field.key.includes(word));
}

function conflictOf(
  claim: Claim,
  { value, origin }: Traced,
  anchor: Anchor,
  evidence: Evidence,
): Conflict | undefined {
  if (!anchor.certain || !COMPARED_KINDS.has(value.kind) || !['source', 'bot', 'nowhere'].includes(origin))
    return undefined;
  const holders = holdersOf(value, evidence).filter((source) => source.kind !== 'bot');
  const labels = new Set(anchor.named.map((source) => source.record?.label));
  if (!holders.every((source) => source.record && labels.has(source.record.label))) return undefined;

  const rivals = anchor.named
    .toReversed()
    .flatMap((source) => currentFields(source, evidence).map((field) => ({ source, field })))
    .filter(({ field }) =>
      field.values.some(
        (own) => own.kind === value.kind && (own.kind !== 'quantity' || own.unit === value.unit),
      ),
    );
  const unsaid = rivals.filter(({ field }) => !field.values.some((own) => holds(claim.values, own)));
  const label = termsOf(claim.text.slice(Math.max(0, value.start - 28), value.start));
  const siblingKeys = new Set(
    holders.flatMap((source) =>
      currentFields(source, evidence)
        .filter((field) => holds(field.values, value))
        .map(({ key }) => key),
    ),
  );
  const exact = unsaid.find(({ field }) =>
    holders.length > 0
      ? siblingKeys.has(field.key)
      : field.keyTerms.size > 0 && sharedCount(field.keyTerms, label) === field.keyTerms.size,
  );
  const rival = exact ?? (origin === 'nowhere' && unsaid.length === rivals.length ? unsaid[0] : undefined);
  return rival && { ...rival, exact: Boolean(exact) && isPlain(claim, rival) };
}

/** Traces each value of a claim to a record, another source or a calculation. It needs no model. */
export function traceValues(
  claim: Claim,
  anchor: Anchor,
  evidence: Evidence,
  around: Surroundings,
): ValueReport {
  const direct = claim.values.map((value): Traced => {
    const holders = holdersOf(value, evidence);
    const working = conversionOf(value, holders);
    const found = (origin: Origin): Traced => ({ value, origin, ...(working && { working }) });
    if (holders.some((source) => anchor.family.has(source))) return found('record');
    if (holders.some(({ kind }) => kind !== 'bot' && kind !== 'user')) return found('source');
    if (holds(evidence.changes.pastValues, value)) return found('past');
    if (holders.some(({ kind }) => kind === 'bot')) return found('bot');
    return found(holders.length > 0 ? 'user' : 'nowhere');
  });

  const own = direct
    .filter(({ value, origin }) => origin !== 'nowhere' || value.kind === 'number')
    .map(({ value }) => value);
  const relevant = [...new Set([...anchor.named.slice(-3), ...around.sources])];
  const traced = direct.map((item): Traced => {
    const { value, origin } = item;
    // A value that only an unrelated source holds may be there by chance, and be a sum here.
    const byChance =
      value.kind === 'amount' &&
      origin !== 'record' &&
      !relevant.some((source) => source.kind !== 'user' && holds(source.values, value));
    if (origin !== 'nowhere' && !byChance) return item;
    const others = (values: readonly Value[]): Value[] => values.filter((other) => !sameValue(other, value));
    const known = others([
      ...own,
      ...around.earlier.slice(0, 8),
      ...valuesOf(evidence.request.slice(-400)),
      ...relevant.flatMap((source) => source.values.slice(0, 30)),
      ...rowCounts(relevant),
    ]);
    const lists = [others(own), others(around.earlier), ...relevant.slice(0, 3).flatMap(columnsOf)];
    const working = workOut(value, known, lists);
    if (!working) return item;
    own.unshift(value);
    return { value, origin: 'derived', working };
  });

  const conflicts = traced.flatMap((item) => conflictOf(claim, item, anchor, evidence) ?? []);
  return { traced, conflict: conflicts.find(({ exact }) => exact) ?? conflicts[0] };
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
