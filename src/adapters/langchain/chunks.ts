import { AIMessageChunk, type AIMessageChunkFields, type MessageContent } from '@langchain/core/messages';
import { ChatGenerationChunk } from '@langchain/core/outputs';
import type { Piece } from '../../chat/model.ts';
import { withInstructions } from '../shared/fields.ts';
import { listAt, valueAt } from './objects.ts';
import type { Streamed, StreamForm } from './streamed.ts';
import { fallbackOf, type Outcome } from './turn.ts';

type Chunk = ChatGenerationChunk;
type ChunkOutcome = Outcome<Streamed<Chunk>>;

function chunkOf(fields: AIMessageChunkFields, generationInfo?: Chunk['generationInfo']): Chunk {
  const message = new AIMessageChunk({ content: '', ...fields });
  return new ChatGenerationChunk({ message, text: message.text, generationInfo });
}

function changed({ message, generationInfo }: Chunk, fields: AIMessageChunkFields): Chunk {
  const { id, name, content, additional_kwargs, response_metadata } = message;
  const { tool_calls, tool_call_chunks, usage_metadata } = message as AIMessageChunk;
  const kept = { id, name, content, additional_kwargs, response_metadata, tool_calls, tool_call_chunks };
  return chunkOf({ ...kept, usage_metadata, ...fields }, generationInfo);
}

export function joined(chunks: Chunk[]): Chunk {
  return chunks.reduce((whole, chunk) => whole.concat(chunk), chunkOf({}));
}

function isEnding({ message, generationInfo }: Chunk): boolean {
  const fields = { ...message.additional_kwargs, ...message.response_metadata, ...generationInfo };
  return (
    ['finish_reason', 'finishReason', 'stop_reason', 'done_reason'].some((key) => valueAt(fields, key)) ||
    /^(?:completed|incomplete)$/.test(String(valueAt(fields, 'status')))
  );
}

/** Usage is told once, at the end, and so is the id that a next turn may build on: both are the winner's to give. */
function withoutTotals(chunk: Chunk): Chunk {
  const { id, ...response_metadata } = chunk.message.response_metadata as Record<string, unknown>;
  const hasAny = id ?? valueAt(chunk.message, 'usage_metadata');
  return hasAny ? changed(chunk, { response_metadata, usage_metadata: undefined }) : chunk;
}

/** Content that joins the text of another chunk, as part of the same block. */
function textLike({ content }: Chunk['message'], text: string): MessageContent {
  if (typeof content === 'string') return text;
  const index = content.findLast(({ type }) => type === 'text')?.index;
  return [{ type: 'text', text, ...(index !== undefined && { index }) }];
}

function pieceOf(chunk: Chunk): Piece {
  const native = withoutTotals(chunk);
  const message = native.message as AIMessageChunk;
  const { text, content, id } = message;
  // Arguments with no name belong to a call that is held already, or to a tool that the provider runs.
  const calls = message.tool_call_chunks?.length ? message.tool_call_chunks : message.tool_calls;
  if (calls?.some((call) => call.name || call.id) || message.additional_kwargs.function_call)
    return { channel: 'tool', text, native };
  if (!text) return { channel: 'side', text, native };
  if (typeof content !== 'string' && content.length > 1) return { channel: 'text', text, native };
  // Logprobs and the like speak of the whole chunk, so they go with its second half.
  const split = (at: number): [Piece, Piece] => {
    const rest = text.slice(at);
    const second = typeof content === 'string' ? rest : [{ type: 'text', ...content[0], text: rest }];
    return [
      pieceOf(chunkOf({ id, content: textLike(message, text.slice(0, at)) })),
      pieceOf(changed(native, { content: second })),
    ];
  };
  return { channel: 'text', text, native, split };
}

/** ChatOpenAI sends these items, not the message's content, as the history of a Responses call. */
function outputSaying(text: string, output: unknown[]): unknown[] {
  const isMessage = (item: unknown): boolean => valueAt(item, 'type') === 'message';
  const first = output.find(isMessage);
  const content = [{ type: 'output_text', text, annotations: [] }];
  const message = { type: 'message', role: 'assistant', ...Object(first), content };
  if (!first) return [message, ...output];
  return output.flatMap((item) => (item === first ? message : isMessage(item) ? [] : item));
}

/** The rest of the text and the winner's tool calls, inside the message that the draft began. */
function continuation(sent: Chunk[], { reply, winner, asked }: ChunkOutcome): Chunk[] {
  const { id } = sent[0]?.message ?? {};
  const rest = reply.text.slice(reply.released?.length);
  const lastText = sent.findLast(({ message }) => message.text)?.message;
  const { tool_calls, tool_call_chunks } = (winner?.message ?? {}) as Partial<AIMessageChunk>;
  const ending = winner ? joined(winner.ending) : chunkOf(fallbackOf(rest, asked));
  const { response_metadata } = ending.message;
  const output = asked.usesResponses && outputSaying(reply.text, listAt(response_metadata, 'output'));
  return [
    chunkOf({ id, content: lastText ? textLike(lastText, rest) : rest }),
    changed(ending, {
      id,
      content: '',
      tool_calls,
      tool_call_chunks,
      response_metadata: { ...response_metadata, ...(output && { output }) },
    }),
  ];
}

async function replacement(sent: Chunk[], outcome: ChunkOutcome): Promise<Chunk[]> {
  const { reply, winner, asked } = outcome;
  const chunks =
    sent.length > 0
      ? continuation(sent, outcome)
      : (winner?.events ?? [chunkOf(fallbackOf(reply.text, asked))]);
  return chunks.map((chunk) =>
    changed(chunk, {
      response_metadata: withInstructions(chunk.message.response_metadata, asked.body.instructions),
    }),
  );
}

function reported(chunks: Chunk[], { winner, usage, metadata }: ChunkOutcome): Chunk[] {
  const last = chunks.at(-1) ?? chunkOf({});
  const id = winner?.message.response_metadata.id;
  const response_metadata = { ...last.message.response_metadata, ...(id ? { id } : {}), ...metadata };
  return [
    ...chunks.slice(0, -1).map(withoutTotals),
    changed(last, { response_metadata, usage_metadata: usage }),
  ];
}

/** Message chunks: `stream`, the `messages` stream mode, `streamEvents` v2 and `handleLLMNewToken`. */
export const chunkForm: StreamForm<Chunk> = {
  open: ({ model, messages, options }) => model._streamResponseChunks(messages, options),
  isEnding,
  givesReason: isEnding,
  pieceOf,
  async messageOf(chunks) {
    const whole = joined(chunks);
    const response_metadata = { ...whole.generationInfo, ...whole.message.response_metadata };
    return changed(whole, { response_metadata }).message as AIMessageChunk;
  },
  replacement,
  reported,
};
