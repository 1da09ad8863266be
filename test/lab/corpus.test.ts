import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { THRESHOLDS, verdictOn } from '../../src/lab/corpus/group-tests.ts';
import { correlationOf, judgeH2 } from '../../src/lab/corpus/h2.ts';
import { type CorpusText, corpusReport, readCorpus, studyCorpus } from '../../src/lab/corpus/index.ts';
import { openingOf } from '../../src/lab/corpus/match-length.ts';
import { planOf } from '../../src/lab/corpus/plan.ts';
import { phaseAlignment, phaseVector, signature } from '../../src/phase/alignment.ts';
import { normalise } from '../../src/phase/normalise.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { jsonLines, scratch } from '../cli/run.ts';

const CHANT = 'and the lord said unto them that the day is near'.split(' ');
const JARGON = 'Configure 42 proxy-keys; verify (quickly) JSON, subject to §7: export $PATH'.split(' ');
const GREEK = 'καὶ εἶπεν ὁ κύριος αὐτοῖς ἡ ἡμέρα ἐγγύς'.split(' ');
const { folder, write } = scratch();

function textsOf(domain: string, words: readonly string[], count: number, length = 80): CorpusText[] {
  const random = seededRandom(length + domain.length);
  const drawn = () => Array.from({ length }, () => random.pick(words)).join(' ');
  return Array.from({ length: count }, () => ({ domain, text: drawn() }));
}

describe('H1', () => {
  const texts = [...textsOf('Sacred', CHANT, 12), ...textsOf('manual', JARGON, 12)];

  it('finds a planted difference, whatever the order of the rows', async () => {
    const study = await studyCorpus(texts);
    expect(study.h1).toMatchObject({ verdict: 'supported', belowRandom: 'supported' });
    expect(study.h1.tests[1]).toMatchObject({
      against: 'manual',
      metric: 'entropy',
      u: 0,
      delta: { value: -1 },
    });
    const reversed = await studyCorpus(texts.toReversed());
    expect([reversed.h1, reversed.manifest.sha256]).toEqual([study.h1, study.manifest.sha256]);
  });

  it('gives the spread of each corpus beside its median', async () => {
    const { corpora, measures } = await studyCorpus(texts.slice(0, 5));
    const sorted = measures
      .flatMap(({ domain, entropy }) => (domain === 'sacred' ? (entropy ?? []) : []))
      .sort();
    const [, low = 0, median, high = 0] = sorted;
    expect(corpora[0]?.entropy).toMatchObject({ median, iqr: high - low });
  });

  it('finds none between corpora that differ only in length', async () => {
    const { h1 } = await studyCorpus([
      ...textsOf('sacred', CHANT, 100, 400),
      ...textsOf('other', CHANT, 100, 50),
    ]);
    expect(h1.distinctFromControls).toBe('not supported');
  });

  it('never compares scripts, even with no language given', async () => {
    const study = await studyCorpus([...textsOf('sacred', GREEK, 8), ...textsOf('manual', JARGON, 8)]);
    expect(study.h1.tests.map(({ role, language }) => [role, language])).toEqual([
      ['random', 'Greek script'],
    ]);
    expect(study.h1.distinctFromControls).toBe('cannot tell');
  });

  it('counts copies once, and leaves out a stub without cutting the rest down', async () => {
    const [first] = texts as [CorpusText];
    const study = await studyCorpus([...texts, first, first, { domain: 'manual', text: 'Stub.' }]);
    expect(study.corpora.map((corpus) => corpus.texts)).toEqual([12, 12, 12]);
    expect(corpusReport(study).conclusions.at(-1)).toMatch(
      /first 3\d\d bytes, leaving out 1 as too short and 2 as duplicate/,
    );
  });

  it('gives no verdict on a handful', async () => {
    const { h1 } = await studyCorpus([...textsOf('sacred', CHANT, 3), ...textsOf('manual', JARGON, 3)]);
    expect(h1.verdict).toBe('cannot tell');
  });

  it.each([
    [{ value: -0.6, low: -0.8, high: -0.4 }, 0.01, 'supported'],
    [{ value: -0.6, low: -0.9, high: 0.1 }, 0.2, 'cannot tell'],
    [{ value: -0.1, low: -0.15, high: -0.05 }, 0.001, 'not supported'],
    [{ value: 0.6, low: 0.4, high: 0.8 }, 0.001, 'not supported'],
  ])('judges "lower" at δ %j and q %d as %s', (delta, q, verdict) => {
    expect(verdictOn('lower', { delta, q }, THRESHOLDS)).toBe(verdict);
  });

  it('cuts any text to within a character of the length, and never inside one', () => {
    const unit = fc.constantFrom('a', 'É', ' ', '\n', '語', '😀', 'ﬁ');
    fc.assert(
      fc.property(
        fc.string({ unit, maxLength: 200, size: 'max' }),
        fc.integer({ min: 1, max: 150 }),
        (text, bytes) => {
          const opening = openingOf(text, bytes);
          const [kept, whole] = [opening, text].map((each) => Buffer.byteLength(normalise(each))) as [
            number,
            number,
          ];
          expect(Buffer.from(opening).toString()).toBe(opening);
          expect(kept).toBeLessThanOrEqual(bytes);
          expect(kept).toBeGreaterThanOrEqual(Math.min(whole, bytes - 4));
        },
      ),
      { seed: 1 },
    );
  });
});

