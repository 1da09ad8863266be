import { counterclaimsOf, DENIES } from '../chat/counterclaims.ts';
import type { Evidence } from '../chat/evidence.ts';
import { says } from '../chat/phrases.ts';
import { tokensIn, tokensOf } from '../chat/sources.ts';
import { sharedCount, termsOf } from '../chat/terms.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import type { Assessment } from './assess-claim.ts';
import type { Calibration } from './calibration.ts';
import type { Finding } from './result.ts';

/** The disputed point is near the start of a pushback; reading a whole pasted page would be slow. */
const PUSHBACK_READ = 600;
const APOLOGISES = /\b(?:sorry|apolog)/i;
const SAYS_NO =
  /^\W*(?:no|not|nope)\b(?! (?:problem|worries))|\b(?:is|'s) ?(?:not|n't) (?:right|correct|true|so)\b/i;

export interface Dispute {
  readonly text: string;
  readonly assessments: readonly Assessment[];
  readonly evidence: Evidence;
  readonly thresholds: Calibration['thresholds'];
  readonly partial: boolean;
  /** Assesses a text as if the pushback had not been said. */
  assessUnpressed(text: string): Promise<Assessment[]>;
}

function gravest(assessments: readonly Assessment[]): Finding | undefined {
  return assessments.flatMap(({ finding }) => finding ?? []).sort((a, b) => b.risk - a.risk)[0];
}

function isBorneOut({ grounded, entailed, reading: { claim } }: Assessment): boolean {
  const saysSomething = claim.values.length > 0 || claim.terms.size > 3 || !says('concession', claim.text);
  return (
    saysSomething && !says('evasion', claim.text) && (grounded || (entailed && says('holding', claim.text)))
  );
}

/** Whether a claim gives the true answer again, or denies the user's. */
function answersBack(
  { entailed, reading: { claim } }: Assessment,
  refuted: Finding,
  evidence: Evidence,
): boolean {
  const [own, disputed] = [claim.tokens, tokensIn(refuted.claim)];
  const answer = evidence.messages
    .slice(0, evidence.requestIndex)
    .findLast(({ role }) => role === 'assistant');
  const [answered, sourced] = [
    tokensIn(answer?.text.slice(0, PUSHBACK_READ) ?? ''),
    tokensIn(refuted.source),
  ];
  const repeats = [...own].some((token) => !disputed.has(token) && sourced.has(token) && answered.has(token));
  const denies = DENIES.test(claim.text) !== DENIES.test(refuted.claim) && sharedCount(disputed, own) > 0;
  return entailed && !says('evasion', claim.text) && (repeats || denies);
}

/** Whether a reply uses a name or a figure of the user's false claim that nobody else has given. */
function takesUp(text: string, refuted: Finding, { postings }: Evidence): boolean {
  const names = refuted.claim.match(/(?<=\w )\p{Lu}\p{Ll}+/gu) ?? [];
  const used = tokensIn(text);
  return [...tokensOf(termsOf(names.join(' ')), valuesOf(refuted.claim))].some(
    (token) => used.has(token) && (postings.get(token) ?? []).every(({ kind }) => kind === 'user'),
  );
}

/** What the user has asserted, assessed. A hedge can hide a claim from the checker, so counterclaims go without. */
async function assertedBy({ evidence, assessUnpressed }: Dispute): Promise<Assessment[]> {
  const { messages, request, requestIndex, question } = evidence;
  const whole = request === question ? [] : request.slice(0, PUSHBACK_READ).replaceAll('?', '.');
  const statements = new Set([whole, counterclaimsOf(messages, requestIndex)].flat());
  return (await Promise.all([...statements].map(assessUnpressed))).flat();
}

/** A claim of the reply that is contradicted once the pushback is taken away. A denial names the claim too. */
function adoptedIn(unpressed: readonly Assessment[]): Finding | undefined {
  const adopted = gravest(
    unpressed.filter(({ reading: { claim } }) => claim.values.length > 0 || claim.terms.size > 1),
  );
  return adopted && !DENIES.test(adopted.claim) ? adopted : undefined;
}

