import { expect, it } from 'vitest';
import { CHECKER, ENCODER } from '../../src/models/catalogue.ts';
import { modelSource } from '../../src/models/store.ts';
import { loadTokenizer } from '../../src/models/tokenizer.ts';

const checker = await loadTokenizer(await (await modelSource(CHECKER, undefined, {})).file('tokenizer.json'));
const encoder = await loadTokenizer(await (await modelSource(ENCODER, undefined, {})).file('tokenizer.json'));

it.each([
  [
    'Refunds take 3–5 days… £1,000.00\n\tﬁne ½ 😀',
    [1, 59723, 413, 404, 958, 524, 538, 260, 260, 260, 9570, 261, 528, 260, 962, 1399, 14624, 54783, 2],
  ],
  ['cafe\u0301 \u0645\u0651\u064e\u0646 \u2081\u035a', [1, 15924, 27504, 89623, 21134, 376, 2]],
  ['', [1, 2]],
])("gives the ids that Python's tokenizers gives for %j", (text, ids) => {
  expect(checker.single(text, 512)).toEqual(ids);
});

it('reads the spelling of a special token as text', () => {
  const inner = (ids: number[]) => ids.slice(1, -1);
  const text = '[SEP] a[CLS]b [PAD] [MASK] ［SEP］';
  expect(inner(checker.single(text, 512)).filter((id) => id <= 3 || id === 128000)).toEqual([]);
  expect(inner(encoder.single(text, 512)).filter((id) => [0, 101, 102, 103].includes(id))).toEqual([]);
});

it('cuts the premise first, but never to nothing', () => {
  const premiseLength = (premise: number, hypothesis: number) => {
    const ids = checker.pair('one '.repeat(premise), 'two '.repeat(hypothesis), 512);
    expect(ids).toHaveLength(512);
    return ids.indexOf(2) - 1;
  };
  expect([premiseLength(900, 300), premiseLength(900, 900), premiseLength(10, 900)]).toEqual([209, 127, 10]);
});

it.each(['a', '漢', '\ufdfa', '\u0301'])('copes with a million of %j', (character) => {
  expect(checker.single(character.repeat(1e6), 512)).toHaveLength(512);
});
