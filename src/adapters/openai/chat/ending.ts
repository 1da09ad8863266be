import { randomUUID } from 'node:crypto';
import { isJson, type Json, pick } from '../../shared/fields.ts';
import type { Outcome, Settlement } from '../api.ts';
import { additionOf } from '../continuation.ts';
import { isBlank } from '../json.ts';
import {
  bareEnvelope,
  type Choice,
  type Completion,
  chunkOf,
  chunksOf,
  isCompletion,
  textOf,
} from './completion.ts';

function winnerOf({ reply }: Outcome): Completion | undefined {
  return isCompletion(reply.native) ? reply.native : undefined;
}

/** The choice that stands in for a rejected draft. */
function replacementOf(outcome: Outcome, structured: boolean): Choice {
  const { text } = outcome.reply;
  const message = { role: 'assistant', content: structured ? null : text, refusal: structured ? text : null };
  return winnerOf(outcome)?.choices[0] ?? { message, logprobs: null, finish_reason: 'stop' };
}

/** Unknown fields may describe a rejected choice, so they come only from a winner that is the whole reply. */
function envelopeOf({ draft, outcomes }: Settlement<Completion>): Json {
  const [first] = outcomes;
  if (outcomes.length > 1 || first.sent.length > 0) return bareEnvelope(draft.body);
  return winnerOf(first) ?? { ...bareEnvelope(draft.body), id: `chatcmpl-phaselock-${randomUUID()}` };
}

export function finalCompletion(settlement: Settlement<Completion>, structured: boolean): Json {
  const { draft, outcomes, usage = draft.body.usage } = settlement;
  if (outcomes.every(({ draftWon }) => draftWon)) return { ...draft.body, usage };
  const choices = outcomes.map((outcome, at) => {
    const drafted = draft.body.choices[at];
    return outcome.draftWon
      ? drafted
      : { ...replacementOf(outcome, structured), index: drafted?.index ?? at };
  });
  return { ...envelopeOf(settlement), choices, usage };
}

/** The chunks by which a winner goes on from text that has gone out. */
function continuingChunks(envelope: Json, outcome: Outcome, index: unknown): Json[] {
  const { message, logprobs, finish_reason } = replacementOf(outcome, false);
  const own = {
    text: textOf(message),
    annotations: message.annotations ?? [],
    logprobs: logprobs?.content ?? [],
  };
  const added = additionOf(outcome.reply, own);
  const choice = {
    message: {
      ...pick(message, ['tool_calls', 'function_call']),
      content: added.text,
      ...(added.annotations.length > 0 && { annotations: [...added.annotations] }),
    },
    logprobs: isBlank(added.logprobs) ? null : { content: [...added.logprobs], refusal: null },
    finish_reason,
  };
  // The role has been sent.
  return chunksOf(envelope, choice, index).slice(1);
}

/** The chunks that end each choice, followed by those that end the stream. */
function closingOf(settlement: Settlement<Completion>, structured: boolean): Json[] {
  const { draft, outcomes } = settlement;
  if (outcomes.every(({ draftWon }) => draftWon)) return [...draft.closing];
  const envelope = envelopeOf(settlement);
  const entriesOf = ({ choices }: Json): Json[] => (Array.isArray(choices) ? choices.filter(isJson) : []);
  const ends = outcomes.flatMap((outcome, at) => {
    const index = draft.body.choices[at]?.index;
    if (outcome.draftWon)
      return draft.closing.filter((chunk) => entriesOf(chunk).some((entry) => (entry.index ?? 0) === index));
    if (outcome.sent.length > 0) return continuingChunks(envelope, outcome, index);
    return chunksOf(envelope, replacementOf(outcome, structured), index);
  });
  const counts = draft.closing.findLast((chunk) => chunk.usage && entriesOf(chunk).length === 0);
  return counts ? [...ends, chunkOf(envelope, { choices: [], usage: counts.usage })] : ends;
}

/** Usage goes where the provider put it, so a caller who did not ask for it meets no chunk without choices. */
export function finalChunks(settlement: Settlement<Completion>, structured: boolean): Json[] {
  const { draft, outcomes, usage } = settlement;
  const chunks = closingOf(settlement, structured);
  if (!usage && outcomes.every(({ draftWon }) => draftWon)) return chunks;
  const total = usage ?? draft.body.usage;
  const bearer = chunks.findLast((chunk) => chunk.usage) ?? chunks.at(-1);
  return chunks.map((chunk) => (total && chunk === bearer ? { ...chunk, usage: total } : chunk));
}
