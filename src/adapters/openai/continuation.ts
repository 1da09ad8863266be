import type { GuardReply } from '../../guard/turn.ts';
import { isJson, type Json } from '../shared/fields.ts';

const OFFSETS = ['start_index', 'end_index', 'index'];

function shifted(annotation: Json, by: number): Json {
  const moved = Object.entries(annotation).map(([key, value]) => {
    if (isJson(value)) return [key, shifted(value, by)];
    return [key, typeof value === 'number' && OFFSETS.includes(key) ? value + by : value];
  });
  return Object.fromEntries(moved);
}

/** A reply's text, with what describes that text. */
export interface Described {
  readonly text: string;
  readonly annotations: readonly Json[];
  readonly logprobs: readonly unknown[];
}

/**
 * What a winner adds to the text that has gone out, of which `before` is in the part still open. Its citations and
 * logprobs describe its `own` text, so they stay only where that text does.
 */
export function additionOf(
  { text, released = '' }: GuardReply,
  own: Described,
  before = released,
): Described {
  const rest = text.slice(released.length);
  const whole = before + rest;
  const by = whole.length - own.text.length;
  return {
    text: rest,
    annotations: whole.endsWith(own.text) ? own.annotations.map((annotation) => shifted(annotation, by)) : [],
    logprobs: rest.trim() === own.text.trim() ? own.logprobs : [],
  };
}
