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

/** Checks and scores given replies for `rankScored`, as if the first were the draft and the rest its resamples. */
export async function scorePool(
  { messages, facts, candidates }: GivenPool,
  local: LocalCheckSettings,
  voice?: Voice,
  phaseBlocks?: BlockWeights,
): Promise<ScoredReply[]> {
  const check = new LocalCheck(messages, { ...local, facts: [...local.facts, ...facts] });
  const turn: Turn = { messages, check, calls: [], candidates: [], released: '', waitedMs: 0 };
  const score = await scorerFor(check, voice, undefined, phaseBlocks);
  const scored: ScoredReply[] = [];
  for (const { text } of candidates) {
    const [[draft], reply] = [scored, { text }];
    const result = await check.check(reply);
    if (result.gap === 'outage')
      throw new PhaselockError('failure', 'The local models failed, so nothing can be ranked.');
    const candidate: Candidate = { purpose: draft ? 'resample' : 'draft', reply, result };
    const rejected = draft && rejectionOf(candidate, draft, { messages, turn }, []);
    scored.push({ ...candidate, rejected, scores: await score(candidate) });
  }
  return scored;
}
