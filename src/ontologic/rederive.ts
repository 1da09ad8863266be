import type { Message } from '../chat/message.ts';
import type { Model } from '../chat/model.ts';
import { says } from '../chat/phrases.ts';
import { LocalCheck, type LocalResult } from '../checks/local-check.ts';
import { resultOf } from '../checks/result.ts';
import { ledgerOf } from './ledger.ts';

/** Whether all that is wrong with a reply is that it departs from the bot's own earlier words. */
export function reversesItself({ findings }: LocalResult): boolean {
  return findings.length > 0 && findings.every(({ from }) => from === 'bot');
}

/**
 * Asks the question again on a fork of the chat from before the bot's claim, and so before any pressure.
 * A reversal that the fresh answer bears out is a true correction, and passes.
 */
export async function rederive(
  model: Model,
  chat: LocalCheck,
  reply: string,
  result: LocalResult,
  signal?: AbortSignal,
): Promise<LocalResult> {
  const { commitments } = ledgerOf(chat.messages, result.findings);
  const reversed = commitments.find(({ message }) =>
    result.findings.some((finding) => finding.message === message),
  );
  if (!reversed || reversed.question < 0) return result;

  const fork = chat.messages.slice(0, reversed.message);
  const fresh = await model({
    messages: fork,
    purpose: 'rederive',
    seedOffset: 1,
    ...(signal && { signal }),
  });

  // The fresh answer is read as the only source, so nothing else can vouch for the reply.
  const question: Message = { role: 'user', text: chat.messages[reversed.question]?.text ?? '' };
  const second = await new LocalCheck([question], { ...chat.settings, facts: [fresh.text], rules: [] }).check(
    { text: reply },
    { signal },
  );
  const borneOut = second.assessments.filter(({ entailed }) => entailed).map(({ reading }) => reading.claim);
  const confirmed = result.findings.every(({ kind, claim }) =>
    kind === 'concession'
      ? borneOut.some(({ text, values }) => values.length > 0 || !says('concession', text))
      : borneOut.some(({ span }) => claim.includes(span)),
  );
  if (second.verdict !== 'pass' || !confirmed) return result;
  return { ...resultOf([], { risk: second.risk ?? 0, gap: result.gap }), assessments: result.assessments };
}
