import type { ScoredReply } from '../../guard/rank.ts';
import type { Tier, TieredRanking } from '../../guard/standing.ts';
import { type Criteria, potential } from '../../rgaa/potential.ts';
import type { RerankOptions } from '../../rgaa/rerank.ts';
import { findingLines, GAPS } from '../finding.ts';
import { escapeControls, oneLine } from '../terminal.ts';

interface RankedPool {
  readonly id: string | number;
  readonly scored: readonly ScoredReply[];
  readonly ranking: TieredRanking;
}

const CRITERIA = ['consistency', 'relevance', 'rules', 'experience', 'phase'] as const;

const STANDINGS: Record<Exclude<Tier['standing'], 'pass' | 'rejected'>, string> = {
  unchecked: 'it could not be checked',
  doubt: 'it is in doubt',
  dodge: 'it answers nothing',
  flag: 'it is flagged',
};

export function forPrograms({ id, scored, ranking }: RankedPool): string {
  const candidates = scored.map(({ result: { verdict, risk }, scores, rejected }, index) => ({
    verdict,
    risk,
    scores,
    potential: ranking.potentials[index],
    rejected,
  }));
  return escapeControls(JSON.stringify({ id, order: ranking.order, candidates }));
}

/** The criterion whose shortfall against a rival adds most to the total. */
function costliest(own: Criteria, rival: Criteria, { weights }: RerankOptions): string {
  const mended = CRITERIA.filter((name) => own[name] !== null && rival[name] !== null).map((name) => ({
    name,
    total: potential({ ...own, [name]: rival[name] }, weights).total,
  }));
  return mended.reduce((best, next) => (next.total < best.total ? next : best)).name;
}

/** Why a candidate comes after the one above it. */
function reason(
  { scored, ranking }: RankedPool,
  index: number,
  above: number,
  options: RerankOptions,
): string {
  const { tiers, admitted, potentials } = ranking;
  const [own, rival, tier] = [scored[index], scored[above], tiers[index]];
  if (!own || !rival || !tier) return '';
  if (tier.standing === 'rejected') return `the guard would reject it: it ${own.rejected}`;
  if (tier.standing !== 'pass' && tier.standing !== tiers[above]?.standing) return STANDINGS[tier.standing];
  if (tier.merit !== tiers[above]?.merit) {
    if (tier.merit === 'dodge') return STANDINGS.dodge;
    return tier.merit === 'weaker'
      ? 'it is much less consistent or relevant than the best'
      : 'it is further from the voice';
  }
  if (options.epsilon === 0) return 'epsilon is 0, and it was given later';
  const lead = (potentials[index]?.total ?? 0) - (potentials[above]?.total ?? 0);
  if (lead < 0 && admitted[above]) return 'it would lower J, C or B from those of #0, the draft';
  return lead === 0
    ? 'a tie, and it was given later'
    : `mostly its lower ${costliest(own.scores, rival.scores, options)}`;
}

export function forPeople(pool: RankedPool, options: RerankOptions): string {
  const { id, scored, ranking } = pool;
  const entries = ranking.order.map((index, place) => {
    const { reply, result, scores } = scored[index] as ScoredReply;
    const figures = CRITERIA.flatMap((name) =>
      scores[name] === null ? [] : `${name} ${scores[name].toFixed(2)}`,
    );
    const above = ranking.order[place - 1];
    const details = [
      `${result.verdict}; ${figures.join(', ')}; total ${ranking.potentials[index]?.total.toFixed(3)}`,
      ...(above === undefined ? [] : [`after #${above}: ${reason(pool, index, above, options)}`]),
      ...(scores.voice
        ? [[`voice ${scores.voice.score.toFixed(2)}.`, ...scores.voice.advice].join(' ')]
        : []),
      ...(result.gap ? [GAPS[result.gap]] : []),
      ...result.findings.slice(0, 1).flatMap(findingLines),
    ];
    const heading = `  ${place + 1}. #${index} ${oneLine(reply.text, 100) || '(empty)'}`;
    return [heading, ...details.map((line) => `       ${line}`)].join('\n');
  });
  return `Pool ${oneLine(String(id), 100)}\n${entries.join('\n')}\n`;
}
