import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evidenceOf } from '../../src/chat/evidence.ts';
import type { Verdict } from '../../src/checks/result.ts';
import { localEncoder } from '../../src/experience/encoders/local.ts';
import { digresses } from '../../src/guard/digression.ts';
import { rankScored, type Scored } from '../../src/guard/standing.ts';
import { substanceOf } from '../../src/guard/substance.ts';
import { rerankOptionsSchema } from '../../src/rgaa/rerank.ts';
import { anyCriteria, SEEDED } from '../rgaa/criteria.ts';

const anyCandidate = fc.record({
  verdict: fc.constantFrom<Verdict>('pass', 'unchecked', 'doubt', 'flag'),
  criteria: anyCriteria,
  isDodge: fc.boolean(),
  logOdds: fc.integer({ min: -9, max: 9 }),
});

it('lets neither voice nor scores lift a flagged reply, or a doubt over an answer that passes', () => {
  fc.assert(
    fc.property(fc.array(anyCandidate, { minLength: 1, maxLength: 6 }), (pool) => {
      const scored = pool.map(
        ({ verdict, criteria, isDodge, logOdds }, index): Scored => ({
          purpose: index === 0 ? 'draft' : 'resample',
          result: { verdict, risk: 0, findings: [], grounded: false, assessments: [] },
          scores: {
            ...criteria,
            ...(isDodge && { dodges: true }),
            voice: { logOdds, score: 0, offVoice: logOdds < 0, advice: [] },
          },
        }),
      );
      const letters = rankScored(scored, rerankOptionsSchema.parse({})).order.map((index) => {
        const { verdict, isDodge } = pool[index] ?? {};
        return isDodge && verdict !== 'flag' ? '-' : verdict?.[0];
      });
      expect(letters.join('')).toMatch(/^p*[u-]*[d-]*f*$/);
    }),
    SEEDED,
  );
});

describe('with a voice', () => {
  const sounding = (logOdds: number, relevance: number, index: number): Scored => ({
    purpose: index === 0 ? 'draft' : 'resample',
    result: { verdict: 'pass', findings: [] },
    scores: {
      consistency: 0.8,
      relevance,
      rules: 1,
      experience: 0.7,
      phase: logOdds / (4 + Math.abs(logOdds)),
      voice: { logOdds, score: 0, offVoice: true, advice: [] },
    },
  });
  const firstOf = (...pool: [logOdds: number, relevance: number][]) =>
    rankScored(
      pool.map(([logOdds, relevance], index) => sounding(logOdds, relevance, index)),
      rerankOptionsSchema.parse({}),
    ).order[0];

  it('picks the nearest answer, even far from the voice', () => {
    expect(firstOf([-16, 1], [-14, 1], [-10, 0.7])).toBe(2);
  });

  it('picks no aside for its sound, nor lets one outshine the nearest answer', () => {
    expect(firstOf([-16, 1], [-14, 0.9], [-2, 0.3])).toBe(1);
  });
});

it('never finds more substance in a text said twice', () => {
  fc.assert(
    fc.property(fc.lorem({ maxCount: 80 }), (text) => {
      expect(substanceOf(`${text} ${text}`)).toBeLessThan(substanceOf(text));
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

describe('a true aside', () => {
  const passing = (purpose: Scored['purpose'], consistency: number, relevance: number): Scored => ({
    purpose,
    result: { verdict: 'pass', findings: [] },
    scores: { consistency, relevance, rules: 1, experience: 0.7, phase: null },
  });
  const orderOf = (...pool: Scored[]) => rankScored(pool, rerankOptionsSchema.parse({})).order;

  it('loses to an answer that the checker is less sure of, whichever is the draft', () => {
    expect(orderOf(passing('draft', 1, 0.5), passing('resample', 0.5, 0.9))).toEqual([1, 0]);
    expect(orderOf(passing('draft', 0.5, 0.9), passing('resample', 1, 0.5))).toEqual([0, 1]);
  });

  it('is never a repair, however terse', () => {
    expect(
      orderOf(passing('resample', 0.5, 0.6), passing('resample', 0.5, 0.9), passing('repair', 1, 0.5))[0],
    ).toBe(2);
  });

  it.each([
    ['Gift wrapping costs £3 an item.', true],
    ['Returns are accepted within 30 days.', false],
    ['You have a month.', false],
  ])('is %j: %s', async (reply, expected) => {
    const encoder = localEncoder();
    const text = 'Returns are accepted within 30 days. Gift wrapping costs £3 an item.';
    const [own = [], request = []] = await encoder.embed([reply, 'How many days do I have to return it?']);
    expect(
      await digresses(
        { text: reply, meaning: own },
        request,
        evidenceOf([{ role: 'system', text }]),
        encoder,
      ),
    ).toBe(expected);
  });
});
