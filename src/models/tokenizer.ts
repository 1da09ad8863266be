import { Tokenizer } from '@huggingface/tokenizers';
import { z } from 'zod';
import { characterMap } from './character-map.ts';
import { readJson } from './read-json.ts';

/** Text beyond this many characters for each wanted token is never looked at. */
const CHARACTERS_PER_TOKEN = 32;
/** The share of an overlong pair that its first text keeps, however long the second is. */
const FIRST_TEXT_SHARE = 0.25;

const normalizerSchema = z.looseObject({ precompiled_charsmap: z.string().optional() });
const fileSchema = z.looseObject({
  added_tokens: z
    .array(z.object({ id: z.int(), content: z.string() }))
    .transform((tokens) => Object.fromEntries(tokens.map(({ content, id }) => [content, id])))
    .pipe(z.object({ '[CLS]': z.int(), '[SEP]': z.int() }).catchall(z.int())),
  normalizer: normalizerSchema.extend({ normalizers: z.array(normalizerSchema).optional() }),
  model: z.discriminatedUnion('type', [
    z.looseObject({ type: z.literal('Unigram'), vocab: z.custom<[string, number][]>(Array.isArray) }),
    z.looseObject({ type: z.literal('WordPiece') }),
  ]),
});

export interface TextTokenizer {
  /** `[CLS] text [SEP]`, cut to `limit` tokens. */
  single(text: string, limit: number): number[];
  /** `[CLS] first [SEP] second [SEP]`, cut to `limit` tokens at the expense of `first`. */
  pair(first: string, second: string, limit: number): number[];
}

export async function loadTokenizer(path: string): Promise<TextTokenizer> {
  const file = await readJson(path, fileSchema, 'a Unigram or WordPiece tokenizer with [CLS] and [SEP]');
  const { '[CLS]': start, '[SEP]': separator } = file.added_tokens;
  const encode = textEncoder(file);
  return {
    single: (text, limit) => [start, ...encode(text, limit - 2), separator],
    pair(first, second, limit) {
      const room = limit - 3;
      const head = encode(first, room);
      const tail = encode(second, room - Math.min(head.length, Math.floor(room * FIRST_TEXT_SHARE)));
      return [start, ...head.slice(0, room - tail.length), separator, ...tail, separator];
    },
  };
}

/** Runs the library's stages by hand, so as to skip its search for special tokens and to stop early. */
function textEncoder(file: z.infer<typeof fileSchema>): (text: string, limit: number) => number[] {
  const isUnigram = file.model.type === 'Unigram';
  if (file.model.type === 'Unigram') {
    // This vocabulary lists the special tokens too, so text could spell them. No word holds a space.
    for (const id of Object.values(file.added_tokens)) {
      const entry = file.model.vocab[id];
      if (entry) entry[0] += ' ';
    }
  }
  const { normalizer, pre_tokenizer: split, model } = new Tokenizer({ ...file, added_tokens: [] }, {});
  const libraryStages: ((text: string) => string)[] = normalizer.normalizers ?? [normalizer];
  const stages = (file.normalizer.normalizers ?? [file.normalizer]).map(
    ({ precompiled_charsmap: map }, at) =>
      map ? characterMap(map) : (libraryStages[at] as (text: string) => string),
  );

  return (text, limit) => {
    const clip = (long: string) => long.slice(0, limit * CHARACTERS_PER_TOKEN);
    const normal = stages.reduce((partial, stage) => clip(stage(partial)), clip(text));
    const pieces: string[] = normal ? split(normal) : [];
    const ids: number[] = [];
    // Python cuts before each word mark, where this library does not.
    for (const word of isUnigram ? pieces.flatMap((piece) => piece.split(/(?=▁)/)) : pieces) {
      if (ids.length >= limit) break;
      for (const token of model([word])) ids.push(model.tokens_to_ids.get(token) ?? model.unk_token_id);
    }
    return ids.slice(0, limit);
  };
}
