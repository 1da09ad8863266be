import {
  type Answer,
  CACHED_TOKENS,
  CREATED,
  deltasOf,
  firstBroken,
  halvesOf,
  type Json,
  listOf,
  logprobsOf,
  REASONING_TOKENS,
  type Received,
  TEXT_SENT,
  USAGE,
  type Wire,
  wordsOf,
} from './upstream-script.ts';

const CHAT_ONLY = ['messages', 'seed', 'n', 'stop', 'max_tokens', 'response_format', 'logprobs'];
const INPUT_PARTS = ['input_text', 'input_image', 'input_file', 'input_audio'];
const OUTPUT_PARTS = ['output_text', 'refusal'];

function objection(body: Json): string | undefined {
  const items = listOf(body.input);
  const hidesHistory = body.previous_response_id || body.conversation;
  const idsOf = (wanted: string): string =>
    items
      .flatMap(({ type, call_id }) => (type === wanted ? String(call_id) : []))
      .sort()
      .join();
  const hasWrongPart = ({ role, content }: Json): boolean =>
    role !== undefined &&
    listOf(content).some(
      ({ type }) => !(role === 'assistant' ? OUTPUT_PARTS : INPUT_PARTS).includes(String(type)),
    );
  return firstBroken([
    ...CHAT_ONLY.map((key): [boolean, string] => [key in body, `unknown parameter ${key}`]),
    [typeof body.input !== 'string' && items.length === 0 && !hidesHistory, 'input is missing'],
    [items.some(({ role }) => role === 'tool'), 'an item has an unknown role'],
    [items.some(hasWrongPart), 'a content part has the wrong type for its role'],
    [
      !hidesHistory && idsOf('function_call') !== idsOf('function_call_output'),
      'function calls and their outputs do not pair up',
    ],
    [
      listOf(body.tools).length === 0 && !['auto', 'none'].includes(String(body.tool_choice ?? 'auto')),
      'tool_choice needs tools',
    ],
    [body.previous_response_id && body.conversation, 'previous_response_id excludes conversation'],
    [body.stream_options && !body.stream, 'stream_options needs stream'],
    [body.background && body.store === false, 'background needs store'],
  ]);
}

type Event = { readonly type: string } & Json;
/** Yields the events of one output item, and returns the finished item. */
type ItemEvents = AsyncGenerator<Event | typeof TEXT_SENT, Json>;

async function* reasoningItem(text: string, id: string): ItemEvents {
  const at = { item_id: id, summary_index: 0 };
  const part = { type: 'summary_text', text };
  yield { type: 'response.output_item.added', item: { id, type: 'reasoning', summary: [] } };
  yield { type: 'response.reasoning_summary_part.added', ...at, part: { ...part, text: '' } };
  for (const delta of wordsOf(text)) yield { type: 'response.reasoning_summary_text.delta', ...at, delta };
  yield { type: 'response.reasoning_summary_text.done', ...at, text };
  yield { type: 'response.reasoning_summary_part.done', ...at, part };
  return { id, type: 'reasoning', summary: [part] };
}

async function* textPart(answer: Answer, { body }: Received, at: Json): ItemEvents {
  const wantsLogprobs = String(body.include).includes('message.output_text.logprobs');
  const logprobs = (text: string): Json[] => (wantsLogprobs ? logprobsOf(text) : []);
  const empty = { type: 'output_text', text: '', annotations: [], logprobs: [] };
  let text = '';
  yield { type: 'response.content_part.added', ...at, part: empty };
  for await (const delta of deltasOf(answer)) {
    text += delta;
    yield { type: 'response.output_text.delta', ...at, delta, logprobs: logprobs(delta) };
  }
  yield TEXT_SENT;
  const annotations = (answer.citations ?? []).map((url) => ({
    type: 'url_citation',
    url,
    title: 'Source',
    start_index: 0,
    end_index: text.length,
  }));
  for (const [annotation_index, annotation] of annotations.entries())
    yield { type: 'response.output_text.annotation.added', ...at, annotation_index, annotation };
  yield { type: 'response.output_text.done', ...at, text, logprobs: logprobs(text) };
  return { ...empty, text, annotations, logprobs: logprobs(text) };
}

