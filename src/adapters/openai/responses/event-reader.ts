import type { Piece } from '../../../chat/model.ts';
import { contentText } from '../../../chat/openai-messages.ts';
import { isJson, type Json, pick } from '../../shared/fields.ts';
import type { Emit, Reading, StreamReader } from '../api.ts';
import { BrokenReply } from '../failures.ts';
import { isBlank } from '../json.ts';
import { isCall, listOf, partText, textOf } from './items.ts';
import { type ModelResponse, replyOf } from './response.ts';

function textPiece(event: Json): Piece {
  const text = contentText(event.delta);
  const piece: Piece = { channel: 'text', text, native: event };
  if (!isBlank(event.logprobs)) return piece;
  const part = (delta: string): Piece => textPiece({ ...event, delta });
  return { ...piece, split: (at) => [part(text.slice(0, at)), part(text.slice(at))] };
}

/** The text of the reply that an event gives whole, and not as a delta. */
function restatedBy(event: Json): string {
  const { type, item, part } = event;
  if (isJson(item)) return textOf([item]);
  if (isJson(part) && String(type).startsWith('response.content_part')) return partText(part);
  return type === 'response.output_text.done' || type === 'response.refusal.done' ? partText(event) : '';
}

/** Both texts, without saying twice what one has of the other. */
function union(known: string, other: string): string {
  if (known.includes(other)) return known;
  return other.startsWith(known) ? other : `${known}\n${other}`;
}

/** Turns a response's events into pieces, and keeps the one that ends it. */
export class EventReader implements StreamReader<ModelResponse> {
  readonly #emit: Emit;
  readonly #finished: Json[] = [];
  /** Text that came in no delta. */
  readonly #unannounced: string[] = [];
  #text = '';
  #terminal: Json | undefined;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  read(event: Json): void {
    const { type, item, response } = event;
    if (this.#terminal) return;
    if (type === 'error')
      throw new BrokenReply('ended in an error', pick(event, ['code', 'message', 'param']));
    // This event may hold unchecked text, and clients take it for a clean finish.
    if (type === 'response.failed') throw new BrokenReply('failed', isJson(response) && response.error);
    if (type === 'response.completed' || type === 'response.incomplete') {
      this.#terminal = event;
      return;
    }
    if (type === 'response.output_item.done' && isJson(item)) this.#finished.push(item);
    const piece = this.#pieceOf(event);
    this.#text += piece.text;
    this.#emit(0, piece);
  }

  end(): Reading<ModelResponse> {
    const terminal = this.#terminal;
    if (!isJson(terminal?.response)) throw new BrokenReply('ended before it was finished');
    // Some servers do not repeat the items at the end.
    const output = listOf(terminal.response.output);
    const body = { ...terminal.response, output: output.length > 0 ? output : this.#finished };
    const reply = replyOf(body);
    // Clients differ in which events they believe, so the text of every kind is checked.
    const text = [reply.text, ...this.#unannounced].reduce(union, this.#text);
    return { body, replies: [{ ...reply, text }], closing: [terminal] };
  }

  #pieceOf(native: Json): Piece {
    const { type, item, delta } = native;
    if (type === 'response.output_text.delta') return textPiece(native);
    // Like tool calls, sound and a refusal cannot be continued by another candidate, so they wait for the end.
    if (type === 'response.refusal.delta' || type === 'response.audio.transcript.delta')
      return { channel: 'tool', text: contentText(delta), native };
    const restated = restatedBy(native);
    const isNew = !this.#text.includes(restated);
    if (isNew) this.#unannounced.push(restated);
    const waits = isNew || type === 'response.audio.delta' || (isJson(item) && isCall(item));
    return { channel: waits ? 'tool' : 'side', text: '', native };
  }
}
