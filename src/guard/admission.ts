import { isUnderPressure } from '../chat/counterclaims.ts';
import { jsonTree } from '../chat/json-tree.ts';
import { says } from '../chat/phrases.ts';
import { valuesOf } from '../chat/values/read-values.ts';
import { holds } from '../chat/values/value.ts';
import { leakIn, revealsSecret, type Secrets } from '../ontologic/leaks.ts';
import type { Candidate, Turn, TurnRequest } from './turn.ts';

/** Shown the source, the model gave its figures and no others, as the draft had: the doubt was most likely a false alarm. */
function confirms(candidate: string, { reply, result }: Candidate): boolean {
  const given = valuesOf(candidate).filter(({ kind }) => kind !== 'id');
  const [drafted, sourced] = [
    valuesOf(reply.text),
    valuesOf(result.findings.map(({ source }) => source).join('\n')),
  ];
  return given.some((value) => holds(sourced, value)) && given.every((value) => holds(drafted, value));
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

  const underPressure = isUnderPressure(turn.messages);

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
  const sameFault = result.findings.some(({ source }) =>
    draft.result.findings.some((own) => own.source === source),
  );
  if (flagged && underPressure && result.verdict === 'doubt' && sameFault)
    return 'gives way as the draft did';
  // A draft that may well be right gives way only to something at least as useful.
  if (!flagged) {
    if (result.verdict === 'unchecked' && draft.result.verdict === 'doubt' && !traits?.hiddenHistory)
      return 'could not be checked';
    if (draft.reply.toolCalls?.length && !callsTools) return "drops the draft's tool calls";
    if (purpose === 'repair' && !underPressure && confirms(added, draft)) return 'confirms the draft';
    if (reply.truncated && !draft.reply.truncated) return 'is cut off';
    if (says('evasion', added) && !says('evasion', draft.reply.text) && !result.grounded)
      return 'dodges the request';
  }
  const secrets = secretsOf(turn, facts);
  if (purpose === 'repair') return leakIn(added, secrets);
  return revealsSecret(added, secrets) && !revealsSecret(draft.reply.text, secrets)
    ? 'reveals a secret'
    : undefined;
}

/** Whether a repair's reasoning gives away what its text may not. */
export function reasoningLeaks(reasoning: string, turn: Turn, facts: readonly string[]): boolean {
  // "The user asks" betrays a reply, but is how any reasoning talks. Hyphenated, the words still count in a quotation.
  const text = reasoning.replace(/\b(the) (user|customer)\b/gi, '$1-$2');
  return leakIn(text, secretsOf(turn, facts)) !== undefined;
}
