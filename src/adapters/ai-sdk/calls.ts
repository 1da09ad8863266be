import type { ModelRequest, Traits } from '../../chat/model.ts';
import { PhaselockError } from '../../errors.ts';
import type { Guard } from '../../guard/guard.ts';
import { omit } from '../shared/fields.ts';
import { liftInstructions } from '../shared/history.ts';
import { type Outcome, wrappedTurn } from '../shared/wrapped-turn.ts';
import { messagesOf, promptOf } from './messages.ts';
import { ITEM_LINKS, responsesField, responsesProvider, without } from './metadata.ts';
import { replyOf } from './results.ts';
import type { LanguageModel, Metadata, Params, PromptMessage, Result } from './types.ts';

/** Provider options that override `toolChoice`, bring tools of their own, or are refused without tools. */
const TOOL_OPTIONS = ['allowedTools', 'parallelToolCalls', 'maxToolCalls', 'mcpServers', 'searchParameters'];

/** Provider options that shape, store or continue the caller's reply. */
const REPLY_OPTIONS = [
  'instructions',
  'logitBias',
  'logprobs',
  'maxCompletionTokens',
  'metadata',
  'prediction',
  'previousResponseId',
  'store',
  'textFormat',
];

function withOptions(params: Params, provider: string | undefined, options: Metadata[string]): Params {
  if (!provider) return params;
  const all = params.providerOptions;
  // Azure reads OpenAI's options only for as long as it has none of its own.
  return {
    ...params,
    providerOptions: { ...all, [provider]: { ...(all?.[provider] ?? all?.openai), ...options } },
  };
}

/** Functions stay declared, since some providers refuse a history that calls unknown ones. */
function withToolsOff(params: Params, declared: Params['tools']): Params {
  const tools = declared?.filter(({ type }) => type === 'function') ?? [];
  return {
    ...omit(params, ['tools', 'toolChoice']),
    ...(tools.length > 0 && { tools, toolChoice: { type: 'none' } }),
    providerOptions: without(params.providerOptions, TOOL_OPTIONS),
  };
}

/** A call that stores nothing cannot refer to stored items. */
function unlinked(message: PromptMessage): PromptMessage {
  if (message.role !== 'assistant') return message;
  const content = message.content.map((part) => ({
    ...part,
    providerOptions: without(part.providerOptions, ITEM_LINKS),
  }));
  return { ...message, content };
}

/** `responses` names the provider, if the draft came from the Responses API. */
function paramsFor(caller: Params, request: ModelRequest, responses: string | undefined): Params {
  const { messages, purpose, seedOffset = 0, signal } = request;
  const seed = caller.seed === undefined ? undefined : caller.seed + seedOffset;
  const params = { ...caller, seed, abortSignal: signal };
  if (purpose === 'resample') return params;

  if (purpose === 'repair') {
    // Unlike its input, a response's instructions are not passed on to the response that follows it.
    const [instructions, history] = responses ? liftInstructions(messages) : ['', messages];
    const repair = withToolsOff({ ...params, prompt: promptOf(history) }, caller.tools);
    return instructions ? withOptions(repair, responses, { instructions }) : repair;
  }
  const aside = {
    ...omit(params, ['responseFormat', 'stopSequences', 'maxOutputTokens']),
    prompt: promptOf(messages).map(unlinked),
    providerOptions: without(params.providerOptions, REPLY_OPTIONS),
  };
  const tools = purpose === 'rederive' ? caller.tools : undefined;
  return withOptions(withToolsOff(aside, tools), responses, { store: false });
}

/** Runs one turn. Only the draft is ever streamed, so the caller says how to make it. */
export async function guardedCall(
  guard: Guard,
  { model, params }: { model: LanguageModel; params: Params },
  makeDraft: (request: ModelRequest) => PromiseLike<Result>,
  stream?: ModelRequest['stream'],
): Promise<Outcome<Result>> {
  const option = (key: string): unknown => responsesField(params.providerOptions, key);
  if (option('conversation') && guard.settings.mode === 'enforce') {
    throw new PhaselockError(
      'input',
      'The provider option `conversation` stores each draft, and a middleware cannot take a rejected one out ' +
        "again. Use `previousResponseId`, or guard the provider's `fetch` with guardFetch from 'phaselock/openai'.",
    );
  }
  let responses: string | undefined;
  const traits: Traits = {
    structured: params.responseFormat?.type === 'json',
    providerTools: params.tools?.some(({ type }) => type === 'provider'),
    hiddenHistory: Boolean(option('previousResponseId') ?? option('conversation')),
    // Gateways and renamed providers hide which API they speak, but the draft's metadata tells.
    get storedHistory() {
      return responses !== undefined && option('store') !== false;
    },
    model: model.modelId,
    provider: model.provider,
  };

  async function call(request: ModelRequest): Promise<Result> {
    if ((request.purpose ?? 'draft') !== 'draft')
      return model.doGenerate(paramsFor(params, request, responses));
    const draft = await makeDraft(request);
    responses = responsesProvider(draft.providerMetadata, 'responseId');
    return draft;
  }
  const request = { messages: messagesOf(params), traits, signal: params.abortSignal, stream };
  return wrappedTurn(guard, request, { call, replyOf });
}