describe('H2', () => {
  const plan = planOf({});
  const random = seededRandom(1);
  const judged = (phaseOf: (rating: number, bytes: number) => number) => {
    const texts = Array.from({ length: 80 }, (_, index) => {
      const bytes = random.fraction();
      const rating = bytes + random.fraction();
      return { id: `${index}`, group: `${index >> 1}`, rating, bytes, phase: phaseOf(rating, bytes) };
    });
    const correlation = correlationOf(texts, plan);
    return judgeH2(correlation, correlation.p, plan);
  };

  it('is supported by a planted correlation, and not by noise', () => {
    expect(judged((rating) => rating + random.fraction())).toMatchObject({
      verdict: 'supported',
      groups: 40,
    });
    expect(judged(() => random.fraction()).verdict).toBe('not supported');
  });

  it('shows when length explains the correlation', () => {
    const { rho, partialRho } = judged((_, bytes) => bytes + 0.3 * random.fraction());
    expect(rho.low).toBeGreaterThan(0.4);
    expect(partialRho.low * partialRho.high).toBeLessThan(0);
  });

  it("leaves a text's own work out of its signature", async () => {
    // One sentence needs no embedding.
    const inference = { embed: () => Promise.reject(new Error('not needed')) };
    const texts = [...textsOf('a', CHANT, 2), ...textsOf('a', JARGON, 2)].map((text, index) => ({
      ...text,
      work: `${index >> 1}`,
      rating: index,
    }));
    const vectors = await Promise.all(texts.map(({ text }) => phaseVector(text, inference)));
    const { h2 } = await studyCorpus(texts, {}, { inference });
    const expected = phaseAlignment(vectors[0] ?? null, signature(vectors.slice(2)));
    expect(h2?.texts.find(({ id }) => id === '1')?.phase).toBeCloseTo(expected ?? Number.NaN, 10);
    expect(h2?.verdict).toBe('cannot tell');
  });
});

describe('a corpus', () => {
  it('is the same as a folder, as CSV and as JSON Lines', async () => {
    write('folder/sacred/1.txt', 'In the beginning\r\n');
    write('folder/legal/1.txt', 'Whereas, the parties');
    const rows = [
      { domain: 'sacred', text: 'In the beginning' },
      { domain: 'legal', text: 'Whereas, the parties' },
    ];
    const csv = 'My texts\n\nCorpus;Text\nSacred.;In the beginning\nLegal;Whereas, the parties\n';
    const digest = (text: string) => createHash('sha256').update(text).digest('hex');
    for (const path of [`${folder}/folder`, write('a.csv', csv), write('a.jsonl', jsonLines(...rows))]) {
      const { manifest, card } = await studyCorpus(await readCorpus(path), {
        card: { Legal: { licence: 'CC0' } },
      });
      expect(manifest.sha256).toBe(
        digest(
          rows
            .map(({ text }) => digest(text))
            .sort()
            .join('\n'),
        ),
      );
      expect(card.map(({ domain, licence }) => [domain, licence])).toEqual([
        ['legal', 'CC0'],
        ['sacred', undefined],
      ]);
    }
  });

  it('takes pools of candidates, and the rating that the plan names', async () => {
    const path = write(
      'pools.jsonl',
      jsonLines({ id: 'p', candidates: [{ text: 'Yes', rating: 5, coherence: 2 }] }),
    );
    expect(await readCorpus(path)).toEqual([{ id: 'p/1', work: 'p', text: 'Yes', rating: 2 }]);
    expect(await readCorpus(path, { ratingColumn: 'rating' })).toMatchObject([{ rating: 5 }]);
  });

  it('is refused with the reason', async () => {
    const texts = textsOf('a', CHANT, 2);
    await expect(readCorpus(write('b.jsonl', jsonLines({ domain: 'a' })))).rejects.toThrow(
      /line 1: has no text/,
    );
    await expect(
      readCorpus(write('c.jsonl', jsonLines(...texts)), { ratingColumn: 'stars' }),
    ).rejects.toThrow(/stars/);
    await expect(studyCorpus(texts, { focus: 'b' })).rejects.toThrow(/set the focus to one of a/);
    await expect(studyCorpus(texts, { bytes: 9000 })).rejects.toThrow(/lower bytes/);
    await expect(studyCorpus(Array(20_001).fill(texts[0]))).rejects.toThrow(/limit of 20,000/);
    await expect(studyCorpus(texts, { version: 2 as 1 })).rejects.toThrow(/upgrade phaselock/);
  });
});
