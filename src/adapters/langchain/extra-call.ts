import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { ModelRequest } from '../../chat/model.ts';
import { liftInstructions } from '../shared/history.ts';
import { type Asked, type Call, type Fields, IMPLIED_TOOLS } from './call.ts';
import { toLangChain } from './messages.ts';
import { overriding, valueAt } from './objects.ts';
import { isProviderTool } from './tools.ts';

/** Room for a judge's answer, where the provider insists on a limit. */
const LEAST_TOKEN_LIMIT = 4096;

const TOOL_FIELDS = ['tools', 'tool_choice', 'parallel_tool_calls'];
/** What shapes, cuts short or stores the caller's reply, as options and bodies name it. */
const REPLY_FIELDS = [
  ...['response_format', 'text', 'outputFormat', 'responseSchema', 'ls_structured_output_format'],
  ...['prediction', 'logit_bias', 'audio', 'modalities', 'stop', 'stop_sequences'],
  ...['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'previous_response_id', 'metadata'],
];

/** Set to undefined rather than left out, since ChatOpenAI fills gaps from what is bound to it. */
function cleared(keys: string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

/** On altered history no tool may be called but one that carries the structured answer. */
function toolsFor({ tools, answerTools, options, body }: Asked, request: ModelRequest): Fields {
  if (request.purpose === 'repair' && answerTools.length > 0) {
    const isAll = answerTools.length === tools.length;
    return { tools: answerTools, tool_choice: isAll ? options.tool_choice : options.tool_choice && 'any' };
  }
  const own = tools.filter((tool) => !isProviderTool(tool));
  // Some providers refuse a history of tool calls unless tools are declared.
  if (own.length > 0 && request.messages.some(({ toolCalls }) => toolCalls))
    return { tools: own, tool_choice: 'tool_choice' in body ? 'none' : undefined };
  return cleared(TOOL_FIELDS);
}

/** A judge's or a re-derivation's body: any answer, at any length, and nothing stored. */
function unshaped({ body, usesResponses }: Asked, request: ModelRequest): Fields {
  const isAnthropic = 'output_config' in body;
  return {
    ...cleared(REPLY_FIELDS),
    ...(request.purpose === 'judge' && cleared(['instructions', 'prompt'])),
    ...((usesResponses || body.store === true) && { store: false }),
    ...(isAnthropic && {
      max_tokens: Math.max(LEAST_TOKEN_LIMIT, Number(body.max_tokens)),
      output_config: body.output_config && { ...Object(body.output_config), format: undefined },
    }),
  };
}

/** A model that tries once, and whose requests have these fields whatever its constructor was given. */
function altered(model: BaseChatModel, fields: Fields, usesResponses: boolean): BaseChatModel {
  const members: Fields = {
    caller: overriding(model.caller, { maxRetries: 0 }),
    invocationParams: (...given: Parameters<BaseChatModel['invocationParams']>) => ({
      ...model.invocationParams(...given),
      ...fields,
    }),
    // ChatOpenAI would change its API once the options that chose it are gone.
    useResponsesApi: usesResponses,
  };
  // It also leaves each API to a model of its own.
  for (const api of ['completions', 'responses']) {
    const inner = valueAt(model, api);
    if (valueAt(inner, 'invocationParams'))
      members[api] = altered(inner as BaseChatModel, fields, usesResponses);
  }
  return overriding(model, members);
}

/** The call that the guard asks for after the draft. */
export function extraCall({ model }: Call, asked: Asked, request: ModelRequest): Call {
  const { purpose, seedOffset = 0, signal } = request;
  const { body } = asked;
  const seed = body.seed ?? asked.options.seed;
  const seeded = typeof seed === 'number' && !asked.usesResponses ? { seed: seed + seedOffset } : {};
  const options: Call['options'] = { ...asked.options, ...seeded, maxRetries: 0, signal };
  const fields: Fields = { ...seeded, n: undefined };
  let { messages } = request;

  if (purpose !== 'resample') {
    const otherTools = cleared([...IMPLIED_TOOLS, 'functions', 'function_call']);
    Object.assign(options, otherTools, toolsFor(asked, request));
    Object.assign(fields, otherTools, options.tools ? {} : cleared(TOOL_FIELDS));
    // On the Responses API, ChatOpenAI drops these two choices from its options.
    const choice = valueAt({ none: 'none', any: 'required' }, String(options.tool_choice));
    if (asked.usesResponses && choice) fields.tool_choice = choice;
  }
  if (purpose === 'judge' || purpose === 'rederive') {
    Object.assign(options, cleared(REPLY_FIELDS));
    Object.assign(fields, unshaped(asked, request));
  }
  if (purpose === 'repair' && asked.traits.storedHistory) {
    // Unlike a message, instructions are not carried into the responses that follow this one.
    const [note, rest] = liftInstructions(messages);
    fields.instructions = [body.instructions ?? [], note].flat().join('\n\n');
    messages = rest;
  }
  return {
    model: Object.keys(body).length > 0 ? altered(model, fields, asked.usesResponses) : model,
    messages: messages.flatMap(toLangChain),
    options,
  };
}
