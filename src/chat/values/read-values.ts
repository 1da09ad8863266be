import { CALENDAR_PATTERNS } from './calendar.ts';
import { CODE_PATTERN, MEASURE_PATTERNS, NUMBER_PATTERNS } from './numbers.ts';
import type { Value } from './value.ts';

/** An earlier pattern takes its characters, so the 4 of "4 March" is not a number too. */
const PATTERNS = [CODE_PATTERN, ...CALENDAR_PATTERNS, ...MEASURE_PATTERNS, ...NUMBER_PATTERNS];

/** The amounts, dates, times, quantities, ids and numbers of a text, in order. */
export function valuesOf(text: string): Value[] {
  const values: Value[] = [];
  const taken = new Uint8Array(text.length);
  for (const { regex, read } of PATTERNS) {
    for (const match of text.matchAll(regex)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const reading = taken.subarray(start, end).includes(1) ? undefined : read(match.groups ?? {}, match[0]);
      if (!reading) continue;
      taken.fill(1, start, end);
      values.push({ ...reading, start, end });
    }
  }
  return values.sort((a, b) => a.start - b.start);
}

/** The text with each of its values in the common spelling. */
export function respell(text: string, values: readonly Value[] = valuesOf(text)): string {
  let spelled = '';
  let position = 0;
  for (const value of values) {
    const touching = position > 0 && value.start === position;
    spelled += (touching ? ' ' : text.slice(position, value.start)) + value.spelling;
    position = value.end;
  }
  return spelled + text.slice(position);
}
