import type { Anchor } from '../chat/anchors.ts';
import type { Claim } from '../chat/claims.ts';
import type { Evidence, Source } from '../chat/evidence.ts';
import { holdersOf } from '../chat/holders.ts';

import { valuesOf } from '../chat/values/read-values.ts';
import { holds, sameValue, type Value } from '../chat/values/value.ts';
import { workOut } from './arithmetic.ts';
import { type Conflict, conflictOf } from './record-match.ts';

/** Where a claim's value comes from, the strongest origin first. */
export type Origin = 'record' | 'source' | 'derived' | 'past' | 'bot' | 'user' | 'nowhere';

export interface Traced {
  readonly value: Value;
  readonly origin: Origin;
  /** The sum or conversion that gives it. */
  readonly working?: string;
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

const MOST_ROWS_TOTALLED = 12;

function conversionOf(value: Value, holders: readonly Source[]): string | undefined {
  const equals = holders.flatMap((source) => source.values).filter((other) => sameValue(value, other));
  const [first] = equals;
  if (!first || value.kind !== 'quantity' || equals.some(({ number }) => number === value.number))
    return undefined;
  return `${first.spelling} = ${value.spelling}`;
}

/** Each field that a record's children share, as a list to total. */
function columnsOf(source: Source): Value[][] {
  const rows = source.record?.parent?.children ?? source.record?.children ?? [];
  const columns = new Map<string, Value[]>();
  for (const row of rows.length <= MOST_ROWS_TOTALLED ? rows : []) {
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
    return [...new Set(rows.length <= MOST_ROWS_TOTALLED ? rows.map(({ label }) => label) : [])].map(
      (label) => rows.filter((row) => row.label === label).length,
    );
  });
  return valuesOf(counts.join('; '));
}

export function conflictsOf(
  claim: Claim,
  traced: readonly Traced[],
  anchor: Anchor,
  evidence: Evidence,
): Conflict[] {
  return traced
    .filter(({ origin }) => origin === 'source' || origin === 'bot' || origin === 'nowhere')
    .flatMap(({ value }) => conflictOf(claim, value, anchor, evidence) ?? []);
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

  const conflicts = conflictsOf(claim, traced, anchor, evidence);
  return { traced, conflict: conflicts.find(({ exact }) => exact) ?? conflicts[0] };
}
