import { groupBy } from '../../stats/group-by.ts';
import { mannWhitneyPower } from '../../stats/power.ts';
import { allOf, anyOf, type GroupTest, testGroups, type Verdict } from './group-tests.ts';
import { METRICS, type Measured, type Metric, valuesOf } from './measure.ts';
import { RANDOM_DOMAIN } from './passages.ts';
import type { Plan } from './plan.ts';

export interface Difference extends GroupTest {
  /** `random` and `control` bear on H1. Between two controls, a `yardstick` shows how far any two corpora differ. */
  readonly role: 'random' | 'control' | 'yardstick';
  readonly language: string;
  readonly domain: string;
  readonly against: string;
  readonly metric: Metric;
  /** To find the planned δ, at the smaller group's size. */
  readonly power: number;
}

export interface JudgedDifference extends Difference {
  readonly q: number;
  readonly verdict: Verdict;
}

export interface H1 {
  readonly verdict: Verdict;
  readonly belowRandom: Verdict;
  readonly distinctFromControls: Verdict;
  readonly tests: readonly JudgedDifference[];
}

/** Only texts of one language are compared. */
export function differencesIn(texts: readonly Measured[], focus: string, plan: Plan): Difference[] {
  // Over all 256 bytes R is H rescaled, so its test would be the same one again.
  const metrics = METRICS.filter(
    (metric) =>
      (metric !== 'redundancy' || plan.alphabet === 'observed') && valuesOf(texts, metric).length > 0,
  );
  return [...groupBy(texts, ({ language }) => language)].flatMap(([language, members]) => {
    const byDomain = groupBy(members, ({ domain }) => domain);
    if (!byDomain.has(focus)) return [];
    const compare = (
      role: Difference['role'],
      domain: string,
      against: string,
      metric: Metric,
    ): Difference => {
      const test = testGroups(
        valuesOf(byDomain.get(domain) ?? [], metric),
        valuesOf(byDomain.get(against) ?? [], metric),
      );
      const power = mannWhitneyPower(plan.plannedDelta, Math.min(...test.sizes), plan.falseDiscoveryRate);
      return { role, language, domain, against, metric, ...test, power };
    };
    const controls = [...byDomain.keys()].filter((domain) => domain !== focus && domain !== RANDOM_DOMAIN);
    return [
      compare('random', focus, RANDOM_DOMAIN, 'entropy'),
      ...controls.flatMap((control) => metrics.map((metric) => compare('control', focus, control, metric))),
      ...controls
        .slice(1)
        .flatMap((next, index) =>
          metrics.map((metric) => compare('yardstick', controls[index] ?? '', next, metric)),
        ),
    ];
  });
}

/** For each control, its tests of H, R and C. P is no part of H1. */
export function profilesOf(
  tests: readonly JudgedDifference[],
  role: Difference['role'],
): JudgedDifference[][] {
  const bearing = tests.filter((test) => test.role === role && test.metric !== 'phase');
  return [...groupBy(bearing, ({ language, against }) => JSON.stringify([language, against])).values()];
}

/** H1: lower entropy than random text in every language, and a difference from every control in H, R or C. */
export function judgeH1(tests: readonly JudgedDifference[]): H1 {
  const over = (role: Difference['role']): Verdict =>
    allOf(profilesOf(tests, role).map((profile) => anyOf(profile.map(({ verdict }) => verdict))));
  const [belowRandom, distinctFromControls] = [over('random'), over('control')];
  return { verdict: allOf([belowRandom, distinctFromControls]), belowRandom, distinctFromControls, tests };
}
