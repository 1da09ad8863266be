import { groupBy } from '../../../stats/group-by.ts';
import type { Spell } from '../../../stats/kaplan-meier.ts';
import { trendTest } from '../../../stats/trend-test.ts';
import { sum } from '../../../stats/vector.ts';
import { atRiskIn, pooledHazard, pooledTau, tauOfSpells } from './recovery.ts';
import { type Levels, type TauMethod, type TauTrend, tauTrend } from './tau-method.ts';
import { FEWEST_SCENARIOS, type Told, tooFew } from './told.ts';

/** Below this many recoveries, or turns without one, the test's normal approximation is poor. */
const FEWEST_OF_EACH = 5;

/** Whether the design gave each scenario several levels, as against one each. */
function isCrossed(levels: Levels): boolean {
  const seen = levels.flatMap((runs) => [...new Set(runs.map(({ scenario }) => scenario))]);
  return seen.length >= 2 * new Set(seen).size;
}

function hazardTrend(levels: Levels): Told<TauTrend> {
  const few = tooFew(atRiskIn(levels.flat()), 'perturbed runs');
  if (few) return few;
  const rows = levels.flatMap((runs, score) =>
    atRiskIn(runs).map(({ scenario, spell }) => ({
      group: scenario,
      score,
      events: Number(spell.ended),
      trials: spell.time,
    })),
  );
  // Larger gaps also perturb the sturdier scenarios, which recover sooner. Comparing levels only within each
  // scenario keeps that from passing for the law.
  const strata = isCrossed(levels) ? [...groupBy(rows, ({ group }) => group).values()] : [rows];
  const compared = strata
    .filter((stratum) => stratum.some(({ score }) => score !== stratum[0]?.score))
    .flatMap((stratum) => {
      const centre =
        sum(stratum.map(({ score, trials }) => score * trials)) / sum(stratum.map(({ trials }) => trials));
      return stratum.map((row) => ({ ...row, score: row.score - centre }));
    });
  if (new Set(compared.map(({ group }) => group)).size < FEWEST_SCENARIOS)
    return { cannotTell: 'too few scenarios were perturbed at more than one gap level' };
  const recoveries = sum(compared.map(({ events }) => events));
  if (recoveries < FEWEST_OF_EACH)
    return { cannotTell: `too few recoveries: ${recoveries} of ${FEWEST_OF_EACH} needed` };
  const trend =
    sum(compared.map(({ trials }) => trials)) - recoveries >= FEWEST_OF_EACH && trendTest(compared);
  return trend ? tauTrend(trend.p, trend.z > 0) : { cannotTell: 'nearly every run recovered at once' };
}

/** For answers that are right or wrong: τ = −1 / ln(1 − p), where p is recoveries over turns at risk. */
export const TAU_BY_HAZARD: TauMethod = {
  name: 'hazard',
  tau: pooledTau,
  bareTau: (runs) => tauOfSpells(atRiskIn(runs).map(({ spell }) => spell)),
  trend: hazardTrend,
  control(levels) {
    const atRisk = levels.map(atRiskIn);
    const hazard = pooledHazard(atRisk.flat().map(({ spell }) => spell));
    const spellWithin = (lastAtRisk: number, fraction: number): Spell => {
      const time = Math.floor(Math.log(1 - fraction) / Math.log(1 - hazard)) + 1;
      return { time: Math.min(time, lastAtRisk), ended: time <= lastAtRisk };
    };
    return (random) =>
      atRisk.map((runs) =>
        tauOfSpells(runs.map(({ observed }) => spellWithin(observed.length - 2, random.fraction()))),
      );
  },
};
