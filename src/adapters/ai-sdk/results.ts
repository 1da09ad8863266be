import { randomUUID } from 'node:crypto';
import type { Reply } from '../../chat/model.ts';
import { withInstructions } from '../shared/fields.ts';
import { hostedWork } from '../shared/history.ts';
import { summed } from '../shared/usage.ts';
import { type Outcome, summaryOf } from '../shared/wrapped-turn.ts';
import { responsesField, responsesProvider } from './metadata.ts';
import type { Content, Params, Result } from './types.ts';

/** Whether this is the call or the result of a tool that the provider has run. */
function isHosted(part: Content, content: readonly Content[]): boolean {
  if (part.type !== 'tool-call') return part.type === 'tool-result';
  const awaitsApproval = content.some(
    (other) => other.type === 'tool-approval-request' && other.toolCallId === part.toolCallId,
  );
  return Boolean(part.providerExecuted) && !awaitsApproval;
}

export function replyOf({ content, usage, finishReason }: Result): Reply {
  const [inputTokens, outputTokens = 0] = [usage.inputTokens.total, usage.outputTokens.total];
  return {
    text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    // A tool that the provider has run is past stopping.
    toolCalls: content
      .filter((part) => part.type === 'tool-call')
      .filter((call) => !isHosted(call, content))
      .map((call) => ({ id: call.toolCallId, name: call.toolName, arguments: call.input })),
    ...(inputTokens !== undefined && { usage: { inputTokens, outputTokens } }),
    truncated: finishReason.unified === 'length',
  };
}

function usageOf({ reply: { trace }, draft, results }: Outcome<Result>): Result['usage'] {
  if (!trace || trace.calls.length === 1) return draft.usage;
  const sum = summed(results.map(({ usage }) => usage));
  // The trace also counts a judge that is another model.
  return {
    ...sum,
    inputTokens: { ...sum.inputTokens, total: trace.usage.inputTokens },
    outputTokens: { ...sum.outputTokens, total: trace.usage.outputTokens },
  };
}

/** No stored response holds the fallback, so the caller's chain goes on from the response before. */
function fallbackResult(text: string, draft: Result, { providerOptions, responseFormat }: Params): Result {
  const provider = responsesProvider(draft.providerMetadata, 'responseId');
  const responseId = responsesField(providerOptions, 'previousResponseId');
  const { modelId, timestamp, headers } = draft.response ?? {};
  return {
    content: [{ type: 'text', text }],
    // This is how the SDK's providers report a refusal.
    finishReason: { unified: responseFormat?.type === 'json' ? 'content-filter' : 'stop', raw: undefined },
    usage: draft.usage,
    providerMetadata: provider ? { [provider]: { responseId } } : {},
    response: { id: `phaselock-${randomUUID()}`, modelId, timestamp, headers },
    warnings: draft.warnings,
  };
}

/** The result that the caller gets: the winner's, as if it had answered the caller's own request. */
export function resultOf(outcome: Outcome<Result>, params: Params): Result {
  const { reply, draft, winner } = outcome;
  const sent = winner ?? fallbackResult(reply.text, draft, params);
  const hosted = hostedWork(draft.content, (part) => isHosted(part, draft.content));
  const instructions = responsesField(params.providerOptions, 'instructions');
  return {
    ...sent,
    ...(sent !== draft && {
      content: [...hosted, ...sent.content],
      request: draft.request,
      response: { ...sent.response, body: withInstructions(sent.response?.body, instructions) },
    }),
    usage: usageOf(outcome),
    providerMetadata: { ...sent.providerMetadata, ...summaryOf(reply) },
  };
}
