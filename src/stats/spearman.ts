import { studentP } from './distributions.ts';
import { ranks } from './ranks.ts';
import { cosine } from './vector.ts';

export interface Spearman {
  readonly rho: number;
  /** Two-sided, by Student's t. */
  readonly p: number;
}

/** Both figures are NaN if either side is constant, and p is NaN below three pairs. */
export function spearman(first: readonly number[], second: readonly number[]): Spearman {
  const centred = (values: readonly number[]): number[] =>
    ranks(values).map((rank) => rank - (values.length + 1) / 2);
  const rho = cosine(centred(first), centred(second)) ?? Number.NaN;
  const freedom = first.length - 2;
  if (freedom < 1 || Number.isNaN(rho)) return { rho, p: Number.NaN };
  return { rho, p: studentP(rho * Math.sqrt(freedom / (1 - rho ** 2)), freedom) };
}
