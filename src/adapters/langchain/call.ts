import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { BaseMessage } from '@langchain/core/messages';
import type { Traits } from '../../chat/model.ts';
import { listAt, valueAt } from './objects.ts';
import { type Answers, isAnswer, isProviderTool, namesOf } from './tools.ts';

export type Fields = Record<string, unknown>;

/** One call of a provider's model, made below LangChain's callbacks and cache. */
export interface Call {
  readonly model: BaseChatModel;
  readonly messages: BaseMessage[];
  readonly options: BaseChatModel['ParsedCallOptions'] & Fields;
}

/** What the caller asks for, whether in the call's options or in the model's constructor. */
export interface Asked {
  readonly options: Fields;
  /** The request's body without its messages, where the model tells. */
  readonly body: Fields;
  readonly tools: unknown[];
  readonly answerTools: unknown[];
  readonly usesResponses: boolean;
  /** The reply goes to a parser, which knows a refusal from bad JSON. */
  readonly parsed: boolean;
  readonly traits: Traits;
}

/** Fields of the body that have the provider run tools, though none is listed. */
export const IMPLIED_TOOLS = ['web_search_options', 'mcp_servers'];

export function askedIn({ model, options: given }: Call, answers: Answers): Asked {
  // ChatOpenAI keeps what is bound to it here, and some of its methods merge that in only later.
  const options: Fields = { ...Object(valueAt(model, 'defaultOptions')), ...given };
  const body: Fields = model.invocationParams(given);
  const tools = listAt(options, 'tools');
  const answerTools = tools.filter((tool) => namesOf(tool).some((name) => isAnswer(name, answers)));
  const usesResponses = 'previous_response_id' in body;
  const formats = [
    options.response_format,
    body.response_format,
    valueAt(body, 'text', 'format'),
    valueAt(body, 'output_config', 'format'),
  ];
  const parsed =
    Boolean(options.ls_structured_output_format ?? options.responseSchema) ||
    formats.some((format) => String(valueAt(format, 'type')).startsWith('json'));
  const { ls_model_name, ls_provider } = model.getLsParams(given);
  const traits: Traits = {
    structured: parsed || answers.size > 0 || answerTools.length > 0,
    providerTools:
      [...tools, ...listAt(body, 'tools')].some(isProviderTool) || IMPLIED_TOOLS.some((key) => body[key]),
    storedHistory: usesResponses && body.store !== false,
    hiddenHistory: Boolean(body.previous_response_id ?? body.conversation ?? (usesResponses && body.prompt)),
    model: ls_model_name,
    provider: ls_provider,
  };
  return { options, body, tools, answerTools, usesResponses, parsed, traits };
}
