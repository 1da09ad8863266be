import { isJson, type Json, omit, pick } from '../../shared/fields.ts';
import type { Settlement } from '../api.ts';
import { continuedOutput } from './continued-output.ts';
import { hostedWorkOf, inputOf } from './items.ts';
import { mintFallbackMessageId, mintResponseId } from './minted-ids.ts';
import { eventsOf, terminalEvent } from './replay.ts';
import { isModelResponse, type ModelResponse } from './response.ts';

/** A response repeats these from its request, and an extra call changes them. */
const CHANGED = [
  'instructions',
  'input',
  'tools',
  'tool_choice',
  'parallel_tool_calls',
  'max_tool_calls',
  'conversation',
];
/** With those and the request's own keys, the fields that can say nothing of a draft's text. */
const NEUTRAL = [
  ...[
    'object',
    'created_at',
    'completed_at',
    'model',
    'service_tier',
    'background',
    'store',
    'metadata',
    'text',
  ],
  ...['temperature', 'top_p', 'truncation', 'reasoning', 'max_output_tokens', 'previous_response_id'],
];

/** What goes out in place of a rejected draft. */
export interface Replacement {
  readonly response: ModelResponse;
  /** For a stream: the events still to be sent. */
  readonly events: () => Json[];
  /** The ids that went out for it and that the provider knows as something else, or not at all. */
  readonly aliases: readonly unknown[];
}

function fallbackMessage(text: string, structured: boolean): Json {
  const part = structured
    ? { type: 'refusal', refusal: text }
    : { type: 'output_text', text, annotations: [], logprobs: [] };
  return {
    id: mintFallbackMessageId(),
    type: 'message',
    role: 'assistant',
    status: 'completed',
    content: [part],
  };
}

export function replacementOf(
  settlement: Settlement<ModelResponse>,
  request: Json,
  structured: boolean,
): Replacement {
  const draft = settlement.draft.body;
  const [outcome] = settlement.outcomes;
  const { reply, sent } = outcome;
  const { usage = draft.usage } = settlement;
  const winner = isModelResponse(reply.native) ? reply.native : undefined;
  const hosted = hostedWorkOf(draft.output);
  const whole = (response: ModelResponse, aliases: unknown[]): Replacement => ({
    response,
    events: () => eventsOf(response),
    aliases,
  });

  if (winner && sent.length === 0) {
    // A repair was written on the draft's hosted work, and has none of its own.
    const output = reply.trace?.outcome === 'repair' ? [...hosted, ...winner.output] : winner.output;
    return whole({ ...omit(winner, CHANGED), ...pick(draft, CHANGED), output, usage }, []);
  }

  const id = mintResponseId({
    draft: String(draft.id),
    inputs: inputOf(request).length,
    released: reply.released?.length ?? 0,
    winner: winner ? String(winner.id) : null,
  });
  const ended = {
    id,
    status: reply.truncated ? 'incomplete' : 'completed',
    error: null,
    incomplete_details: winner?.incomplete_details ?? null,
    usage,
  };
  if (sent.length === 0) {
    const envelope = pick(draft, [...CHANGED, ...NEUTRAL, ...Object.keys(omit(request, ['moderation']))]);
    return whole({ ...envelope, ...ended, output: [...hosted, fallbackMessage(reply.text, structured)] }, [
      id,
    ]);
  }

  const { output, events } = continuedOutput(outcome, draft, winner);
  const begun = sent.map(({ response }) => response).findLast(isJson) ?? {};
  const response = { ...omit(begun, ['output_text']), ...ended, output };
  return { response, events: () => [...events, terminalEvent(response)], aliases: [id, draft.id] };
}
