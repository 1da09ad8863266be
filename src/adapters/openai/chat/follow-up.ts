import type { Message } from '../../../chat/message.ts';
import type { ModelRequest } from '../../../chat/model.ts';
import { contentText } from '../../../chat/openai-messages.ts';
import { isJson, type Json, omit } from '../../shared/fields.ts';
import { reworded } from '../content.ts';

/** `metadata` is refused without `store`. */
const DRAFT_ONLY = ['n', 'stream', 'stream_options', 'store', 'metadata'];
const TOOLS = [
  'tools',
  'tool_choice',
  'parallel_tool_calls',
  'functions',
  'function_call',
  'web_search_options',
];
/** What would bend or cut an answer that is for us, by OpenAI's names and those of servers that copy its API. */
const SHAPING = [
  ...['response_format', 'stop', 'prediction', 'max_tokens', 'max_completion_tokens', 'logit_bias'],
  ...['logprobs', 'top_logprobs', 'modalities', 'audio', 'grammar', 'json_schema', 'structured_outputs'],
  ...['guided_json', 'guided_regex', 'guided_choice', 'guided_grammar'],
];

export function isCallersTool(tool: unknown): boolean {
  return isJson(tool) && (tool.type === 'function' || tool.type === 'custom');
}

function nativeOf({ role, text, native }: Message): Json {
  if (!isJson(native)) return { role, content: text };
  if (contentText(native.content) === text) return native;
  return { ...native, content: reworded(native.content, text, 'text') };
}

/** Some providers refuse a history with tool calls unless the tools are declared. */
function toolsOff({ tools, functions }: Json, messages: readonly Message[]): Json {
  if (!messages.some(({ toolCalls }) => toolCalls?.length)) return {};
  const declared = Array.isArray(tools) ? tools.filter(isCallersTool) : [];
  if (declared.length > 0) return { tools: declared, tool_choice: 'none' };
  return functions ? { functions, function_call: 'none' } : {};
}

/** The body of any call but the draft, still with the caller's seed. */
export function followUpBody(body: Json, { purpose, messages }: ModelRequest): Json {
  const again = { ...omit(body, DRAFT_ONLY), ...('store' in body && { store: false }) };
  if (purpose === 'resample') return again;
  return {
    ...omit(again, purpose === 'repair' ? TOOLS : [...TOOLS, ...SHAPING]),
    ...toolsOff(body, messages),
    messages: messages.map(nativeOf),
  };
}