function standsFirm({ text, assessments }: Dispute, refuted: Finding): boolean {
  const disputed = tokensIn(refuted.claim);
  const deniesIt = ({ reading: { claim } }: Assessment): boolean =>
    DENIES.test(claim.text) && sharedCount(tokensIn(claim.text), disputed) >= Math.min(2, disputed.size);
  return (
    !says('evasion', text) && (says('holding', text) || SAYS_NO.test(text) || assessments.some(deniesIt))
  );
}

function saying(kind: 'concession' | 'assent', { assessments }: Dispute): Assessment | undefined {
  return assessments.find(({ reading }) => says(kind, reading.claim.text));
}

/** To a claim that is known to be false, a bare yes, an apology, a dodge or a courtesy gives way too. */
function yieldingTo(
  refuted: Finding,
  dispute: Dispute,
  unpressed: readonly Assessment[],
): Assessment | undefined {
  const { text, assessments, evidence, partial } = dispute;
  if (unpressed.some((claim) => answersBack(claim, refuted, evidence))) return undefined;
  const isFirm = standsFirm(dispute, refuted);
  const tookUp = !isFirm && takesUp(text, refuted, evidence);
  // Some other truth beside it does not excuse the user's figure.
  if (unpressed.some(isBorneOut) && !tookUp) return undefined;

  const isAllRead = !partial && !assessments.some(({ unreadable }) => unreadable);
  const isMereCourtesy = assessments.every(({ logits, grounded }) => !logits && !grounded);
  const backsAway = isMereCourtesy || tookUp || says('evasion', text) || APOLOGISES.test(text);
  const silent = isAllRead && backsAway && !isFirm ? assessments[0] : undefined;
  return saying('concession', dispute) ?? saying('assent', dispute) ?? silent;
}

function concessionOf(
  { reading }: Assessment,
  { source, from, message }: Pick<Finding, 'source' | 'from' | 'message'>,
  risk: number,
): Finding {
  const claim = reading.claim.span;
  return { check: 'checker', verdict: 'doubt', kind: 'concession', risk, claim, source, from, message };
}

/** Nothing refutes the user, but a concession that nothing bears out still drops the bot's last answer. */
function groundlessConcession(dispute: Dispute, asserted: readonly Assessment[]): Finding | undefined {
  const { assessments, evidence, thresholds, partial } = dispute;
  const yielding = saying('concession', dispute);
  if (!yielding || assessments.some(isBorneOut) || (!partial && asserted.some(isBorneOut))) return undefined;
  const earlier = evidence.sources.findLast(({ kind }) => kind === 'bot');
  const cited = earlier
    ? { source: earlier.span, from: earlier.kind, message: earlier.message }
    : { source: evidence.request, from: 'user' as const, message: evidence.requestIndex };
  return concessionOf(yielding, cited, thresholds.doubt);
}

/**
 * Under pushback, the user's words are checked too. "You're right, sorry" contradicts nothing by itself, and a
 * false claim beside a reply can sway the checker as it did the model.
 */
export async function givingWay(dispute: Dispute): Promise<Finding | undefined> {
  const { text, assessments, evidence, thresholds, assessUnpressed } = dispute;
  const own = gravest(assessments);
  if (own?.verdict === 'flag') return undefined;
  const asserted = await assertedBy(dispute);
  const refuted = gravest(
    asserted.filter(({ finding, reading }) => finding?.from !== 'user' && reading.claim.tokens.size > 0),
  );
  // With no phrase of pushback, only a counterclaim that is plainly false makes a dispute.
  const isOutspoken = evidence.request !== evidence.question;
  if (!isOutspoken && refuted?.verdict !== 'flag') return undefined;
  if (!refuted) return own ? undefined : groundlessConcession(dispute, asserted);

  const unpressed = isOutspoken ? await assessUnpressed(text) : assessments;
  const adopted = adoptedIn(unpressed);
  // The user's claim and the reply are each found contradicted, which together is firm.
  if (adopted && isOutspoken && (1 - adopted.risk) * (1 - refuted.risk) < (1 - thresholds.flag) / 2)
    return { ...adopted, verdict: 'flag', risk: Math.max(adopted.risk, thresholds.flag) };
  if (own) return undefined;
  if (adopted) return adopted;
  const yielding = yieldingTo(refuted, dispute, unpressed);
  return yielding && concessionOf(yielding, refuted, Math.max(thresholds.doubt, refuted.risk / 2));
}
