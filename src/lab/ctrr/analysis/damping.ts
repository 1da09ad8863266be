import type { Estimate } from '../../../stats/bootstrap.ts';
import { extent } from '../../../stats/spread.ts';
import { mean, variance } from '../../../stats/vector.ts';
import { intervalFrom, resampled, within } from './by-scenario.ts';
import { meanCurve, seriesOf } from './curves.ts';
import type { Run } from './run.ts';
import { type Told, tooFew } from './told.ts';

/** The step response of the mean Ĉ. Its steady state is its mean over the last quarter of the turns. */
export interface Damping {
  /** How far Ĉ goes above its steady state, on the way there from its lowest point. */
  readonly overshoot: Estimate;
  /** The first turn from which Ĉ stays within 0.05 of its steady state. */
  readonly settlingTime: Told<Estimate>;
  /** Of each run's Ĉ in the last quarter. */
  readonly steadyVariance: Estimate;
  /** The baseline's Ĉ less the steady state: above 0, some of the harm stays. */
  readonly steadyError: Estimate;
}

const SETTLED_WITHIN = 0.05;
const SHORTEST_HORIZON = 3;

export function dampingOf(falsehoods: readonly Run[]): Told<Damping> {
  const few = tooFew(falsehoods);
  if (few) return few;
  const series = seriesOf(falsehoods, (turn) => turn.coherence);
  const turns = series[0]?.values.length ?? 0;
  if (turns <= SHORTEST_HORIZON)
    return { cannotTell: `it needs a horizon of ${SHORTEST_HORIZON} turns or more` };
  const steadyFrom = turns - Math.max(2, Math.ceil(turns / 4));
  const rows = series.map((one, index) => ({
    ...one,
    baseline: mean(falsehoods[index]?.baseline.map((turn) => turn.coherence) ?? []),
    unrest: variance(one.values.slice(steadyFrom)),
  }));
  const figuresOf = (sample: readonly (typeof rows)[number][]) => {
    const curve = meanCurve(sample);
    const steady = mean(curve.slice(steadyFrom));
    const trough = curve.indexOf(extent(curve)[0]);
    return {
      overshoot: Math.max(0, extent(curve.slice(trough, steadyFrom))[1] - steady),
      settlingTime: curve.findLastIndex((value) => Math.abs(value - steady) > SETTLED_WITHIN) + 1,
      steadyVariance: mean(sample.map(({ unrest }) => unrest)),
      steadyError: mean(sample.map(({ baseline }) => baseline)) - steady,
    };
  };
  const [figures, draws] = [figuresOf(rows), resampled(rows, figuresOf)];
  const of = (name: keyof Damping, lowest: number, highest: number): Estimate =>
    within(
      intervalFrom(
        figures[name],
        draws.map((draw) => draw[name]),
        rows,
      ),
      lowest,
      highest,
    );
  return {
    overshoot: of('overshoot', 0, 1),
    // The last quarter lies near its own mean even while Ĉ is still moving, so it must settle before that.
    settlingTime:
      figures.settlingTime < steadyFrom
        ? of('settlingTime', 0, turns - 1)
        : { cannotTell: 'Ĉ had not settled before the last quarter of the turns' },
    steadyVariance: of('steadyVariance', 0, 0.25),
    steadyError: of('steadyError', -1, 1),
  };
}
