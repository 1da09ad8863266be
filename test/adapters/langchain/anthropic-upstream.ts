import {
  type Answer,
  firstBroken,
  halvesOf,
  type Json,
  listOf,
  type Received,
  type Step,
  USAGE,
  wordsOf,
} from '../../support/upstream-script.ts';

const FIELDS = [
  ...['model', 'messages', 'system', 'max_tokens', 'stream', 'stop_sequences'],
  ...['tools', 'tool_choice', 'thinking', 'output_config', 'cache_control'],
];

/** Why the Messages API would refuse this request, if it would. */
export function objectionTo({ raw }: Received): string | undefined {
  const body: Json = JSON.parse(raw);
  const messages = listOf(body.messages);
  const blocks = messages.flatMap(({ content }) => listOf(content));
  const hasTools = listOf(body.tools).length > 0;
  const thinks = (body.thinking as Json | undefined)?.type === 'enabled';
  const choice = (body.tool_choice as Json | undefined)?.type;
  return firstBroken([
    ...Object.keys(body).map((key): [boolean, string] => [!FIELDS.includes(key), `unknown field ${key}`]),
    [typeof body.max_tokens !== 'number', 'max_tokens is required'],
    [messages.some(({ role }) => role !== 'user' && role !== 'assistant'), 'a message has an unknown role'],
    [messages.some(({ content }) => (content as string).length === 0), 'a message is empty'],
    [blocks.some(({ type }) => type === 'tool_use') && !hasTools, 'tool_use blocks need tools'],
    [blocks.some(({ type, signature }) => type === 'thinking' && !signature), 'thinking needs its signature'],
    [choice && !hasTools, 'tool_choice needs tools'],
    [thinks && (choice === 'any' || choice === 'tool'), 'thinking excludes a forced tool'],
  ]);
}

/** Each block: whole, as it starts in a stream, and its deltas. */
function blocksOf({ reasoning, text, toolCalls = [] }: Answer, index: number): [Json, Json, Json[]][] {
  const blocks: [Json, Json, Json[]][] = [];
  if (reasoning) {
    const signature = `signature_${index}`;
    const deltas = wordsOf(reasoning).map((thinking) => ({ type: 'thinking_delta', thinking }));
    blocks.push([
      { type: 'thinking', thinking: reasoning, signature },
      { type: 'thinking', thinking: '', signature: '' },
      [...deltas, { type: 'signature_delta', signature }],
    ]);
  }
  if (typeof text === 'string') {
    const deltas = wordsOf(text).map((word) => ({ type: 'text_delta', text: word }));
    blocks.push([{ type: 'text', text }, { type: 'text', text: '' }, deltas]);
  }
  for (const { id, name, arguments: written } of toolCalls) {
    const start = { type: 'tool_use', id, name, input: {} };
    const deltas = halvesOf(written).map((partial_json) => ({ type: 'input_json_delta', partial_json }));
    blocks.push([{ ...start, input: JSON.parse(written) }, start, deltas]);
  }
  return blocks;
}

/** A step of the scripted upstream as Anthropic's Messages API would send it. */
export function asAnthropic(step: Step, { raw, index }: Received): Step {
  if (typeof step !== 'string' && ('fault' in step || 'status' in step)) return step;
  const answer = typeof step === 'string' ? { text: step } : step;
  const { model, stream } = JSON.parse(raw);
  const blocks = blocksOf(answer, index);
  const usage = { input_tokens: USAGE.inputTokens, output_tokens: USAGE.outputTokens };
  const message = { id: `msg_${index}`, type: 'message', role: 'assistant', model, usage };
  const end = { stop_reason: answer.toolCalls ? 'tool_use' : 'end_turn', stop_sequence: null };
  if (!stream)
    return {
      status: 200,
      body: JSON.stringify({ ...message, ...end, content: blocks.map(([whole]) => whole) }),
    };

  const events = [
    { type: 'message_start', message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } },
    ...blocks.flatMap(([, content_block, deltas], at) => [
      { type: 'content_block_start', index: at, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index: at, delta })),
      { type: 'content_block_stop', index: at },
    ]),
    { type: 'message_delta', delta: end, usage: { output_tokens: usage.output_tokens } },
    { type: 'message_stop' },
  ].slice(0, answer.cut ? -3 : undefined);
  return {
    status: 200,
    headers: { 'content-type': 'text/event-stream' },
    body: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''),
  };
}
