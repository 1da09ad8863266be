import { type Json, omit } from '../../shared/fields.ts';
import { isMessage, listOf } from './items.ts';
import { eventOf, type ModelResponse } from './response.ts';

/** Of each kind of call, the field that clients gather from deltas, and what those events are named. */
const STREAMED_FIELDS: Record<string, readonly [field: string, events: string]> = {
  function_call: ['arguments', 'function_call_arguments'],
  custom_tool_call: ['input', 'custom_tool_call_input'],
  mcp_call: ['arguments', 'mcp_call_arguments'],
  code_interpreter_call: ['code', 'code_interpreter_call_code'],
};

/** The events that end a text part, of whose annotations `announced` have gone out. */
export function textEndEvents(at: Json, part: Json, announced = 0): Json[] {
  const annotations = listOf(part.annotations).map((annotation, annotation_index) =>
    eventOf('output_text.annotation.added', { ...at, annotation_index, annotation }),
  );
  return [
    ...annotations.slice(announced),
    eventOf('output_text.done', { ...at, text: part.text, logprobs: part.logprobs ?? [] }),
    eventOf('content_part.done', { ...at, part }),
  ];
}

function partEvents(part: Json, at: Json): Json[] {
  if (part.type === 'output_text') {
    return [
      eventOf('content_part.added', { ...at, part: { ...part, text: '', annotations: [], logprobs: [] } }),
      eventOf('output_text.delta', { ...at, delta: part.text, logprobs: part.logprobs ?? [] }),
      ...textEndEvents(at, part),
    ];
  }
  const [field, events] = part.type === 'refusal' ? ['refusal', 'refusal'] : ['text', 'reasoning_text'];
  return [
    eventOf('content_part.added', { ...at, part: { ...part, [field]: '' } }),
    eventOf(`${events}.delta`, { ...at, delta: part[field] }),
    eventOf(`${events}.done`, { ...at, [field]: part[field] }),
    eventOf('content_part.done', { ...at, part }),
  ];
}

function summaryEvents(part: Json, at: Json): Json[] {
  return [
    eventOf('reasoning_summary_part.added', { ...at, part: { ...part, text: '' } }),
    eventOf('reasoning_summary_text.delta', { ...at, delta: part.text }),
    eventOf('reasoning_summary_text.done', { ...at, text: part.text }),
    eventOf('reasoning_summary_part.done', { ...at, part }),
  ];
}

/** What an item lacks when it is announced, and the events that fill that in. */
function fillingOf(item: Json, at: Json): [emptied: Json, events: Json[]] {
  const parts = (): Json[] =>
    listOf(item.content).flatMap((part, content_index) => partEvents(part, { ...at, content_index }));
  if (isMessage(item)) return [{ content: [] }, parts()];
  if (item.type === 'reasoning') {
    const summary = listOf(item.summary).flatMap((part, summary_index) =>
      summaryEvents(part, { ...at, summary_index }),
    );
    return [{ summary: [], content: item.content && [] }, [...parts(), ...summary]];
  }
  const [field, events] = STREAMED_FIELDS[String(item.type)] ?? [];
  if (!field) return [{}, []];
  const value = item[field] ?? '';
  const done = eventOf(`${events}.done`, { ...at, name: item.name, [field]: value });
  return [{ [field]: '' }, [eventOf(`${events}.delta`, { ...at, delta: value }), done]];
}

export function itemEvents(item: Json, output_index: number): Json[] {
  const [emptied, events] = fillingOf(item, { item_id: item.id, output_index });
  const added = { ...item, ...emptied, status: item.status && 'in_progress' };
  return [
    eventOf('output_item.added', { output_index, item: added }),
    ...events,
    eventOf('output_item.done', { output_index, item }),
  ];
}

export function terminalEvent(response: Json): Json {
  const { status } = response;
  return eventOf(status === 'incomplete' || status === 'failed' ? status : 'completed', { response });
}

/** A whole response as a stream has it. */
export function eventsOf(response: ModelResponse): Json[] {
  const begun = {
    ...omit(response, ['output_text']),
    status: 'in_progress',
    output: [],
    usage: null,
    incomplete_details: null,
  };
  return [
    eventOf('created', { response: begun }),
    eventOf('in_progress', { response: begun }),
    ...response.output.flatMap(itemEvents),
    terminalEvent(response),
  ];
}
