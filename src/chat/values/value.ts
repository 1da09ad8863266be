export type ValueKind = 'amount' | 'percent' | 'quantity' | 'date' | 'time' | 'id' | 'number';

export interface Value {
  readonly kind: ValueKind;
  readonly start: number;
  readonly end: number;
  /** One spelling for all the ways to write it, so that the checker compares like with like. */
  readonly spelling: string;
  /** Every reading: `1.234` and `03/04/2026` have two. Equal values share one. */
  readonly keys: readonly string[];
  /** As written: 2 for "2 weeks". Minutes after midnight for a time, and the day of the year for a date. */
  readonly number?: number;
  /** Two values that both have a unit are equal only if it agrees: a currency, a dimension or a year. */
  readonly unit?: string;
  /** A quantity in its dimension's base unit. */
  readonly measure?: number;
}

export type Reading = Omit<Value, 'start' | 'end'>;

/** Finds one kind of value. `read` turns a match down by returning nothing. */
export interface Pattern {
  readonly regex: RegExp;
  read(groups: Partial<Record<string, string>>, text: string): Reading | undefined;
}

export function numberKey(number: number): string {
  return `n${Number(number.toFixed(4))}`;
}

/** Converted units are rounded: 5 miles is "8 km". */
const CONVERSION_SLACK = 0.025;

export function sameValue(a: Value, b: Value): boolean {
  if (a.unit && b.unit && a.unit !== b.unit) return false;
  if (a.measure !== undefined && b.measure !== undefined) {
    const slack =
      a.number === b.number || a.spelling.endsWith(b.spelling.slice(-2)) ? 1e-9 : CONVERSION_SLACK;
    return Math.abs(a.measure - b.measure) <= slack * a.measure;
  }
  // People shorten ORD-1042 to 1042.
  if ((a.kind === 'id') !== (b.kind === 'id'))
    return [a.kind, b.kind].includes('number') && a.number === b.number;
  const untyped = a.kind === 'number' || b.kind === 'number';
  return (untyped || a.kind === b.kind) && a.keys.some((key) => b.keys.includes(key));
}

/** A value's kind, or for a quantity its dimension. */
export function sortOf({ kind, unit }: Value): string | undefined {
  return kind === 'quantity' ? unit : kind;
}

export function holds(values: readonly Value[], value: Value): boolean {
  return values.some((other) => sameValue(value, other));
}

/** Whether `others` lack this value, and have another of its kind and unit in its place. */
export function isRivalledBy(value: Value, others: readonly Value[]): boolean {
  return !holds(others, value) && others.some(({ kind, unit }) => kind === value.kind && unit === value.unit);
}
