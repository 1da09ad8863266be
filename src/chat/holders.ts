import { currentFields } from './anchors.ts';
import type { Evidence, Source } from './evidence.ts';
import { tokensOf } from './sources.ts';
import { holds, type Value } from './values/value.ts';

/** The sources that give a value now. An amount that the bot merely passed to a tool has no source. */
export function holdersOf(value: Value, evidence: Evidence): Source[] {
  const holders = [...tokensOf([], [value])].flatMap((token) => evidence.postings.get(token) ?? []);
  return holders.filter((source) => {
    const own = source.record
      ? currentFields(source, evidence).flatMap((field) => field.values)
      : source.values;
    const asked = value.kind === 'amount' ? [] : (source.call?.arguments?.fields ?? []);
    return holds(own, value) || asked.some((field) => holds(field.values, value));
  });
}
