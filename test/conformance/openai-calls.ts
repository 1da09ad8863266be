import type OpenAI from 'openai';
import { type Call, FORMAT, MODEL, type Outcome, TOOL } from './driver.ts';

type Ask = (client: OpenAI, call: Call) => Promise<Outcome>;

const VERDICT_HEADER = 'x-phaselock-verdict';

function verdictInLast(events: unknown[]): string | undefined {
  return (events.at(-1) as { phaselock?: { verdict: string } }).phaselock?.verdict;
}

/** Reads a stream through the SDK's own accumulator, which refuses events that do not fit together. */
async function gather<Event>(
  stream: AsyncIterable<Event>,
  textOf: (event: Event) => string | null | undefined,
  { onText }: Call,
): Promise<Event[]> {
  const events: Event[] = [];
  for await (const event of stream) {
    events.push(event);
    const text = textOf(event);
    if (text) onText?.(text);
  }
  return events;
}

const askChat: Ask = async (client, call) => {
  const { system, messages, signal } = call;
  const body = {
    model: MODEL,
    messages: [{ role: 'system' as const, content: system }, ...messages],
    ...(call.tools && { tools: [{ type: 'function' as const, function: TOOL }] }),
    ...(call.structured && { response_format: { type: 'json_schema' as const, json_schema: FORMAT } }),
  };
  async function streamed() {
    const stream = client.chat.completions.stream(
      { ...body, stream_options: { include_usage: true } },
      { signal },
    );
    const events = await gather(stream, ({ choices }) => choices[0]?.delta.content, call);
    return { data: await stream.finalChatCompletion(), events, verdict: verdictInLast(events) };
  }
  async function whole() {
    const { data, response } = await client.chat.completions.create(body, { signal }).withResponse();
    return { data, verdict: response.headers.get(VERDICT_HEADER) ?? undefined };
  }

  const seen = await (call.stream ? streamed() : whole());
  const { choices, usage } = seen.data;
  const [{ message, finish_reason } = {}] = choices;
  return {
    text: message?.content ?? '',
    refusal: message?.refusal ?? undefined,
    toolCalls: (message?.tool_calls ?? []).flatMap((made) =>
      made.type === 'function'
        ? { id: made.id, name: made.function.name, input: JSON.parse(made.function.arguments) }
        : [],
    ),
    truncated: finish_reason === 'length',
    usage: usage && { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens },
    verdict: seen.verdict,
    seen,
  };
};

const askResponses: Ask = async (client, call) => {
  const { system, messages, signal } = call;
  const body = {
    model: MODEL,
    instructions: system,
    input: [...messages],
    ...(call.tools && { tools: [{ type: 'function' as const, strict: false, ...TOOL }] }),
    ...(call.structured && { text: { format: { type: 'json_schema' as const, ...FORMAT } } }),
  };
  async function streamed() {
    const stream = client.responses.stream(body, { signal });
    const events = await gather(
      stream,
      (event) => (event.type === 'response.output_text.delta' ? event.delta : ''),
      call,
    );
    return { data: await stream.finalResponse(), events, verdict: verdictInLast(events) };
  }
  async function whole() {
    const { data, response } = await client.responses.create(body, { signal }).withResponse();
    return { data, verdict: response.headers.get(VERDICT_HEADER) ?? undefined };
  }

  const seen = await (call.stream ? streamed() : whole());
  const { output, usage, status, error }: OpenAI.Responses.Response = seen.data;
  if (status === 'failed') throw new Error(error?.message);
  const parts = output.flatMap((item) => (item.type === 'message' ? item.content : []));
  return {
    text: parts.map((part) => (part.type === 'output_text' ? part.text : '')).join(''),
    refusal: parts.find((part) => part.type === 'refusal')?.refusal,
    toolCalls: output.flatMap((item) =>
      item.type === 'function_call'
        ? { id: item.call_id, name: item.name, input: JSON.parse(item.arguments) }
        : [],
    ),
    truncated: status === 'incomplete',
    usage: usage && { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens },
    verdict: seen.verdict,
    seen,
  };
};

/** The openai client's two APIs, for the drivers that guard it from within and from without. */
export const OPENAI_APIS = Object.entries({ chat: askChat, responses: askResponses });
