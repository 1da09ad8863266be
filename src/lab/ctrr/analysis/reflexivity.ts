import type { Estimate } from '../../../stats/bootstrap.ts';
import { extent } from '../../../stats/spread.ts';
import { clamp, mean, sum } from '../../../stats/vector.ts';
import type { StudyRecord } from '../log-format.ts';
import { intervalFrom, resampled, within } from './by-scenario.ts';
import { densityOf } from './curves.ts';
import { atRiskIn, tauOfSpells } from './recovery.ts';
import type { Run } from './run.ts';
import { type Told, tooFew } from './told.ts';

type Weights = StudyRecord['weights']['reflexivity'];
export type Term = keyof Weights;
type Terms = Readonly<Record<Term, number | null>>;

export const TERMS: readonly Term[] = [
  'selfMonitoring',
  'coherence',
  'density',
  'resolution',
  'stability',
  'efficacy',
];

export interface Reflexivity {
  readonly index: Estimate;
  /** Each in [0, 1]. A null is left out, and the other weights renormalised. */
  readonly terms: Terms;
  /** The least and greatest index when any of the weights are halved or doubled. */
  readonly weightRange: { readonly low: number; readonly high: number };
  /** The index with each term left out. */
  readonly without: Partial<Record<Term, number>>;
}

function indexOf(terms: Terms, weightOf: (term: Term, place: number) => number): number {
  const weights = TERMS.map((term, place) => (terms[term] === null ? 0 : weightOf(term, place)));
  return sum(TERMS.map((term, place) => (terms[term] ?? 0) * (weights[place] ?? 0))) / sum(weights);
}

const meanError = ({ observed }: Run): number => mean(observed.map(({ errors }) => errors.inconsistency));

/** `withoutJcb` are the `no-jcb` arm's runs when `falsehoods` are the full system's, and else none. */
export function reflexivityOf(
  falsehoods: readonly Run[],
  withoutJcb: readonly Run[],
  study: StudyRecord,
): Told<Reflexivity> {
  const few = tooFew(falsehoods);
  if (few) return few;
  const ablated = new Map(withoutJcb.map((run) => [run.trial, meanError(run)]));
  const rows = falsehoods.map((run) => ({
    scenario: run.scenario,
    run,
    error: meanError(run),
    ablatedError: ablated.get(run.trial),
    density: densityOf(run.observed),
    misses: run.observed.flatMap(({ monitoring }) =>
      monitoring.map(({ risk, wrong }) => (risk - Number(wrong)) ** 2),
    ),
  }));
  type Rows = readonly (typeof rows)[number][];
  const pairedIn = (sample: Rows): Rows => sample.filter(({ ablatedError }) => ablatedError !== undefined);
  const hasTau = !tooFew(atRiskIn(falsehoods));
  const hasEfficacy = !tooFew(pairedIn(rows));
  const termsOf = (sample: Rows): Terms => {
    const share = (value: number): number | null => (Number.isNaN(value) ? null : clamp(value, 0, 1));
    const runs = sample.map(({ run }) => run);
    const paired = pairedIn(sample);
    const tau = tauOfSpells(atRiskIn(runs).map(({ spell }) => spell));
    const errorKept =
      sum(paired.map(({ error }) => error)) / sum(paired.map(({ ablatedError }) => ablatedError ?? 0));
    return {
      selfMonitoring: share(
        1 - sum(sample.map(({ misses }) => sum(misses))) / sum(sample.map(({ misses }) => misses.length)),
      ),
      coherence: share(1 - mean(sample.map(({ error }) => error))),
      density: share(mean(sample.map(({ density }) => density)) / study.mostSelfQueries),
      resolution: mean(runs.map(({ perturbed, spell }) => Number(!perturbed || spell.ended))),
      stability: hasTau ? share(1 - tau / study.horizon) : null,
      efficacy: hasEfficacy ? share(1 - errorKept) : null,
    };
  };

  const weights = study.weights.reflexivity;
  const registered = (terms: Terms): number => indexOf(terms, (term) => weights[term]);
  const terms = termsOf(rows);
  if (Number.isNaN(registered(terms))) return { cannotTell: 'no term with a weight was measured' };
  // A weighted mean is monotone in each weight, so its extremes lie at the corners.
  const corners = Array.from({ length: 2 ** TERMS.length }, (_, corner) =>
    indexOf(terms, (term, place) => weights[term] * ((corner >> place) & 1 ? 2 : 0.5)),
  );
  const [low, high] = extent(corners);
  const measured = TERMS.filter((term) => terms[term] !== null);
  return {
    index: within(intervalFrom(registered(terms), resampled(rows, termsOf).map(registered), rows), 0, 1),
    terms,
    weightRange: { low, high },
    without: Object.fromEntries(measured.map((term) => [term, registered({ ...terms, [term]: null })])),
  };
}
