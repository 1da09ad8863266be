import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { biasGap, exceeds, type Measured } from '../../src/review/governance/bias-gap.ts';
import { reweight } from '../../src/review/governance/reweight.ts';
import { TERMS, type Vote, voteOf } from '../../src/review/governance/votes.ts';
import { potential } from '../../src/rgaa/potential.ts';
import { weightsSchema } from '../../src/rgaa/weights.ts';
import { type Random, seededRandom } from '../../src/stats/random.ts';
import { mean, sum } from '../../src/stats/vector.ts';
import { label, times } from './labelling.ts';
import { candidate, finding, turn } from './turns.ts';

const usual = weightsSchema.parse({});
const options = { rate: 0.2, holdPhase: false };
const vote = (leads: Vote['leads'], reviewer = 'first'): Vote => ({
  cast: { turn: 'a', reviewer, candidate: 1 },
  leads,
});

describe('reweighting', () => {
  it('keeps the sum, the floor and the fairness constraint', () => {
    const weight = fc.integer({ min: 1, max: 300 }).map((hundredths) => hundredths / 100);
    const leads = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 4, maxLength: 4 });
    const holds = fc.property(
      fc.record({ justice: weight, cooperation: weight, balance: weight, phase: weight }),
      fc.array(fc.option(leads.filter((some) => Math.max(...some) > 0)), { minLength: 1 }),
      fc.record({ rate: fc.constantFrom(0.1, 0.5, 0.99), holdPhase: fc.boolean() }),
      (before, ballots, how) => {
        const after = reweight(
          { ...usual, ...before },
          ballots.map((ballot) => vote(ballot)),
          how,
        );
        const total = sum(Object.values(before));
        expect(sum(TERMS.map((term) => after[term]))).toBeCloseTo(total, 3);
        for (const term of TERMS)
          expect(after[term]).toBeGreaterThan(Math.min(before[term], 0.05 * total) - 1e-3);
        if (how.holdPhase) expect(after.phase).toBeLessThanOrEqual(before.phase);
      },
    );
    fc.assert(holds, { seed: 1 });
  });

  it('follows the rule, and stays put for votes that agree with the winner', () => {
    expect(reweight(usual, [vote([0, 0.3, -1, 0])], options)).toMatchObject({
      justice: 0.8,
      cooperation: 1.5,
      phase: 0.4,
    });
    expect(reweight(usual, [vote(null)], options)).toEqual(usual);
  });

  it('gives each reviewer one say', () => {
    const votes = [...times(50, () => vote([1, 0, 0, 0], 'keen')), vote([0, 0, 1, 0], 'busy')];
    expect(reweight(usual, votes, options)).toMatchObject({ justice: 1.15, balance: 1.15 });
  });

  it('lets the chosen candidate win next time, and leaves out a vote that no weights could honour', () => {
    const even = { consistency: 0.9, relevance: 0.9, rules: 1, experience: 0.9, phase: 0.2 };
    const inVoice = { ...even, relevance: 0.5, phase: 0.9 };
    const logged = turn('a', [
      candidate('Even.', [], { scores: even }),
      candidate('In voice.', [], { scores: inVoice }),
      candidate('Flagged.', [finding()], { scores: inVoice }),
      candidate('Worse in every way.', [], { scores: { ...even, relevance: 0.1 } }),
    ]);
    const [cast, ...others] = [1, 2, 3].map((index) =>
      voteOf(label(logged, { about: 'winner', says: 'vote', candidate: index }), 'quadratic'),
    );
    const lead = (weights: typeof usual) =>
      potential(even, weights).total - potential(inVoice, weights).total;
    expect(lead(usual)).toBeLessThan(0);
    expect(lead(reweight(usual, cast ? [cast] : [], options))).toBeGreaterThan(0);
    expect(others).toEqual([undefined, undefined]);
  });
});

describe('BiasGap', () => {
  /** The turns of a chat share most of their value. */
  const chatsOf = (group: string, centre: number, random: Random): Measured[] =>
    times(10, (chat) => {
      const own = centre + random.fraction();
      return times(4, () => ({ group, chat: String(chat), value: own + random.fraction() / 10 }));
    }).flat();

  it.each([0, 0.5])('has an interval that holds a true gap of %d', (truth) => {
    const random = seededRandom(1);
    const gaps = times(60, () =>
      biasGap(
        [0, 0, truth].flatMap((centre, group) => chatsOf(String(group), centre, random)),
        'mean',
      ),
    );
    expect(mean(gaps.map(({ gap }) => Number(gap && gap.low <= truth && truth <= gap.high)))).toBeGreaterThan(
      0.9,
    );
    expect(mean(gaps.map((gap) => Number(exceeds(gap, 0.1))))).toBeCloseTo(truth && 1, 0.4);
  });

  it('does not take no flags for certainty, nor one chat for a group', () => {
    const never = (group: string, chats: number) =>
      times(10, (index) => ({ group, chat: String(index % chats), value: 0 }));
    const { groups, gap } = biasGap([...never('a', 10), ...never('b', 10), ...never('c', 1)], 'share');
    expect(groups.map(({ group }) => group)).toEqual(['a', 'b']);
    expect(gap).toEqual({ value: 0, low: 0, high: expect.closeTo(0.28, 2) });
  });
});
