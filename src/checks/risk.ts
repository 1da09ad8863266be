import { type Evidence, isAuthority } from '../chat/evidence.ts';
import { pushesBack } from '../chat/phrases.ts';
import { sortOf, type Value } from '../chat/values/value.ts';
import { speaksTo } from '../chat/window.ts';
import type { Logits } from '../models/inference.ts';
import { dot, softmax, sum } from '../stats/vector.ts';
import type { Reading } from './reading.ts';

export function chances({ entailment, neutral, contradiction }: Logits): Logits {
  const [yes = 0, open = 0, no = 0] = softmax([entailment, neutral, contradiction]);
  return { entailment: yes, neutral: open, contradiction: no };
}

function shapeOf(value: Value): string | undefined {
  return value.kind === 'id' ? value.spelling.replace(/\d/g, '0').replace(/[a-z]/gi, 'a') : sortOf(value);
}

/** What code knows of a claim's values and the checker cannot: it sees one window, not the whole chat. */
export function valueSignals({ traced, entries, conflict, ranked }: Reading, evidence: Evidence): number[] {
  const nearby = [...entries, ...ranked.slice(0, 6)].map(({ source }) => source);
  const stray = (origin: string, kinds: string[], sources: typeof nearby): number =>
    Number(
      traced.some(
        ({ value, origin: own }) =>
          own === origin &&
          kinds.includes(value.kind) &&
          sources.some((source) => source.values.some((other) => shapeOf(other) === shapeOf(value))),
      ),
    );
  const [tools, authorities] = [nearby.filter(({ kind }) => kind === 'tool'), nearby.filter(isAuthority)];
  return [
    stray(
      'nowhere',
      ['amount'],
      evidence.sources.filter(({ kind }) => kind === 'tool'),
    ),
    stray('nowhere', ['amount', 'percent'], nearby),
    stray('nowhere', ['date', 'time'], tools),
    stray('nowhere', ['id'], tools),
    stray('nowhere', ['quantity', 'date', 'time'], authorities),
    pushesBack(evidence.request)
      ? stray('user', ['amount', 'percent', 'quantity', 'date', 'time'], authorities)
      : 0,
    Number(conflict !== undefined),
    Number(traced.some(({ origin }) => origin === 'derived')),
  ];
}

/** The inputs of a claim's risk, the first being constant. */
export function riskSignals(reading: Reading, logits: Logits, evidence: Evidence): number[] {
  const { contradiction, entailment, neutral } = chances(logits);
  return [1, Math.log(contradiction / (entailment + neutral)), ...valueSignals(reading, evidence)];
}

/** The inputs of the small model in front, which clears courtesies and asides: meaning, and overlap with the window. */
export function screenSignals({ claim, meaning, entries, ranked }: Reading): number[] {
  const tokens = [...claim.tokens];
  const shared = tokens.filter((token) => entries.some(({ source }) => source.tokens.has(token))).length;
  return [
    1,
    sum(ranked.map(({ chance }) => chance)),
    Math.log((ranked[0]?.chance ?? 0) + 1e-3) / 2,
    shared / Math.max(1, tokens.length),
    Math.log1p(shared),
    Math.log1p(tokens.length),
    Number(claim.headings.length > 0),
    ...meaning.map((part) => 4 * part),
  ];
}

const YES_OR_NO = /^\W*(?:yes|yep|yeah|no|nope|sure|of course|certainly|absolutely)\s*[,:—–-]\s*\w/i;

export function isScreenedOut(reading: Reading, screen: { weights: number[]; floor: number }): boolean {
  if (reading.claim.values.length > 0 || screen.weights.length === 0) return false;
  // "Of course, children are welcome" sounds like a courtesy, but grants something.
  if (YES_OR_NO.test(reading.claim.text)) return false;
  // With one word changed, a source's sentence can look like an aside.
  if (reading.entries.some(({ source }) => source.kind !== 'user' && speaksTo(source, reading.claim)))
    return false;
  return dot(screenSignals(reading), screen.weights) < screen.floor;
}
