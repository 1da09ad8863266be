import type { Message } from '../chat/message.ts';
import { LocalCheck, type LocalCheckSettings } from '../checks/local-check.ts';
import { PhaselockError } from '../errors.ts';
import type { BlockWeights } from '../phase/block-weights.ts';
import type { Voice } from '../voice/voice-file.ts';
import { rejectionOf } from './admission.ts';
import { scorerFor } from './scoring.ts';
import type { Scored } from './standing.ts';
import type { Candidate, Turn } from './turn.ts';

export type ScoredReply = Scored & Pick<Candidate, 'reply' | 'result'>;

interface GivenPool {
  readonly messages: readonly Message[];
  /** Held as true, besides the facts in the settings. */
  readonly facts: readonly string[];
  readonly candidates: readonly { readonly text: string }[];
}

/** Takes the first reply for the draft and the rest for its resamples, some of which the guard would reject. */
export function asSampled(
  replies: readonly Omit<ScoredReply, 'purpose'>[],
  check: LocalCheck,
): ScoredReply[] {
  const { messages } = check;
  const turn: Turn = { messages, check, calls: [], candidates: [], released: '', waitedMs: 0 };
  const [draft, ...rest] = replies.map(({ reply, result, scores }, index) => ({
    purpose: index === 0 ? ('draft' as const) : ('resample' as const),
    reply,
    result,
    scores,
  }));
  if (!draft) return [];
  return [
    draft,
    ...rest.map((own) => ({ ...own, rejected: rejectionOf(own, draft, { messages, turn }, []) })),
  ];
}

/** Checks and scores given replies for `rankScored`. */
export async function scorePool(
  { messages, facts, candidates }: GivenPool,
  local: LocalCheckSettings,
  voice?: Voice,
  phaseBlocks?: BlockWeights,
): Promise<ScoredReply[]> {
  const check = new LocalCheck(messages, { ...local, facts: [...local.facts, ...facts] });
  const score = await scorerFor(check, voice, undefined, phaseBlocks);
  const scored: Omit<ScoredReply, 'purpose'>[] = [];
  for (const { text } of candidates) {
    const reply = { text };
    const result = await check.check(reply);
    if (result.gap === 'outage')
      throw new PhaselockError('failure', 'The local models failed, so nothing can be ranked.');
    scored.push({ reply, result, scores: await score({ reply, result }) });
  }
  return asSampled(scored, check);
}
