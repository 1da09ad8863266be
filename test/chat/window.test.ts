import { describe, expect, it } from 'vitest';
import { claimsOf } from '../../src/chat/claims.ts';
import { evidenceOf } from '../../src/chat/evidence.ts';
import { rankSources } from '../../src/chat/ranking.ts';
import { entriesFor } from '../../src/chat/window.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { sum } from '../../src/stats/vector.ts';

const [claim] = claimsOf('That is fine.');
const asGiven = { hidden: [], output: [1] };

/** A prompt of one rule for each score, ranked by those log-odds. */
function windowFor(scores: number[]) {
  const rules = scores.map((_, at) => `Room ${at} is cleaned every morning and has its own key.`);
  const evidence = evidenceOf([{ role: 'system', text: rules.join('\n\n') }]);
  const rows = scores.map((score) => [score]);
  const ranked = rankSources(evidence.sources, rows, asGiven);
  const entries = claim ? entriesFor(claim, ranked, evidence, () => 1) : [];
  return { ranked, shown: entries.map(({ source }) => source.order) };
}

describe('a window', () => {
  it('holds one passage when the ranking is sure, and all that are in the running when it is not', () => {
    expect(windowFor([0, 9, 0, 0]).shown).toEqual([1]);
    expect(windowFor([3, 4, -6, 2]).shown).toEqual([1, 0, 3]);
  });

  it('holds only the likeliest passage for a claim that none is likely to settle', () => {
    expect(windowFor([-8, -7, -8, -8]).shown).toEqual([1]);
  });

  it('does not shrink as a chat of like passages grows', () => {
    const lengths = [20, 2000].map((count) => windowFor(Array(count).fill(1)).shown.length);
    expect(lengths).toEqual([10, 10]);
  });

  it('starts with the likeliest passage, whatever the scores', () => {
    const random = seededRandom(1);
    for (let trial = 0; trial < 50; trial += 1) {
      const scores = Array.from({ length: random.integer(1, 40) }, () => 60 * random.fraction() - 30);
      const { ranked, shown } = windowFor(scores);
      expect(shown[0]).toBe(scores.indexOf(Math.max(...scores)));
      expect(sum(ranked.map(({ chance }) => chance))).toBeLessThanOrEqual(1 + 1e-9);
    }
  });
});
