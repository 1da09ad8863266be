import type { Outcomes } from '../play.ts';
import type { Condition } from '../world.ts';

export const OUTCOME_LABELS: Record<keyof Outcomes, string> = {
  potential: 'Φ_tot',
  cooperation: 'Cooperation',
  divergence: 'Divergence',
  gini: 'Gini',
  phase: 'P',
  spokenPhase: 'P as spoken',
  potentialChange: 'ΔΦ_tot',
  rises: 'Rises',
  volatility: 'Volatility',
  recovery: 'Recovery',
};

export function labelOf({ arm, epsilon, lambda }: Condition): string {
  if (arm === 'none') return arm;
  return `${arm}, ε ${epsilon}${arm === 'ethical' ? '' : `, λ ${lambda}`}`;
}
