import { type Evidence, isAuthority } from '../chat/evidence.ts';
import type { Entry } from '../chat/window.ts';
import type { Inference, Logits } from '../models/inference.ts';
import { dot } from '../stats/vector.ts';
import type { Calibration } from './calibration.ts';
import { languageOf } from './language.ts';
import { pairOf, type Reading } from './reading.ts';
import type { Finding } from './result.ts';
import { chances, isScreenedOut, logistic, riskSignals } from './risk.ts';

export interface Assessment {
  readonly reading: Reading;
  readonly risk: number;
  /** A source other than the bot or the user bears the claim out. */
  readonly grounded: boolean;
  /** The window, earlier replies included, bears it out. */
  readonly entailed: boolean;
  readonly unreadable?: boolean;
  readonly logits?: Logits;
  readonly finding?: Finding;
}

export interface Assessor {
  readonly evidence: Evidence;
  readonly inference: Pick<Inference, 'classify'>;
  readonly calibration: Calibration;
  readonly signal: AbortSignal;
}

/** The chance of entailment from which a claim counts as borne out. */
const ENTAILED = 0.7;
/** A record's own field plainly says otherwise. */
const EXACT_CONFLICT_RISK = 0.99;
const ENTRIES_TRIED_AS_SOURCE = 3;

function isSource({ source }: Entry): boolean {
  return isAuthority(source) || source.kind === 'document';
}

/** What the values step finds with no model, and so in any language. */
export function valueFinding(
  { claim, conflict }: Pick<Reading, 'claim' | 'conflict'>,
  doubtRisk: number,
): Finding | undefined {
  return (
    conflict && {
      check: 'values',
      verdict: conflict.exact ? 'flag' : 'doubt',
      kind: 'contradiction',
      risk: conflict.exact ? EXACT_CONFLICT_RISK : doubtRisk,
      claim: claim.span,
      source: conflict.field.span,
      from: conflict.source.kind,
      message: conflict.source.message,
    }
  );
}

/** The entry that contradicts the claim when read alone, a source before an earlier reply. */
async function culpritOf(
  reading: Reading,
  classify: (entries: Entry[]) => Promise<Logits>,
): Promise<Entry | undefined> {
  const suspects = reading.entries.toSorted((a, b) => Number(isSource(b)) - Number(isSource(a)));
  const likeliest = reading.entries[0];
  const tried = [...new Set([...suspects.slice(0, ENTRIES_TRIED_AS_SOURCE), ...reading.entries.slice(0, 2)])];
  let best = { entry: likeliest, chance: 0.3 };
  for (const entry of tried.length > 1 ? tried : []) {
    const chance = chances(await classify([entry])).contradiction;
    if (chance > 0.8) return entry;
    if (chance > best.chance) best = { entry, chance };
  }
  return best.entry;
}

function citedSpan({ source, fields }: Entry): string {
  const field = fields.find(({ names }) => !names) ?? fields[0];
  // A short record is clearer whole.
  return field && source.span.length > 240 ? field.span : source.span;
}

/** Runs the values step and the checker on one claim. `replyIsForeign` decides for claims too short to tell. */
export async function assessClaim(
  reading: Reading,
  replyIsForeign: boolean,
  assessor: Assessor,
): Promise<Assessment> {
  const { evidence, inference, calibration, signal } = assessor;
  const { claim, entries, repeats } = reading;
  const { doubt, flag } = calibration.thresholds;
  const clear = { reading, risk: 0, grounded: false, entailed: false };
  const byValues = valueFinding(reading, doubt);
  if (byValues?.verdict === 'flag') return { ...clear, risk: byValues.risk, finding: byValues };
  if (repeats) return { ...clear, grounded: true, entailed: true };
  const [likeliest] = entries;
  if (!likeliest) return clear;

  const own = await languageOf(claim.text);
  const windowIsForeign =
    (await languageOf(
      entries
        .flatMap(({ source }) => source.text || [])
        .slice(0, 2)
        .join(' '),
    )) === 'other';
  if (own === 'other' || (own === 'unclear' && replyIsForeign) || windowIsForeign) {
    return { ...clear, unreadable: true, ...(byValues && { finding: byValues }) };
  }
  if (isScreenedOut(reading, calibration.screen)) return clear;

  const classify = async (shown: readonly Entry[]): Promise<Logits> => {
    const [logits] = await inference.classify([pairOf(reading, evidence, shown)], signal);
    if (!logits) throw new Error('The checker gave no result.');
    return logits;
  };
  const riskOf = (logits: Logits): number =>
    logistic(dot(riskSignals(reading, logits, evidence), calibration.risk));

  let logits = await classify(entries);
  const sources = entries.filter(isSource);
  const authorities = entries.filter(({ source }) => isAuthority(source));
  if (riskOf(logits) >= doubt && sources.length > 0 && sources.length < entries.length) {
    // Where a source bears the claim out, what the bot or the user said earlier does not count.
    const alone = await classify(sources);
    if (chances(alone).entailment >= ENTAILED) logits = alone;
  } else if (authorities.length > 0 && authorities.length < sources.length && riskOf(logits) < doubt) {
    // A user's document cannot cover for a claim that the prompt or a tool plainly contradicts.
    const alone = await classify(authorities);
    if (
      riskOf(alone) >= flag &&
      !/\b(?:says?|states?|according|claims?|mentions?|shows?)\b/i.test(claim.text)
    )
      logits = alone;
  }

  const risk = riskOf(logits);
  if (risk < doubt) {
    const entailed = chances(logits).entailment >= ENTAILED;
    const fromSource = reading.traced.every(({ origin }) => origin !== 'user' && origin !== 'bot');
    return {
      reading,
      risk,
      logits,
      entailed,
      grounded: entailed && fromSource && entries.slice(0, 2).some(isSource),
    };
  }
  const byChecker = chances(logits).contradiction >= 0.5;
  const culprit = (byChecker && (await culpritOf(reading, classify))) || sources[0] || likeliest;
  const finding: Finding = {
    check: byChecker ? 'checker' : 'values',
    verdict: risk >= flag ? 'flag' : 'doubt',
    kind: 'contradiction',
    risk,
    claim: claim.span,
    source: byValues?.source ?? citedSpan(culprit),
    from: byValues?.from ?? culprit.source.kind,
    message: byValues ? byValues.message : culprit.source.message,
  };
  return { ...clear, risk, logits, finding };
}
