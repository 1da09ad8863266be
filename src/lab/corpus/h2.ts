import { bcaInterval } from '../../stats/bca.ts';
import type { Estimate } from '../../stats/bootstrap.ts';
import { groupBy } from '../../stats/group-by.ts';
import { correlationPower } from '../../stats/power.ts';
import { spearman } from '../../stats/spearman.ts';
import { FEWEST_IN_A_GROUP, type Verdict } from './group-tests.ts';
import type { Plan } from './plan.ts';

/** A rated text, with the P and the length of all of it. */
export interface Rated {
  readonly id: string;
  readonly group: string;
  readonly rating: number;
  readonly phase: number;
  readonly bytes: number;
}

export interface Correlation {
  readonly groups: number;
  /** Spearman's ρ of P and the rating. */
  readonly rho: Estimate;
  /** It takes the texts as independent, which the intervals do not. */
  readonly p: number;
  /** The same, with length held fixed. */
  readonly partialRho: Estimate;
  /** Of length and the rating: what P has to beat. */
  readonly lengthRho: Estimate;
  /** To find the planned ρ, counting each group once. */
  readonly power: number;
  readonly texts: readonly Rated[];
}

export interface H2 extends Correlation {
  readonly q: number;
  readonly verdict: Verdict;
}

type Side = 'rating' | 'phase' | 'bytes';

function correlate(texts: readonly Rated[], one: Side, other: Side) {
  return spearman(
    texts.map((text) => text[one]),
    texts.map((text) => text[other]),
  );
}

function partialRho(texts: readonly Rated[]): number {
  // Texts that all have one length have no correlation with it.
  const [ofPhase, ofRating] = [
    correlate(texts, 'phase', 'bytes').rho || 0,
    correlate(texts, 'rating', 'bytes').rho || 0,
  ];
  const shared = correlate(texts, 'phase', 'rating').rho - ofPhase * ofRating;
  return shared / Math.sqrt((1 - ofPhase ** 2) * (1 - ofRating ** 2));
}

/** Intervals resample whole groups. If all of the texts are of one work, they resample its texts. */
export function correlationOf(texts: readonly Rated[], plan: Plan): Correlation {
  const works = [...groupBy(texts, ({ group }) => group).values()];
  const groups = works.length === 1 ? texts.map((text) => [text]) : works;
  const estimate = (statistic: (sample: readonly Rated[]) => number): Estimate =>
    groups.length < FEWEST_IN_A_GROUP
      ? { value: statistic(texts), low: Number.NaN, high: Number.NaN }
      : bcaInterval(groups, (sample) => statistic(sample.flat()), { seed: plan.seed });
  return {
    groups: groups.length,
    rho: estimate((sample) => correlate(sample, 'phase', 'rating').rho),
    p: correlate(texts, 'phase', 'rating').p,
    partialRho: estimate(partialRho),
    lengthRho: estimate((sample) => correlate(sample, 'bytes', 'rating').rho),
    power: correlationPower(plan.plannedRho, groups.length, plan.falseDiscoveryRate),
    texts,
  };
}

/** H2: P rises with the rating. It fails if it is not shown, and the interval rules out the planned ρ. */
export function judgeH2(correlation: Correlation, q: number, plan: Plan): H2 {
  const { low, high } = correlation.rho;
  if (low > 0 && q <= plan.falseDiscoveryRate) return { ...correlation, q, verdict: 'supported' };
  return { ...correlation, q, verdict: high < plan.plannedRho ? 'not supported' : 'cannot tell' };
}
