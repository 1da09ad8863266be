import { z } from 'zod';
import type { Piece } from '../../../chat/model.ts';
import { type Json, omit } from '../../shared/fields.ts';
import type { Emit, Reading, StreamReader } from '../api.ts';
import { BrokenReply } from '../failures.ts';
import { fits, isBlank } from '../json.ts';
import { type ChatMessage, type Completion, messageSchema, repliesOf, textOf } from './completion.ts';
import { mergeDelta } from './deltas.ts';

const entrySchema = z.looseObject({ delta: messageSchema.nullish(), message: messageSchema.nullish() });
const chunkSchema = z.looseObject({ choices: z.array(entrySchema).nullish() });

/** What one chunk says of one choice. */
type Entry = z.infer<typeof entrySchema>;

interface Growing {
  readonly position: number;
  readonly fields: Json;
  readonly message: ChatMessage;
  text: string;
}

function deltaOf({ delta, message }: Entry): ChatMessage {
  return delta ?? message ?? {};
}

function pieceOf(chunk: Json, entry: Entry): Piece {
  const delta = deltaOf(entry);
  const text = textOf(delta);
  const native = { ...chunk, choices: [entry] };
  // Like tool calls, sound and a refusal cannot be continued by another candidate, so they wait for the end.
  if (!isBlank([delta.tool_calls, delta.function_call, delta.audio, delta.refusal]))
    return { channel: 'tool', text, native };
  if (text === '') return { channel: 'side', text, native };

  const isTextAlone = isBlank([omit(entry, ['index', 'delta']), omit(delta, ['role', 'content'])]);
  if (!isTextAlone || text !== delta.content) return { channel: 'text', text, native };
  const split = (at: number): [Piece, Piece] => [
    pieceOf(chunk, { ...entry, delta: { ...delta, content: text.slice(0, at) } }),
    pieceOf(chunk, { ...entry, delta: { content: text.slice(at) } }),
  ];
  return { channel: 'text', text, native, split };
}

/** Turns chunks into pieces, one choice each, and gathers the completion that they make. */
export class ChunkReader implements StreamReader<Completion> {
  readonly #emit: Emit;
  readonly #envelope: Json = {};
  readonly #choices = new Map<unknown, Growing>();
  readonly #closing: Json[] = [];

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  read(chunk: Json): void {
    if (!fits(chunkSchema, chunk)) throw new BrokenReply('has a chunk that could not be read');
    for (const [key, value] of Object.entries(chunk))
      this.#envelope[key] = value || (this.#envelope[key] ?? value);
    if (chunk.choices?.length) for (const entry of chunk.choices) this.#readEntry(chunk, entry);
    else if (chunk.usage || this.#closing.length > 0) this.#closing.push(chunk);
    else this.#emit(0, { channel: 'side', text: '', native: chunk });
  }

  end(): Reading<Completion> {
    const growing = [...this.#choices.values()];
    // A reply in sound may end with its expiry alone.
    const isWhole = ({ fields, message }: Growing): unknown =>
      fields.finish_reason || message.audio?.expires_at;
    if (growing.length === 0 || !growing.every(isWhole))
      throw new BrokenReply('ended before it was finished');
    const choices = growing.map(({ fields, message }) => ({ ...fields, message }));
    const body = { ...this.#envelope, object: 'chat.completion', choices };
    const replies = repliesOf(body).map((reply, index) => ({ ...reply, text: growing[index]?.text ?? '' }));
    return { body, replies, closing: this.#closing };
  }

  #readEntry(chunk: Json, entry: Entry): void {
    const { index = 0, logprobs, finish_reason } = entry;
    const choice = this.#choices.get(index) ?? {
      position: this.#choices.size,
      fields: { index, finish_reason: null },
      message: { role: 'assistant', content: null },
      text: '',
    };
    this.#choices.set(index, choice);
    const delta = deltaOf(entry);
    mergeDelta(choice.message, delta);
    mergeDelta(choice.fields, { logprobs: logprobs ?? null });
    Object.assign(choice.fields, omit(entry, ['delta', 'message', 'logprobs', 'finish_reason']));
    choice.fields.finish_reason ||= finish_reason || null;
    choice.text += textOf(delta);

    const isAfterFinish = choice.fields.finish_reason && isBlank(omit(delta, ['role']));
    if (isAfterFinish || (delta.audio?.expires_at && textOf(delta) === ''))
      this.#closing.push({ ...chunk, choices: [entry] });
    else if (!finish_reason) this.#emit(choice.position, pieceOf(chunk, entry));
    else {
      // The last words come with the finish, which must wait for the verdict.
      this.#emit(choice.position, pieceOf(omit(chunk, ['usage']), { ...entry, finish_reason: null }));
      this.#closing.push({ ...chunk, choices: [{ index, delta: {}, finish_reason }] });
    }
  }
}
