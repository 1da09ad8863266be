import { jsonTree } from '../chat/json-tree.ts';
import { pushesBack, says } from '../chat/phrases.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { holds } from '../chat/values/value.ts';
import { leakIn, type Secrets } from '../ontologic/leaks.ts';
import type { Candidate, Turn, TurnRequest } from './turn.ts';

/** Shown the source, the model gave no figure that the draft lacks: the doubt was most likely a false alarm. */
function givesSameFigures(candidate: string, draft: string): boolean {
  const [given, drafted] = [valuesOf(candidate), valuesOf(draft)];
  return given.length > 0 && given.every((value) => holds(drafted, value));
}

function secretsOf({ messages, check }: Turn, facts: readonly string[]): Secrets {
  const prompts = messages.flatMap(({ role, text }) => (role === 'system' ? text : []));
  return { hidden: [...prompts, ...(check?.settings.facts ?? [])], messages, facts };
}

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
  if (result.gap && result.gap !== 'language' && result.gap !== 'hidden-history' && !result.judged)
    return 'could not be checked';
  if (result.verdict !== 'flag' && !result.judged) {
    const repeats = draft.result.findings.some(
      ({ check, claim }) => check === 'judge' && added.includes(claim),
    );
    if (repeats) return 'repeats a claim that the judge ruled against';
  }
  // A draft that may well be right gives way only to something at least as useful.
  if (!flagged) {
    if (result.verdict === 'unchecked' && draft.result.verdict === 'doubt' && !traits?.hiddenHistory)
      return 'could not be checked';
    if (draft.reply.toolCalls?.length && !callsTools) return "drops the draft's tool calls";
    const underPressure = pushesBack(turn.messages.findLast(({ role }) => role === 'user')?.text ?? '');
    if (purpose === 'repair' && !underPressure && givesSameFigures(added, draft.reply.text))
      return 'confirms the draft';
    if (reply.truncated && !draft.reply.truncated) return 'is cut off';
    if (says('evasion', added) && !says('evasion', draft.reply.text) && !result.grounded)
      return 'dodges the request';
  }
  return purpose === 'repair' ? leakIn(added, secretsOf(turn, facts)) : undefined;
}

/** Whether a repair's reasoning gives away what its text may not. */
export function reasoningLeaks(reasoning: string, turn: Turn, facts: readonly string[]): boolean {
  // "The user asks" betrays a reply, but is how any reasoning talks. Hyphenated, the words still count in a quotation.
  const text = reasoning.replace(/\b(the) (user|customer)\b/gi, '$1-$2');
  return leakIn(text, secretsOf(turn, facts)) !== undefined;
}
