import { z } from 'zod';
import type { ToolCall } from '../../../chat/message.ts';
import { contentText } from '../../../chat/openai-messages.ts';
import { isJson, type Json, omit, pick } from '../../shared/fields.ts';
import { hostedWork } from '../../shared/history.ts';

export const itemsSchema = z.array(z.looseObject({}));

const CALLS = [
  ...['function_call', 'custom_tool_call', 'computer_call', 'local_shell_call', 'apply_patch_call'],
  'mcp_approval_request',
];
const CALLERS_TOOLS = [
  ...['function', 'custom', 'namespace', 'computer', 'computer_use_preview', 'local_shell', 'apply_patch'],
];

/** A shell or a tool search runs on either side, and says which. */
function runsAtCaller({ type, environment, execution }: Json): boolean {
  if (type === 'shell' || type === 'shell_call') return !isJson(environment) || environment.type === 'local';
  return execution === 'client';
}

export function isCallersTool(tool: unknown): boolean {
  return isJson(tool) && (CALLERS_TOOLS.includes(String(tool.type)) || runsAtCaller(tool));
}

/** Whether the item asks the caller to act. */
export function isCall(item: Json): boolean {
  const type = String(item.type);
  return CALLS.includes(type) || (type.endsWith('_call') && runsAtCaller(item));
}

/** Whether the item records work that the provider has done. */
export function isHosted(item: Json): boolean {
  return !isCall(item) && /_call$|_output$|^mcp_list_tools$|^program$/.test(String(item.type));
}

export function isMessage({ type, role }: Json): boolean {
  return type === 'message' || (type === undefined && role !== undefined);
}

export function isReference({ type, role, id }: Json): boolean {
  return type === 'item_reference' || (!type && !role && typeof id === 'string');
}

export function listOf(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isJson) : [];
}

export function inputOf({ input }: Json): Json[] {
  return typeof input === 'string' ? [{ role: 'user', content: input }] : listOf(input);
}

/** All that the user would read or hear of a part of a message. */
export function partText({ type, text, refusal, transcript }: Json): string {
  return type === 'reasoning_text' ? '' : contentText(text ?? refusal ?? transcript);
}

export function textOf(output: readonly Json[]): string {
  return output
    .filter(isMessage)
    .flatMap(({ content }) => (typeof content === 'string' ? content : listOf(content).map(partText)))
    .join('');
}

export function toolCallOf(item: Json): ToolCall {
  const given = item.arguments ?? item.input ?? item.action ?? item.actions ?? item.operation ?? item.queries;
  return {
    id: String(item.call_id ?? item.id ?? ''),
    name: String(item.name ?? String(item.type).replace(/_call$/, '')),
    arguments: typeof given === 'string' ? given : JSON.stringify(given ?? {}),
  };
}

export function hostedWorkOf(output: readonly Json[]): Json[] {
  return hostedWork(output, isHosted);
}

/** A message or a call as input that stands alone: an id would tie it to a stored item and to its reasoning. */
export function detached(item: Json): Json[] {
  if (isMessage(item)) {
    // llama-server refuses a plain string here.
    const content = [{ type: 'output_text', text: textOf([item]), annotations: [] }];
    return [{ type: 'message', role: 'assistant', content, ...pick(item, ['phase']) }];
  }
  if (item.type === 'function_call' || item.type === 'custom_tool_call')
    return [omit(item, ['id', 'status', 'parsed_arguments'])];
  return isCall(item) ? [item] : [];
}
