import type { Model, ModelRequest } from '../../chat/model.ts';
import type { Guard } from '../../guard/guard.ts';
import type { GuardReply } from '../../guard/turn.ts';
import { isJson, type Json } from './fields.ts';

// Frameworks repeat a reply's reasoning in raw bodies and metadata, so it is found by its shape, at any depth.

const BLOCK_TYPES = /^(?:reasoning(?:_content|\.text|\.summary)?|thinking)$/;
/** Fields whose text is reasoning wherever they stand, and those whose text is so inside a block. */
const FIELDS = ['reasoning', 'reasoning_content', 'reasoning_text', 'thinking'];
const BLOCK_FIELDS = [...FIELDS, 'text', 'summary'];
/** The caller's own data, where a field may well be named `reasoning`. */
const CALLERS = ['request', 'input', 'args', 'parsed', 'parsed_arguments', 'metadata', 'tools', 'text'];
/** What lets a provider take a block back without its text. */
const LINKS = ['id', 'itemId', 'encrypted_content', 'reasoningEncryptedContent', 'redactedData'];

export function isReasoning(block: unknown): block is Json {
  return isJson(block) && typeof block.type === 'string' && BLOCK_TYPES.test(block.type);
}

type Field = readonly [owner: Json, key: string, isInBlock: boolean];

function* fieldsOf(value: unknown, isInBlock = false, seen = new Set<unknown>()): Iterable<Field> {
  if (seen.has(value) || ArrayBuffer.isView(value)) return;
  if (Array.isArray(value)) for (const each of value) yield* fieldsOf(each, isInBlock, seen);
  if (!isJson(value)) return;
  seen.add(value);
  const isInside = isInBlock || isReasoning(value);
  for (const [key, inner] of Object.entries(value)) {
    if (!CALLERS.includes(key)) yield* fieldsOf(inner, isInside, seen);
    yield [value, key, isInside];
  }
}

function isReadable([owner, key, isInBlock]: Field): boolean {
  return typeof owner[key] === 'string' && (isInBlock ? BLOCK_FIELDS : FIELDS).includes(key);
}

function reasoningIn(native: unknown): string {
  const texts = [...fieldsOf(native)].filter(isReadable).map(([owner, key]) => owner[key]);
  return [...new Set(texts)].join('\n');
}

/** Other blocks go whole: a signature fits only the text that was signed. */
function outlivesItsText(block: Json): boolean {
  const holders = [block, ...Object.values(Object(block.providerMetadata))].filter(isJson);
  return block.type === 'reasoning' && holders.some((holder) => LINKS.some((key) => holder[key]));
}

/** Takes out all reasoning that can be read, and leaves ids and encrypted content. In place, so classes are kept. */
export function eraseReasoning(native: unknown): void {
  for (const field of [...fieldsOf(native)]) {
    const [owner, key, isInBlock] = field;
    const value = owner[key];
    if (isReadable(field)) owner[key] = '';
    // Some servers give the tokens of the reasoning too.
    else if (key === 'logprobs' && value) owner[key] = Array.isArray(value) ? [] : null;
    else if (Array.isArray(value) && !CALLERS.includes(key)) {
      // llama-server refuses an item that has lost its `reasoning_text` part, so that stays, empty.
      const stays = (each: unknown): boolean =>
        isInBlock
          ? isJson(each) && each.type === 'reasoning_text'
          : !isReasoning(each) || outlivesItsText(each);
      if (!value.every(stays)) owner[key] = value.filter(stays);
    }
  }
}

/** Runs a turn in which the guard sees a repair's reasoning, and erases that from `native` if it may not be shown. */
export async function guardedReply(guard: Guard, model: Model, request: ModelRequest): Promise<GuardReply> {
  const reply = await guard(async (call) => {
    const made = await model(call);
    return call.purpose === 'repair' ? { ...made, reasoning: reasoningIn(made.native) } : made;
  })(request);
  if (reply.hidesReasoning) eraseReasoning(reply.native);
  return reply;
}
