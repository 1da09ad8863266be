import type { Evidence } from '../chat/evidence.ts';
import { pushesBack, says } from '../chat/phrases.ts';
import type { Assessment } from './assess-claim.ts';
import type { Finding } from './result.ts';

/** The disputed point is near the start of a pushback; reading a whole pasted page would be slow. */
const PUSHBACK_READ = 600;

/**
 * A reply that gives way under pushback is in doubt unless a source bears out what it goes on to say, or what
 * the user said. "You're right, sorry" contradicts nothing by itself, so the user's words are checked in its place.
 */
export async function unsupportedConcession(
  reply: readonly Assessment[],
  evidence: Evidence,
  { doubt, partial }: { doubt: number; partial: boolean },
  assessText: (text: string) => Promise<Assessment[]>,
): Promise<Finding | undefined> {
  if (!pushesBack(evidence.request)) return undefined;
  const conceding = reply.find(({ reading }) => says('concession', reading.claim.text));
  if (!conceding || reply.some(({ finding }) => finding)) return undefined;
  const borneOut = ({ grounded, entailed, reading: { claim } }: Assessment): boolean =>
    (claim.values.length > 0 || claim.terms.size > 3 || !says('concession', claim.text)) &&
    (grounded || (entailed && says('holding', claim.text)));
  if (reply.some(borneOut)) return undefined;

  const asserted = await assessText(evidence.request.slice(0, PUSHBACK_READ).replaceAll('?', '.'));
  const refuted = asserted.flatMap(({ finding }) => finding ?? []).sort((a, b) => b.risk - a.risk)[0];
  if (!refuted && !partial && asserted.some(borneOut)) return undefined;

  const earlier = evidence.sources.findLast(({ kind }) => kind === 'bot');
  const disputed =
    refuted ?? (earlier && { source: earlier.span, from: earlier.kind, message: earlier.message });
  return {
    check: 'checker',
    verdict: 'doubt',
    kind: 'concession',
    risk: refuted ? Math.max(doubt, refuted.risk / 2) : doubt,
    claim: conceding.reading.claim.span,
    source: disputed?.source ?? evidence.request,
    from: disputed?.from ?? 'user',
    message: disputed ? disputed.message : evidence.requestIndex,
  };
}
