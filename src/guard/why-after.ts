import { type Criteria, potential } from '../rgaa/potential.ts';
import type { RerankOptions } from '../rgaa/rerank.ts';
import type { Scored, Tier, TieredRanking } from './standing.ts';

export const CRITERIA = ['consistency', 'relevance', 'rules', 'experience', 'phase'] as const;

const STANDINGS: Record<Exclude<Tier['standing'], 'pass' | 'rejected'>, string> = {
  unchecked: 'it could not be checked',
  doubt: 'it is in doubt',
  dodge: 'it answers nothing',
  flag: 'it is flagged',
};

/** The criterion whose shortfall against a rival adds most to the total. */
function costliest(own: Criteria, rival: Criteria, { weights }: RerankOptions): string {
  const mended = CRITERIA.filter((name) => own[name] !== null && rival[name] !== null).map((name) => ({
    name,
    total: potential({ ...own, [name]: rival[name] }, weights).total,
  }));
  return mended.reduce((best, next) => (next.total < best.total ? next : best)).name;
}

/** Why a candidate comes after one above it. */
export function whyAfter(
  { scored, ranking }: { scored: readonly Scored[]; ranking: TieredRanking },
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
    if (tier.merit === 'aside') return 'it has much less to do with the request';
    return tier.merit === 'weaker'
      ? 'it is much less consistent or relevant than the best'
      : 'it is further from the voice';
  }
  if (options.epsilon === 0) return 'epsilon is 0, and it was given later';
  const lead = (potentials[index]?.total ?? 0) - (potentials[above]?.total ?? 0);
  if (lead < 0 && admitted[above]) return 'it would lower J, C or B from those of the draft';
  return lead === 0
    ? 'a tie, and it was given later'
    : `mostly its lower ${costliest(own.scores, rival.scores, options)}`;
}
