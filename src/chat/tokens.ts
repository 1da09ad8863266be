import { get_encoding, type Tiktoken } from 'tiktoken';

// Byte-pair merging is quadratic in an unbroken run, so text is encoded in slices. A slice ends before
// a space where it can: no token spans that point, so prose gets the same tokens as it would whole.
const SLICE = /.{1,500}(?:$|(?<=\S)(?= ))|.{1,500}/gsu;

let encoder: Tiktoken | undefined;

/** The o200k_base token ids of any text. Special tokens such as `<|endoftext|>` are plain text. */
export function tokenize(text: string): number[] {
  const tokens: number[] = [];
  for (const [slice] of text.matchAll(SLICE)) {
    encoder ??= get_encoding('o200k_base');
    tokens.push(...encoder.encode_ordinary(slice));
  }
  return tokens;
}

export function countTokens(text: string): number {
  return tokenize(text).length;
}
