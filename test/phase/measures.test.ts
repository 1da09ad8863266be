import { describe, expect, it } from 'vitest';
import { tokenize } from '../../src/chat/tokens.ts';
import { dispersionMeasures } from '../../src/phase/dispersion.ts';
import { ngramMeasures } from '../../src/phase/ngrams.ts';
import { sentencesByLine } from '../../src/phase/sentences.ts';
import { branchingMeasures, depthMeasures } from '../../src/phase/structure.ts';

it('cuts sentences before lowering their case, and drops list numbers and rules', () => {
  expect(sentencesByLine('It costs £3.50. Shall I book?\n\n---\n1. Pay first')).toEqual([
    ['it costs £3.50.', 'shall i book?'],
    ['pay first'],
  ]);
});

describe('n-grams', () => {
  it('counts tokens, pairs and triples', () => {
    expect(ngramMeasures('the cat the cat the')).toMatchObject({
      logTokens: Math.log(5),
      bytesPerToken: 19 / 5,
      distinctTokens: 2 / 5,
      distinctPairs: 2 / 4,
      distinctTriples: 2 / 3,
      [`#${tokenize(' the')}`]: Math.sqrt(3 / 5),
      [`#${tokenize(' the cat').join(' ')}`]: Math.sqrt(2 / 5),
    });
  });

  it('has no pairs in one token', () => {
    expect(ngramMeasures('yes')).toMatchObject({ distinctTokens: 1, distinctPairs: null });
  });

  it('finds the same variety however long the text', () => {
    const variety = (times: number) =>
      ngramMeasures('one two three four five '.repeat(times).trim()).distinctTokens;
    expect([variety(10), variety(100)]).toEqual([expect.closeTo(0.2, 9), expect.closeTo(0.2, 9)]);
  });
});

describe('structure', () => {
  it('nests brackets and subordinate clauses', () => {
    // The words lie at depths 1 1 1 0 0 1 1 2 2 2 0, and 0 0.
    expect(depthMeasures(['if it rains, we stay (at home, which is dry) today.', '1) fine'])).toEqual({
      meanDepth: Math.sqrt(11 / 13),
      deepestPerSentence: Math.sqrt(2 / 2),
    });
  });

  it('counts branches, but no pause inside a number or a time', () => {
    expect(
      branchingMeasures([['pay 1,200 by 9:30, and go.', 'thanks.'], ['tea, milk or both?']]),
    ).toMatchObject({
      logLines: Math.log(2),
      logSentencesPerLine: Math.log(3 / 2),
      pausesPerSentence: Math.sqrt(2 / 3),
      coordinatorsPerSentence: Math.sqrt(2 / 3),
    });
  });

  it('is missing where there are no sentences', () => {
    const values = Object.values({ ...depthMeasures([]), ...branchingMeasures([]) });
    expect(new Set(values)).toEqual(new Set([null]));
  });
});

describe('dispersion', () => {
  const axes = {
    embed: async (texts: readonly string[]) =>
      texts.map((text) => (text === 'x' ? Float32Array.of(1, 0) : Float32Array.of(0, 1))),
  };

  it('is the mean distance over pairs, and missing below two sentences', async () => {
    expect(await dispersionMeasures(['x', 'x', 'y'], axes)).toEqual({ meanDistance: 2 / 3 });
    expect(await dispersionMeasures(['x'], axes)).toEqual({ meanDistance: null });
  });

  it('takes 32 sentences from all over a long text', async () => {
    const sentences = [...Array(160).fill('x'), ...Array(160).fill('y')];
    expect(await dispersionMeasures(sentences, axes)).toEqual({ meanDistance: (16 * 16) / 496 });
  });
});