async function* refusalPart(refusal: string, at: Json): ItemEvents {
  yield { type: 'response.content_part.added', ...at, part: { type: 'refusal', refusal: '' } };
  for (const delta of wordsOf(refusal)) yield { type: 'response.refusal.delta', ...at, delta };
  yield { type: 'response.refusal.done', ...at, refusal };
  return { type: 'refusal', refusal };
}

async function* messageItem(answer: Answer, request: Received): ItemEvents {
  const item = { id: `msg_${request.index}`, type: 'message', role: 'assistant' };
  const at = { item_id: item.id, content_index: 0 };
  yield { type: 'response.output_item.added', item: { ...item, status: 'in_progress', content: [] } };
  const part = yield* answer.refusal ? refusalPart(answer.refusal, at) : textPart(answer, request, at);
  yield { type: 'response.content_part.done', ...at, part };
  return { ...item, status: answer.truncated ? 'incomplete' : 'completed', content: [part] };
}

async function* callItem({ id, ...call }: NonNullable<Answer['toolCalls']>[number]): ItemEvents {
  const item = { id: `fc_${id}`, type: 'function_call', call_id: id, ...call };
  yield { type: 'response.output_item.added', item: { ...item, status: 'in_progress', arguments: '' } };
  for (const delta of halvesOf(call.arguments))
    yield { type: 'response.function_call_arguments.delta', item_id: item.id, delta };
  yield { type: 'response.function_call_arguments.done', item_id: item.id, ...call };
  return { ...item, status: 'completed' };
}

async function* givenItem(item: Json): ItemEvents {
  yield { type: 'response.output_item.added', item };
  return item;
}

async function* lifecycle(answer: Answer, request: Received): AsyncIterable<Event | typeof TEXT_SENT> {
  const { reasoning, refusal, text, truncated, usage = USAGE } = answer;
  const { index, body } = request;
  const response = {
    id: `resp_${index}`,
    object: 'response',
    created_at: CREATED,
    status: 'in_progress',
    model: body.model,
    // The API echoes the request, which is one way for a repair's wording to get out.
    instructions: body.instructions ?? null,
    previous_response_id: body.previous_response_id ?? null,
    store: body.store ?? true,
    text: body.text ?? { format: { type: 'text' } },
    tools: body.tools ?? [],
    tool_choice: body.tool_choice ?? 'auto',
    metadata: body.metadata ?? {},
    error: null,
    incomplete_details: null,
    output: [],
    usage: null,
    ...answer.extra,
  };
  yield { type: 'response.created', response };
  yield { type: 'response.in_progress', response };

  const output: Json[] = [];
  for (const events of [
    ...(answer.items ?? []).map(givenItem),
    ...(reasoning ? [reasoningItem(reasoning, `rs_${index}`)] : []),
    ...(text !== undefined || refusal ? [messageItem(answer, request)] : []),
    ...(answer.toolCalls ?? []).map(callItem),
  ]) {
    const output_index = output.length;
    let next = await events.next();
    for (; !next.done; next = await events.next())
      yield next.value === TEXT_SENT ? TEXT_SENT : { ...next.value, output_index };
    output.push(next.value);
    yield { type: 'response.output_item.done', output_index, item: next.value };
  }
  yield TEXT_SENT;

  const status = truncated ? 'incomplete' : 'completed';
  yield {
    type: `response.${status}`,
    response: {
      ...response,
      status,
      output,
      incomplete_details: truncated ? { reason: 'max_output_tokens' } : null,
      usage: usage && {
        input_tokens: usage.inputTokens,
        input_tokens_details: { cached_tokens: CACHED_TOKENS },
        output_tokens: usage.outputTokens,
        output_tokens_details: { reasoning_tokens: REASONING_TOKENS },
        total_tokens: usage.inputTokens + usage.outputTokens,
      },
    },
  };
}

async function whole(answer: Answer, request: Received): Promise<Json> {
  let last: Json = {};
  for await (const event of lifecycle(answer, request)) if (event !== TEXT_SENT) last = event;
  return last.response as Json;
}

async function* events(answer: Answer, request: Received): ReturnType<Wire['events']> {
  let sequence = 0;
  for await (const event of lifecycle(answer, request)) {
    if (event === TEXT_SENT) yield event;
    else yield `event: ${event.type}\ndata: ${JSON.stringify({ ...event, sequence_number: sequence++ })}\n\n`;
  }
}

export const responsesWire: Wire = { objection, whole, events };
