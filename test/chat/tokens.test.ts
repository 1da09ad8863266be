import { get_encoding } from 'tiktoken';
import { describe, expect, it } from 'vitest';
import { countTokens, tokenize } from '../../src/chat/tokens.ts';

const reference = get_encoding('o200k_base');
const decode = (tokens: number[]) => new TextDecoder().decode(reference.decode(Uint32Array.from(tokens)));

describe('tokenize', () => {
  it('gives long prose the tokens that it has when encoded whole', () => {
    const prose = "Refunds take 3–5 days,  don't they?\n\n  - Yes: £12.50 (café) 🙂 \n".repeat(200);
    expect(tokenize(prose)).toEqual([...reference.encode_ordinary(prose)]);
  });

  it('reads a special token as text', () => {
    const tokens = tokenize('<|endoftext|>');
    expect(tokens.length).toBeGreaterThan(1);
    expect(decode(tokens)).toBe('<|endoftext|>');
  });

  it.each([
    ['one letter', 'a'.repeat(100_000)],
    ['spaces', ' '.repeat(100_000)],
    ['unpunctuated Chinese', '退款需要三天'.repeat(5000)],
    ['surrogate pairs at odd offsets', `a${'🙂'.repeat(2000)}`],
  ])('loses nothing of an unbroken run of %s', (_, text) => {
    expect(decode(tokenize(text))).toBe(text);
  });

  it('takes a lone surrogate as the replacement character', () => {
    expect(decode(tokenize('a\ud83d'))).toBe('a\ufffd');
  });
});

it('counts tokens', () => {
  expect(['', 'hello world'].map(countTokens)).toEqual([0, 2]);
});
