import { type Anchor, anchorOf } from '../chat/anchors.ts';
import type { Claim } from '../chat/claims.ts';
import type { Evidence, Source } from '../chat/evidence.ts';
import { type Ranked, rankSources } from '../chat/ranking.ts';
import type { Retriever } from '../chat/retrieval.ts';
import type { Value } from '../chat/values/value.ts';
import { type Entry, entriesFor, windowText } from '../chat/window.ts';
import type { Pair } from '../models/inference.ts';
import type { Network } from '../stats/network.ts';
import { repeatedField } from './record-match.ts';
import { traceValues, type ValueReport } from './values.ts';

/** A claim with all that code can find out about it, ready for the checker. */
export interface Reading extends ValueReport {
  readonly claim: Claim;
  readonly meaning: Float32Array;
  readonly anchor: Anchor;
  readonly ranked: readonly Ranked[];
  readonly entries: readonly Entry[];
  /** The record that the claim merely repeats, if it does. */
  readonly repeats: Source | undefined;
}

const EARLIER_VALUES_KEPT = 24;

function remember(earlier: readonly Value[], { traced }: ValueReport): Value[] {
  const accounted = traced.filter(({ value, origin }) => origin !== 'nowhere' || value.kind === 'number');
  return [...accounted.map(({ value }) => value).reverse(), ...earlier].slice(0, EARLIER_VALUES_KEPT);
}

/** Reads a reply's claims in order, since a total may follow from the lines above it. */
export function claimReader(
  evidence: Evidence,
  retriever: Retriever,
  ranker: Network,
  alreadyRead: readonly ValueReport[] = [],
): (claim: Claim, meaning: Float32Array) => Reading {
  let earlier = alreadyRead.reduce<Value[]>(remember, []);
  return (claim, meaning) => {
    const anchor = anchorOf(claim, evidence);
    const ranked = rankSources(retriever.candidates, retriever.signals(claim, anchor, meaning), ranker);
    const entries = entriesFor(claim, ranked, evidence, retriever.rarity);
    const sources = [...entries, ...ranked.slice(0, 4)].map(({ source }) => source);
    const report = traceValues(claim, anchor, evidence, { sources, earlier });
    earlier = remember(earlier, report);
    return {
      ...report,
      claim,
      meaning,
      anchor,
      ranked,
      entries,
      repeats: repeatedField(claim, anchor, evidence),
    };
  };
}

/** What the checker is given, in training and in use alike. */
export function pairOf(reading: Reading, evidence: Evidence, entries = reading.entries): Pair {
  const sums = reading.traced.flatMap(({ working }) => working ?? []).slice(0, 3);
  return {
    premise: windowText(reading.claim, entries, sums, evidence.request),
    hypothesis: reading.claim.statement,
  };
}
