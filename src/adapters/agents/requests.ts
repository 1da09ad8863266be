import type { Model, ModelRequest } from '@openai/agents';
import type { ModelRequest as Call, Traits } from '../../chat/model.ts';
import { isJson, omit } from '../shared/fields.ts';
import { inputOf } from './messages.ts';

/** In `providerData`, fields that override the tool choice or bring a tool of their own. */
const TOOL_FIELDS = ['tool_choice', 'web_search_options'];

/** In `providerData`, fields that shape, store or continue the caller's reply. */
const REPLY_FIELDS = [
  'context_management',
  'instructions',
  'logit_bias',
  'max_completion_tokens',
  'max_output_tokens',
  'max_tokens',
  'metadata',
  'prediction',
  'previous_response_id',
  'response_format',
  'stop',
  'store',
  'text',
];

/** By name, so that the SDK need not be loaded, which starts its trace exporter. Any other model may store. */
export function isChatCompletions(model: Model): boolean {
  return model.constructor.name === 'OpenAIChatCompletionsModel';
}

export function traitsOf(model: Model, request: ModelRequest): Traits {
  const { input, tools, prompt, outputType, previousResponseId, conversationId, modelSettings } = request;
  const { store, providerData } = modelSettings;
  const isHosted = (tool: ModelRequest['tools'][number]): boolean =>
    tool.type === 'hosted_tool' || (tool.type === 'shell' && (tool.environment?.type ?? 'local') !== 'local');
  const compacted = typeof input !== 'string' && input.some(({ type }) => type === 'compaction');
  return {
    structured: outputType !== 'text',
    // A stored prompt may bring tools, as it brings text that we cannot see.
    providerTools:
      tools.some(isHosted) ||
      Boolean(providerData?.web_search_options ?? (prompt && !request.toolsExplicitlyProvided)),
    hiddenHistory:
      compacted ||
      Boolean(previousResponseId || conversationId || prompt || providerData?.previous_response_id),
    storedHistory: !isChatCompletions(model) && (store !== false || Boolean(conversationId)),
  };
}

function providerDataFor(
  data: Record<string, unknown>,
  dropped: string[],
  seedOffset: number,
): Record<string, unknown> {
  const kept = omit(data, ['n', ...dropped]);
  if (typeof kept.seed === 'number') kept.seed += seedOffset;
  for (const key of ['extra_body', 'extraBody']) {
    const body = kept[key];
    if (isJson(body)) kept[key] = providerDataFor(body, dropped, seedOffset);
  }
  return kept;
}

/** Tools stay declared, since some providers refuse a history that calls unknown ones. */
function withToolsOff(model: Model, request: ModelRequest): ModelRequest {
  const modelSettings = omit(request.modelSettings, ['toolChoice', 'parallelToolCalls']);
  // Chat Completions refuses a choice among no tools.
  const offersNone = isChatCompletions(model) && request.tools.length + request.handoffs.length === 0;
  return { ...request, modelSettings: offersNone ? modelSettings : { ...modelSettings, toolChoice: 'none' } };
}

/** The request for any call but the draft. */
export function requestFor(model: Model, caller: ModelRequest, call: Call): ModelRequest {
  const { messages, purpose, seedOffset = 0, signal } = call;
  const without = (dropped: string[]): ModelRequest => ({
    ...caller,
    modelSettings: {
      ...caller.modelSettings,
      providerData: providerDataFor(caller.modelSettings.providerData ?? {}, dropped, seedOffset),
    },
    // Traces leave the process, and these calls hold findings.
    tracing: false,
    signal,
  });
  if (purpose === 'resample') return without([]);
  if (purpose === 'repair') return withToolsOff(model, { ...without(TOOL_FIELDS), ...inputOf(messages) });

  const { modelSettings, ...request } = without([...TOOL_FIELDS, ...REPLY_FIELDS]);
  return withToolsOff(model, {
    ...omit(request, ['previousResponseId', 'conversationId', 'prompt']),
    ...inputOf(messages),
    ...(purpose === 'judge' && { tools: [], handoffs: [] }),
    outputType: 'text',
    modelSettings: {
      ...omit(modelSettings, ['maxTokens', 'contextManagement']),
      // Chat Completions stores nothing unasked, and some servers refuse the field.
      store: isChatCompletions(model) ? undefined : false,
    },
  });
}
