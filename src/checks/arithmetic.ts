import { spellAmount } from '../chat/values/numbers.ts';
import type { Value } from '../chat/values/value.ts';

/** With more operands than this, nearly any figure can be reached by chance. */
const MOST_OPERANDS = 12;
const MOST_COUNTS = 5;
const DAY = 86_400;

type Worked = [result: number, working: string];

function distinct(numbers: (number | undefined)[], most: number): number[] {
  return [...new Set(numbers.filter((number): number is number => Boolean(number)))].slice(0, most);
}

function* combinations(terms: number[], counts: number[], rates: number[]): Generator<Worked> {
  const show = spellAmount;
  for (const a of terms) {
    for (const count of counts) yield [a * count, `${count} x ${show(a)}`];
    for (const b of terms) {
      if (a >= b) yield [a + b, `${show(a)} + ${show(b)}`];
      if (a > b) yield [a - b, `${show(a)} - ${show(b)}`];
    }
  }
  for (const a of terms) {
    for (const rate of rates) {
      yield [(a * rate) / 100, `${rate}% of ${show(a)}`];
      yield [a * (1 - rate / 100), `${show(a)} less ${rate}%`];
      yield [a * (1 + rate / 100), `${show(a)} plus ${rate}%`];
    }
    for (const count of counts) yield [a / count, `${show(a)} / ${count}`];
  }
  const nearest = terms.slice(0, 4);
  for (const a of nearest) {
    for (const b of nearest) {
      for (const count of a === b ? [] : counts.slice(0, 2)) {
        yield [a * count + b, `${count} x ${show(a)} + ${show(b)}`];
        if (a > b) yield [(a - b) * count, `${count} x (${show(a)} - ${show(b)})`];
        if (a > b) yield [(a + b) * count, `${count} x (${show(a)} + ${show(b)})`];
      }
    }
  }
}

/** Totals of neighbouring figures, as a list and its last line give them. */
function* runs(list: number[], counts: number[]): Generator<Worked> {
  for (let from = 0; from < list.length; from += 1) {
    let sum = list[from] ?? 0;
    for (let to = from + 1; to < list.length; to += 1) {
      sum += list[to] ?? 0;
      const working = list
        .slice(from, to + 1)
        .map(spellAmount)
        .join(' + ');
      yield [sum, working];
      for (const count of from === 0 ? counts.slice(0, 2) : [])
        yield [sum * count, `${count} x (${working})`];
    }
  }
}

function* shifts(value: Value, known: readonly Value[]): Generator<Worked> {
  const step = value.kind === 'date' ? DAY : 60;
  const starts = known.filter(({ kind }) => kind === value.kind).slice(0, 4);
  const lengths = known.filter(({ unit }) => unit === 'time').slice(0, 4);
  for (const { number = 0, spelling } of starts) {
    for (const length of lengths) {
      yield [number + (length.measure ?? 0) / step, `${spelling} + ${length.spelling}`];
      yield [number - (length.measure ?? 0) / step, `${spelling} - ${length.spelling}`];
    }
  }
}

function* gaps(value: Value, known: readonly Value[]): Generator<Worked> {
  const secondsEach = (value.measure ?? 0) / (value.number ?? 1);
  const moments = known.filter(({ kind }) => kind === (secondsEach >= DAY ? 'date' : 'time')).slice(0, 4);
  for (const from of moments) {
    for (const to of moments) {
      const seconds = ((to.number ?? 0) - (from.number ?? 0)) * (from.kind === 'date' ? DAY : 60);
      if (seconds > 0) yield [seconds / secondsEach, `${from.spelling} to ${to.spelling}`];
    }
  }
}

function* candidates(
  value: Value,
  known: readonly Value[],
  lists: readonly (readonly Value[])[],
): Generator<Worked> {
  if (value.kind === 'date' || value.kind === 'time') return yield* shifts(value, known);
  if (value.unit === 'time') yield* gaps(value, known);

  /** An operand in the unit that the claim uses. */
  const sized = (operand: Value): number | undefined => {
    if (operand.kind !== value.kind) return undefined;
    if (operand.measure === undefined) return operand.number;
    return operand.unit === value.unit
      ? (operand.measure * (value.number ?? 1)) / (value.measure ?? 1)
      : undefined;
  };
  const isCount = ({ kind, number = 0 }: Value): boolean =>
    (kind === 'number' || (kind === 'quantity' && value.kind === 'amount')) && number > 1 && number <= 1000;
  const counts = distinct(
    known.filter(isCount).map(({ number }) => number),
    MOST_COUNTS,
  );
  const rates = distinct(
    known.map(({ kind, number }) => (kind === 'percent' ? number : undefined)),
    3,
  );
  for (const exact of value.kind === 'amount' ? distinct(known.map(sized), MOST_OPERANDS) : []) {
    yield [
      exact < 10_000 ? Math.round(exact) : Number(exact.toPrecision(3)),
      `${spellAmount(exact)} rounded`,
    ];
  }
  for (const list of lists) yield* runs(list.flatMap((item) => sized(item) ?? []).slice(0, 8), counts);
  if (value.kind !== 'amount')
    return yield* combinations(distinct(known.map(sized), 4), counts.slice(0, 2), rates);
  // A record's key does not always show that its number is money.
  const bare = known.map(({ kind, number = 0 }) =>
    kind === 'number' && (number > 20 || number % 1) ? number : undefined,
  );
  yield* combinations(distinct([...known.map(sized), ...distinct(bare, 4)], MOST_OPERANDS), counts, rates);
}

/**
 * Shows how a value follows from known ones, nearest first, by a short calculation; `lists` are runs of
 * values that may be totalled.
 */
export function workOut(
  value: Value,
  known: readonly Value[],
  lists: readonly (readonly Value[])[],
): string | undefined {
  const target = value.number;
  if (target === undefined || value.kind === 'id' || (value.kind === 'number' && target < 10))
    return undefined;
  for (const [result, working] of candidates(value, known, lists)) {
    if (Math.abs(result - target) < 0.0051) return `${working} = ${value.spelling}`;
  }
  return undefined;
}
