import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Verdict } from '../../src/checks/result.ts';
import { localEncoder } from '../../src/experience/encoders/local.ts';
import { dodges } from '../../src/guard/dodging.ts';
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

it('never finds more substance in a text said twice', () => {
  fc.assert(
    fc.property(fc.lorem({ maxCount: 80 }), (text) => {
      expect(substanceOf(`${text} ${text}`)).toBeLessThan(substanceOf(text));
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

it.each([
  ["I can't say how long you have to return a jacket.", true],
  ["I'm sorry, but I don't have that information.", true],
  ['Good question! Is there anything else I can help you with?', true],
  ['', true],
  ["I can't say why, but it left the depot on Monday.", false],
  ["I'm not sure. It usually takes a week.", false],
  ['No.', false],
  ["I can't refund that.", false],
  ['👍', false],
])('takes %j for a dodge: %s', async (text, expected) => {
  expect(await dodges(text, null, localEncoder())).toBe(expected);
});
