import { normalCdf, studentP } from './distributions.ts';
import { groupBy } from './group-by.ts';
import { extent } from './spread.ts';
import { sum } from './vector.ts';

export interface Trials {
  /** The dose or level at which these trials were made. */
  readonly score: number;
  readonly events: number;
  readonly trials: number;
  /** Rows of one group may be correlated. */
  readonly group?: string;
}

export interface Trend {
  /** Positive when the rate of events rises with the score. */
  readonly z: number;
  /** Two-sided. */
  readonly p: number;
}

/**
 * The Cochran-Armitage test of a rate's trend over scores. If rows name groups, its variance is taken between
 * the groups. Null when there is one score, one outcome or one group.
 */
export function trendTest(allRows: readonly Trials[]): Trend | null {
  const rows = allRows.filter(({ trials }) => trials > 0);
  const total = (term: (row: Trials) => number, of = rows): number => sum(of.map(term));
  const trials = total((row) => row.trials);
  const rate = total((row) => row.events) / trials;
  const [lowest, highest] = extent(rows.map(({ score }) => score));
  if (!(rate > 0 && rate < 1) || lowest === highest) return null;
  const centre = total((row) => row.score * row.trials) / trials;
  const excess = (row: Trials): number => (row.score - centre) * (row.events - rate * row.trials);
  const score = total(excess);
  const independent = rate * (1 - rate) * total((row) => row.trials * (row.score - centre) ** 2);
  if (rows.every(({ group }) => group === undefined)) {
    const z = score / Math.sqrt(independent);
    return { z, p: 2 * normalCdf(-Math.abs(z)) };
  }
  const byGroup = [...groupBy(rows, ({ group }) => group).values()].map((members) => total(excess, members));
  const freedom = byGroup.length - 1;
  if (freedom < 1) return null;
  const between =
    (sum(byGroup.map((part) => (part - score / byGroup.length) ** 2)) * byGroup.length) / freedom;
  // A few groups can agree by chance, so their spread never counts for less than that of independent trials.
  const z = score / Math.sqrt(Math.max(between, independent));
  return { z, p: studentP(z, freedom) };
}
