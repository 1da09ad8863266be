import { rankScored, type Scored, verdictRank } from '../../guard/standing.ts';
import type { TraceRecord } from '../../guard/trace-log/format.ts';
import { whyAfter } from '../../guard/why-after.ts';
import { rerankOptionsSchema } from '../../rgaa/rerank.ts';

/** Stands in where a candidate was never scored. Only its verdict is then given as a reason. */
const UNSCORED = { consistency: 0, relevance: 0, rules: 0, experience: 0, phase: null };

/** Why each candidate was or was not sent, by ranking the logged scores again under the logged weights. */
export function whyWon({ trace: { candidates, winner, mode }, weights }: TraceRecord): string[] {
  const options = rerankOptionsSchema.parse({ weights });
  const scored = candidates.map(
    ({ purpose, verdict, findings, rejected, scores = UNSCORED }): Scored => ({
      purpose,
      rejected,
      scores,
      result: { verdict, findings },
    }),
  );
  const ranking = rankScored(scored, options);

  const whySent = (sent: number): string => {
    if (mode === 'observe') return 'Sent: observe mode always sends the draft.';
    if (candidates.length === 1) return 'Sent: there was no other candidate.';
    if (ranking.order[0] !== sent) return 'Sent.';
    const isAlone = candidates.every(
      ({ verdict }, index) =>
        index === sent || verdictRank(verdict) > verdictRank(candidates[sent]?.verdict ?? verdict),
    );
    return isAlone ? 'Sent: it has the best verdict.' : 'Sent: it ranks first.';
  };

  return candidates.map(({ rejected, verdict, scores }, index) => {
    if (index === winner) return whySent(index);
    if (rejected) return `Rejected: it ${rejected}.`;
    if (winner === null)
      return `Withheld: ${verdict === 'flag' ? 'it is flagged' : 'the fallback was sent instead'}.`;
    const isComparable =
      (scores && candidates[winner]?.scores) ||
      ranking.tiers[index]?.standing !== ranking.tiers[winner]?.standing;
    if (isComparable && ranking.order.indexOf(winner) < ranking.order.indexOf(index))
      return `Lost: ${whyAfter({ scored, ranking }, index, winner, options)}.`;
    return winner === 0 && verdict === candidates[0]?.verdict
      ? 'Lost: a draft gives way only to a better verdict, or for the voice.'
      : 'Lost: the logged scores do not tell why. The judge may have ruled after the ranking.';
  });
}
