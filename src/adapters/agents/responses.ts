import type { AgentOutputItem, ModelRequest, ModelResponse, Usage } from '@openai/agents';
import type { Reply } from '../../chat/model.ts';
import { omit, withInstructions } from '../shared/fields.ts';
import { type Outcome, summaryOf } from '../shared/wrapped-turn.ts';
import { assistantItem, assistantTurnOf, hostedWorkOf } from './messages.ts';

export function replyOf({ output, usage, providerData }: ModelResponse): Reply {
  const { text, toolCalls } = assistantTurnOf(output);
  const { inputTokens, outputTokens } = usage;
  return {
    text,
    toolCalls,
    // The SDK reports zeros where the provider reported nothing.
    ...(inputTokens > 0 && { usage: { inputTokens, outputTokens } }),
    truncated:
      providerData?.status === 'incomplete' || providerData?.choices?.[0]?.finish_reason === 'length',
  };
}

function usageOf({ reply: { trace }, draft, results }: Outcome<ModelResponse>): Usage {
  if (!trace || trace.calls.length === 1) return draft.usage;
  // A stream gives its details as one record, not a list.
  const calls = results.map(({ usage }) => ({
    ...usage,
    inputTokensDetails: [usage.inputTokensDetails ?? []].flat(),
    outputTokensDetails: [usage.outputTokensDetails ?? []].flat(),
  }));
  const { inputTokens, outputTokens } = trace.usage;
  // The draft's object is reused for its class.
  return Object.assign(draft.usage, {
    requests: trace.calls.filter(({ failed }) => !failed).length,
    inputTokens,
    outputTokens,
    totalTokens: inputTokens + outputTokens,
    inputTokensDetails: calls.flatMap((call) => call.inputTokensDetails),
    outputTokensDetails: calls.flatMap((call) => call.outputTokensDetails),
    requestUsageEntries: calls.flatMap(
      (call) =>
        call.requestUsageEntries ?? {
          inputTokens: call.inputTokens,
          outputTokens: call.outputTokens,
          totalTokens: call.totalTokens,
          inputTokensDetails: call.inputTokensDetails[0] ?? {},
          outputTokensDetails: call.outputTokensDetails[0] ?? {},
        },
    ),
  });
}

/** No stored response holds the fallback, so the caller's chain goes on from the response before. */
function fallbackResponse(text: string, request: ModelRequest): Omit<ModelResponse, 'usage'> {
  const message = assistantItem(text);
  const refusal = { ...message, content: [{ type: 'refusal' as const, refusal: text }] };
  return {
    output: [request.outputType === 'text' ? message : refusal],
    responseId: request.previousResponseId,
  };
}

/** A message that is part draft and part winner matches no stored item, so no item keeps its id. */
function continuedOutput(text: string, { output }: ModelResponse): AgentOutputItem[] {
  const calls = output.filter((item) => !('role' in item) && item.type !== 'reasoning');
  return [assistantItem(text), ...calls.map((call) => ('callId' in call ? omit(call, ['id']) : call))];
}

/** The response that the caller gets: the winner's, as if it had answered the caller's own request. */
export function responseOf(outcome: Outcome<ModelResponse>, request: ModelRequest): ModelResponse {
  const { reply, draft, winner } = outcome;
  const sent = winner ?? fallbackResponse(reply.text, request);
  const replaced = winner !== undefined && winner !== draft;
  const output = replaced && reply.released ? continuedOutput(reply.text, winner) : sent.output;
  const providerData = replaced
    ? withInstructions(sent.providerData, request.systemInstructions)
    : sent.providerData;
  return {
    ...sent,
    output: winner === draft ? output : [...hostedWorkOf(draft), ...output],
    usage: usageOf(outcome),
    providerData: { ...providerData, ...summaryOf(reply) },
  };
}
