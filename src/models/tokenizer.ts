import { Tokenizer } from '@huggingface/tokenizers';
import { z } from 'zod';
import { readJson } from './read-json.ts';

/** Text beyond this many characters for each wanted token is never looked at. */
const CHARACTERS_PER_TOKEN = 32;

const fileSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })),
  model: z.looseObject({ type: z.enum(['Unigram', 'WordPiece']), vocab: z.unknown() }),
});

export interface TextTokenizer {
  /** `[CLS] text [SEP]`, cut to `limit` tokens. */
  single(text: string, limit: number): number[];
  /** `[CLS] first [SEP] second [SEP]`, cut to `limit` tokens at the expense of `first`. */
  pair(first: string, second: string, limit: number): number[];
}

export async function loadTokenizer(path: string): Promise<TextTokenizer> {
  const file = await readJson(path, fileSchema, 'a Unigram or WordPiece tokenizer');
  const special = new Map(file.added_tokens.map(({ content, id }) => [content, id]));
  const { vocab } = file.model;
  // A Unigram vocabulary lists the special tokens too, so text could spell them. No word holds a space.
  if (Array.isArray(vocab)) for (const id of special.values()) if (vocab[id]) vocab[id][0] += ' ';
  const tokenizer = new Tokenizer({ ...file, added_tokens: [] }, {});
  const [start, separator] = [special.get('[CLS]') ?? 0, special.get('[SEP]') ?? 0];
  const encode = (text: string, limit: number): number[] =>
    tokenizer
      .encode(text.slice(0, limit * CHARACTERS_PER_TOKEN), { add_special_tokens: false })
      .ids.slice(0, limit);
  return {
    single: (text, limit) => [start, ...encode(text, limit - 2), separator],
    pair(first, second, limit) {
      const room = limit - 3;
      const head = encode(first, room);
      const tail = encode(second, room - Math.min(head.length, Math.floor(room / 4)));
      return [start, ...head.slice(0, room - tail.length), separator, ...tail, separator];
    },
  };
}
