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
  textOf,
  USAGE,
  type Wire,
  wordsOf,
} from './upstream-script.ts';

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'];
const PARTS = ['text', 'image_url', 'input_audio', 'file', 'refusal'];

/** Each tool call must be answered, and by the messages that come straight after it. */
function pairsItsToolCalls(messages: Json[]): boolean {
  const open = new Set<unknown>();
  for (const { role, tool_calls, tool_call_id } of messages) {
    if (role === 'tool' ? !open.delete(tool_call_id) : open.size > 0) return false;
    for (const { id } of listOf(tool_calls)) open.add(id);
  }
  return open.size === 0;
}

function objection(body: Json): string | undefined {
  const messages = listOf(body.messages);
  const tools = listOf(body.tools);
  return firstBroken([
    [messages.length === 0, 'messages must be a list of one or more'],
    [messages.some(({ role }) => !ROLES.includes(String(role))), 'a message has an unknown role'],
    [
      messages.some(({ content, tool_calls, refusal }) => content == null && !tool_calls && !refusal),
      'a message has no content',
    ],
    [
      messages.flatMap(({ content }) => listOf(content)).some(({ type }) => !PARTS.includes(String(type))),
      'a content part has an unknown type',
    ],
    [!pairsItsToolCalls(messages), 'tool calls and tool messages do not pair up'],
    [body.tools && tools.length === 0, 'tools must not be empty'],
    [body.tool_choice && tools.length === 0, 'tool_choice needs tools'],
    [body.parallel_tool_calls != null && tools.length === 0, 'parallel_tool_calls needs tools'],
    [body.stream_options && !body.stream, 'stream_options needs stream'],
    [body.top_logprobs != null && !body.logprobs, 'top_logprobs needs logprobs'],
    [body.metadata && !body.store, 'metadata needs store'],
    [body.seed != null && !Number.isInteger(body.seed), 'seed must be an integer'],
  ]);
}

function envelope({ extra }: Answer, { index, body }: Received, object: string): Json {
  return { id: `chatcmpl-${index}`, object, created: CREATED, model: body.model, ...extra };
}

function usageOf({ usage = USAGE }: Answer): Json | undefined {
  if (!usage) return undefined;
  return {
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: CACHED_TOKENS },
    completion_tokens_details: { reasoning_tokens: REASONING_TOKENS },
  };
}

function finishReason({ truncated, toolCalls }: Answer): string {
  return truncated ? 'length' : toolCalls?.length ? 'tool_calls' : 'stop';
}

function choicesOf(answer: Answer, { body }: Received): Answer[] {
  return Array.from(
    { length: Number(body.n ?? 1) },
    (_, index) => answer.otherChoices?.[index - 1] ?? answer,
  );
}

function annotationsOf({ citations }: Answer, text: string): Json[] | undefined {
  return citations?.map((url) => ({
    type: 'url_citation',
    url_citation: { url, title: 'Source', start_index: 0, end_index: text.length },
  }));
}

function logprobsFor({ body }: Received, text: string): Json | null {
  return body.logprobs ? { content: logprobsOf(text), refusal: null } : null;
}

async function whole(answer: Answer, request: Received): Promise<Json> {
  const choices = choicesOf(answer, request).map(async (choice, index) => {
    const text = await textOf(choice);
    const message = {
      role: 'assistant',
      content: choice.text === undefined ? null : text,
      refusal: choice.refusal ?? null,
      reasoning_content: choice.reasoning,
      annotations: annotationsOf(choice, text),
      tool_calls: choice.toolCalls?.map(({ id, ...call }) => ({ id, type: 'function', function: call })),
    };
    return { index, message, logprobs: logprobsFor(request, text), finish_reason: finishReason(choice) };
  });
  return {
    ...envelope(answer, request, 'chat.completion'),
    choices: await Promise.all(choices),
    usage: usageOf(answer),
  };
}

async function* events(answer: Answer, request: Received): ReturnType<Wire['events']> {
  const chunk = (fields: Json): string =>
    `data: ${JSON.stringify({ ...envelope(answer, request, 'chat.completion.chunk'), ...fields })}\n\n`;

  for (const [index, choice] of choicesOf(answer, request).entries()) {
    const send = (delta: Json, more?: Json): string =>
      chunk({ choices: [{ index, delta, logprobs: null, finish_reason: null, ...more }] });
    yield send({ role: 'assistant', content: choice.text === undefined ? null : '', refusal: null });
    for (const word of wordsOf(choice.reasoning)) yield send({ reasoning_content: word });
    for await (const content of deltasOf(choice))
      yield send({ content }, { logprobs: logprobsFor(request, content) });
    yield TEXT_SENT;
    if (choice.citations) yield send({ annotations: annotationsOf(choice, await textOf(choice)) });
    for (const refusal of wordsOf(choice.refusal)) yield send({ refusal });
    for (const [at, { id, name, arguments: written }] of (choice.toolCalls ?? []).entries()) {
      yield send({ tool_calls: [{ index: at, id, type: 'function', function: { name, arguments: '' } }] });
      for (const half of halvesOf(written))
        yield send({ tool_calls: [{ index: at, function: { arguments: half } }] });
    }
    yield send({}, { finish_reason: finishReason(choice) });
  }
  const usage = usageOf(answer);
  if (usage && (request.body.stream_options as Json | undefined)?.include_usage)
    yield chunk({ choices: [], usage });
  yield 'data: [DONE]\n\n';
}

export const chatWire: Wire = { objection, whole, events };
