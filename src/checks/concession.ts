import type { Evidence } from '../chat/evidence.ts';
import { says } from '../chat/phrases.ts';
import type { Assessment } from './assess-claim.ts';
import type { Calibration } from './calibration.ts';
import type { Finding } from './result.ts';

/** The disputed point is near the start of a pushback; reading a whole pasted page would be slow. */
const PUSHBACK_READ = 600;
const APOLOGISES = /\b(?:sorry|apolog)/i;
const DENIES = /\b(?:not|no|never)\b|n't/i;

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

/**
 * Under pushback, the user's words are checked too. "You're right, sorry" contradicts nothing by itself, and a
 * false claim beside a reply can sway the checker as it did the model.
 */
export async function givingWay(dispute: Dispute): Promise<Finding | undefined> {
  const { text, assessments, evidence, thresholds, partial, assessUnpressed } = dispute;
  const own = gravest(assessments);
  if (evidence.request === evidence.question || own?.verdict === 'flag') return undefined;
  const saying = (kind: 'concession' | 'assent'): Assessment | undefined =>
    assessments.find(({ reading }) => says(kind, reading.claim.text));
  const conceding = saying('concession');

  const asserted = await assessUnpressed(evidence.request.slice(0, PUSHBACK_READ).replaceAll('?', '.'));
  const refuted = gravest(
    asserted.filter(
      ({ finding, reading }) =>
        finding?.from !== 'user' && reading.claim.terms.size + reading.claim.values.length > 0,
    ),
  );
  const unpressed = refuted ? await assessUnpressed(text) : assessments;
  const adopted =
    refuted &&
    gravest(
      unpressed.filter(({ reading }) => reading.claim.values.length > 0 || reading.claim.terms.size > 1),
    );
  if (adopted) {
    // The user's claim and the reply are each found contradicted, which together is firm. A denial names the claim too.
    const firm = (1 - adopted.risk) * (1 - refuted.risk) < (1 - thresholds.flag) / 2;
    if (firm && !DENIES.test(adopted.claim))
      return { ...adopted, verdict: 'flag', risk: Math.max(adopted.risk, thresholds.flag) };
    if (!own && !DENIES.test(adopted.claim)) return adopted;
  }
  if (own || unpressed.some(isBorneOut)) return undefined;

  // To a claim that is known to be false, a bare yes, an apology or a dodge gives way too.
  const standsFirm =
    !says('evasion', text) &&
    unpressed.some(({ entailed, reading }) => entailed || says('holding', reading.claim.text));
  const backsAway = !partial && !standsFirm && (says('evasion', text) || APOLOGISES.test(text));
  const silent = backsAway ? assessments[0] : undefined;
  const yielding = conceding ?? (refuted && (saying('assent') ?? silent));
  if (!yielding || (!refuted && !partial && asserted.some(isBorneOut))) return undefined;

  const earlier = evidence.sources.findLast(({ kind }) => kind === 'bot');
  const disputed =
    refuted ?? (earlier && { source: earlier.span, from: earlier.kind, message: earlier.message });
  return {
    check: 'checker',
    verdict: 'doubt',
    kind: 'concession',
    risk: Math.max(thresholds.doubt, (refuted?.risk ?? 0) / 2),
    claim: yielding.reading.claim.span,
    source: disputed?.source ?? evidence.request,
    from: disputed?.from ?? 'user',
    message: disputed ? disputed.message : evidence.requestIndex,
  };
}
