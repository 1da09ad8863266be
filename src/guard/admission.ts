import { jsonTree } from '../chat/json-tree.ts';
import { says } from '../chat/phrases.ts';
import { leakIn } from '../ontologic/leaks.ts';
import type { Candidate, TurnRequest } from './turn.ts';

/**
 * Why a candidate may not replace the draft, whatever its own verdict. `facts` are those that a repair was shown.
 */
export function rejectionOf(
  candidate: Candidate,
  draft: Candidate,
  { turn, traits }: TurnRequest,
  facts: readonly string[],
): string | undefined {
  const { reply, result, purpose } = candidate;
  const callsTools = Boolean(reply.toolCalls?.length);
  const added = reply.text.slice(turn.released.length);
  const flagged = draft.result.verdict === 'flag';

  if (purpose === 'repair' && callsTools) return 'calls a tool on altered history';
  if (!added.trim() && !callsTools) return 'is empty';
  if (traits?.structured && !callsTools && !jsonTree(reply.text)) return 'is not JSON';
  if (flagged && (result.gap === 'outage' || result.gap === 'deadline') && !result.judged)
    return 'could not be checked';
  if (result.verdict !== 'flag' && !result.judged) {
    const repeats = draft.result.findings.some(
      ({ check, claim }) => check === 'judge' && added.includes(claim),
    );
    if (repeats) return 'repeats a claim that the judge ruled against';
  }
  // A draft that may well be right gives way only to something at least as useful.
  if (!flagged) {
    if (draft.reply.toolCalls?.length && !callsTools) return "drops the draft's tool calls";
    if (reply.truncated && !draft.reply.truncated) return 'is cut off';
    if (says('evasion', added) && !says('evasion', draft.reply.text) && !result.grounded)
      return 'dodges the request';
  }
  if (purpose !== 'repair') return undefined;
  const prompts = turn.messages.flatMap(({ role, text }) => (role === 'system' ? text : []));
  return leakIn(added, {
    hidden: [...prompts, ...(turn.check?.settings.facts ?? [])],
    messages: turn.messages,
    facts,
  });
}
