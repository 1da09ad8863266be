import type { Claim } from './claims.ts';
import type { Evidence, Source } from './evidence.ts';
import { type DataRecord, type Field, namingFields } from './records.ts';
import { sharedCount, termsOf } from './terms.ts';
import { valuesOf } from './values/read-values.ts';
import { sameValue, type Value } from './values/value.ts';

/** The records that a claim is about. */
export interface Anchor {
  /** Named by the claim or, failing that, by the nearest heading or the sentence before. */
  readonly named: readonly Source[];
  /** Those, the records inside them, and the records round them. */
  readonly family: ReadonlySet<Source>;
  /** The claim or one of its headings names exactly one thing. */
  readonly certain: boolean;
}

function mentions(field: Field, terms: ReadonlySet<string>, values: readonly Value[]): boolean {
  // "2" is in too many sentences to say which record is meant.
  if (field.text.length < 3 || field.terms.size + field.values.length === 0) return false;
  const hasValues = field.values.every((own) => values.some((value) => sameValue(own, value)));
  if (field.names === 'id' && field.values.length > 0) return hasValues;
  return hasValues && sharedCount(field.terms, terms) === field.terms.size;
}

function namesOf({ record, call }: Source): Field[] {
  const own = record ? namingFields(record) : [];
  return own.length > 0 || record?.parent || !call?.arguments ? own : namingFields(call.arguments);
}

function addWithDescendants(record: DataRecord, records: Set<DataRecord>): void {
  records.add(record);
  for (const child of record.children) addWithDescendants(child, records);
}

export function anchorOf(claim: Claim, evidence: Evidence): Anchor {
  const scopes = [claim.text, ...claim.headings.toReversed(), claim.previous];
  for (const [depth, scope] of evidence.sourceOf.size > 0 ? scopes.entries() : []) {
    const [terms, values] = depth === 0 ? [claim.terms, claim.values] : [termsOf(scope), valuesOf(scope)];
    const matches = [...evidence.sourceOf.values()].flatMap((source) => {
      const name = namesOf(source).find((field) => mentions(field, terms, values));
      return name ? { source, name } : [];
    });
    if (matches.length === 0) continue;

    const records = new Set<DataRecord>();
    for (const { source } of matches) {
      if (source.record) addWithDescendants(source.record, records);
      for (let outer = source.record?.parent; outer; outer = outer.parent) records.add(outer);
    }
    return {
      named: matches.map(({ source }) => source),
      family: new Set([...records].flatMap((record) => evidence.sourceOf.get(record) ?? [])),
      certain: depth < scopes.length - 1 && new Set(matches.map(({ name }) => name.text)).size === 1,
    };
  }
  return { named: [], family: new Set(), certain: false };
}

/** A record's fields, less those that a newer result has replaced. */
export function currentFields(source: Source, { changes }: Evidence): Field[] {
  const outdated = changes.outdated.get(source);
  return (source.record?.fields ?? []).filter((field) => !outdated?.has(field));
}
