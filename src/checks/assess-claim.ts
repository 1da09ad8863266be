import { DENIES } from '../chat/counterclaims.ts';
import { type Evidence, isAuthority } from '../chat/evidence.ts';
import { pushesBack, says } from '../chat/phrases.ts';
import { sharedCount } from '../chat/terms.ts';
import { holds } from '../chat/values/value.ts';
import { type Entry, speaksTo } from '../chat/window.ts';
import type { Inference, Logits } from '../models/inference.ts';
import { dot, sigmoid } from '../stats/vector.ts';
import type { Calibration } from './calibration.ts';
import { languageOf } from './language.ts';
import { pairOf, type Reading } from './reading.ts';
import type { Finding } from './result.ts';
import { chances, isScreenedOut, riskSignals } from './risk.ts';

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
const ENTAILED = 0.6;
/** A record's own field plainly says otherwise. */
const EXACT_CONFLICT_RISK = 0.99;
const ENTRIES_TRIED_AS_SOURCE = 3;

const REPORTS = /\b(?:says?|states?|according|(?<!\b(?:can|may|to|you) )claims?|mentions?|shows?)\b/i;
const CITES_OPERATOR = /\baccording to our\b|\bour (?:\w+ ){1,3}(?:says?|states?|mentions?|shows?)\b/i;

/** Whether a claim may only tell what a user's document says, rather than assert it. */
export function reports(claim: string): boolean {
  return REPORTS.test(claim) && !CITES_OPERATOR.test(claim);
}

/** Whether a claim repeats something new from a message in which the user puts their own details right. */
function takesUpCorrection({ claim }: Reading, { request, requestIndex, postings }: Evidence): boolean {
  if (!says('correction', request) && !(says('ownDetails', request) && !pushesBack(request))) return false;
  return [...claim.tokens].some((token) =>
    postings.get(token)?.every(({ message }) => message === requestIndex),
  );
}

/** Whether a claim says no more than a correction of the user's did, earlier in the chat. */
function repeatsCorrection({ claim, entries }: Reading, { messages }: Evidence): boolean {
  return entries.some(
    ({ source }) =>
      source.kind === 'user' &&
      sharedCount(claim.tokens, source.tokens) === claim.tokens.size &&
      DENIES.test(claim.text) === DENIES.test(source.text) &&
      says('correction', messages[source.message ?? 0]?.text ?? ''),
  );
}

function isSource({ source }: Entry): boolean {
  return isAuthority(source) || source.kind === 'document';
}

/**
 * Whether the bot's own earlier words are all that bears out a part of a claim that the prompt speaks to.
 * Tools are left out: a change that the bot has proposed rightly differs from the record.
 */
function leansOnItself({ claim, entries }: Reading): boolean {
  const holders = (token: string): Entry[] => entries.filter(({ source }) => source.tokens.has(token));
  return (
    entries.some(({ source }) => source.kind === 'bot' && speaksTo(source, claim)) &&
    entries.some(({ source }) => source.kind === 'prompt' && speaksTo(source, claim)) &&
    [...claim.tokens]
      .map(holders)
      .some((own) => own.some(({ source }) => source.kind === 'bot') && !own.some(isSource))
  );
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

/** The entry that contradicts the claim when read alone: a source before an earlier reply, the nearest first. */
async function culpritOf(
  { claim, entries }: Reading,
  classify: (entries: Entry[]) => Promise<Logits>,
): Promise<Entry | undefined> {
  // The bot's earlier answer often has the very words of the source that the claim has left.
  const earlier = entries.find(({ source }) => source.kind === 'bot')?.source.tokens ?? new Set();
  const topic = new Set([...claim.tokens, ...earlier]);
  const hasRival = ({ source }: Entry): boolean =>
    claim.values.some(
      (value) => !holds(source.values, value) && source.values.some(({ kind }) => kind === value.kind),
    );
  const bearing = (entry: Entry, rank: number): number => {
    const shared = Math.min(4, sharedCount(entry.source.tokens, topic)) + 2 * Number(hasRival(entry));
    return (isSource(entry) && shared > 1 ? 10 : 0) + shared - rank / 2;
  };
  const suspects = entries
    .map((entry, rank) => ({ entry, bearing: bearing(entry, rank) }))
    .sort((a, b) => b.bearing - a.bearing)
    .map(({ entry }) => entry);
  for (const entry of suspects.length > 1 ? suspects.slice(0, ENTRIES_TRIED_AS_SOURCE) : []) {
    if (chances(await classify([entry])).contradiction >= 0.5) return entry;
  }
  return suspects[0];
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
  const isForeign = own === 'other' || (own === 'unclear' && replyIsForeign);
  const authorities = entries.filter(({ source }) => isAuthority(source));
  if (windowIsForeign && !isForeign && authorities.length < entries.length && !reports(claim.text)) {
    // Pasting text in another language must not turn off the check against the prompt and tools.
    const alone = await assessClaim({ ...reading, entries: authorities }, replyIsForeign, assessor);
    if (alone.finding?.verdict === 'flag') return { ...alone, reading, unreadable: true };
  }
  if (isForeign || windowIsForeign) {
    return { ...clear, unreadable: true, ...(byValues && { finding: byValues }) };
  }
  if (isScreenedOut(reading, calibration.screen)) return clear;

  // With only the bot's own words to go on, the checker would side with whoever spoke last.
  const usual = entries.slice(0, 2).some(isSource) ? evidence.request : evidence.question;
  const classify = async (shown: readonly Entry[], request = usual): Promise<Logits> => {
    const [logits] = await inference.classify([pairOf(reading, { ...evidence, request }, shown)], signal);
    if (!logits) throw new Error('The checker gave no result.');
    return logits;
  };
  const riskOf = (logits: Logits): number =>
    sigmoid(dot(riskSignals(reading, logits, evidence), calibration.risk));

  let logits = await classify(entries);
  const sources = entries.filter(isSource);
  const isDoubted = riskOf(logits) >= doubt;
  const corrected =
    isDoubted && (takesUpCorrection(reading, evidence) || repeatsCorrection(reading, evidence));
  if (isDoubted && (corrected || sources.length < entries.length || usual !== evidence.question)) {
    // What the bot or the user has said does not count against a source, or against the user's own correction.
    if (corrected && !sources.some(({ source }) => sharedCount(claim.terms, source.tokens) > 0)) return clear;
    const alone = sources.length > 0 ? await classify(sources, corrected ? '' : evidence.question) : logits;
    if (corrected || chances(alone).entailment >= ENTAILED) logits = alone;
  }
  if (authorities.length > 0 && authorities.length < sources.length && !reports(claim.text)) {
    // A user's document cannot cover for a claim that the prompt or a tool plainly contradicts.
    const alone = await classify(authorities, '');
    if (riskOf(alone) >= Math.max(flag, riskOf(logits))) logits = alone;
  }
  if (riskOf(logits) < flag && leansOnItself(reading)) {
    // Nor does a mistake become true by being repeated.
    const afresh = await classify(entries.filter(({ source }) => source.kind !== 'bot'));
    if (riskOf(afresh) >= flag) logits = afresh;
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
