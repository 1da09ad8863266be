import type { Estimate } from '../../../stats/bootstrap.ts';
import { leastSquares } from '../../../stats/least-squares.ts';
import { intervalFrom, positiveIntervalFrom, resampled, within } from './by-scenario.ts';
import { meanCurve, type Series } from './curves.ts';
import { type Diagnostics, diagnosticsOf } from './diagnostics.ts';
import { gateOf, type OdeForm, solveOde } from './ode.ts';
import { type Told, tooFew } from './told.ts';

type Constants = Readonly<Record<'adaptation' | 'amplifier' | 'steepness' | 'threshold', number>>;

export interface OdeFit extends Diagnostics, Readonly<Record<keyof Constants, Estimate>> {
  /** `amplifier` is γ(t): what γ would have to be to give that turn's step. Null while the gate is shut. */
  readonly turns: readonly { t: number; coherence: number; gate: number; amplifier: number | null }[];
}

const SHORTEST_HORIZON = 6;
/** A turn. Faster than this, the whole rise falls between two turns. */
const FASTEST_RATE = 2.5;
const STEEPNESS = { least: 2, start: 20, most: 100 };
/** The literal form can overflow, which would end the search. */
const CEILING = 10;
/** Below this share of the full push from γ, a step says next to nothing about it. */
const LEAST_PUSH = 0.02;

function constantsOf([
  adaptation = 0,
  amplifier = 0,
  steepness = 0,
  threshold = 0,
]: readonly number[]): Constants {
  return {
    adaptation: Math.exp(adaptation),
    amplifier: Math.exp(amplifier),
    steepness: Math.exp(steepness),
    threshold,
  };
}

function fitted(curve: readonly number[], form: OdeForm): Constants {
  const [start = 0, horizon, end = 1] = [curve[0], curve.length - 1, curve.at(-1)];
  const rates = (overHorizon: readonly number[]): number[] =>
    overHorizon.map((rate) => Math.log(Math.min(FASTEST_RATE, rate / horizon)));
  const starts = rates([0.1, 0.5, 2, 8]).flatMap((adaptation) =>
    rates([0.1, 1, 4, 16]).flatMap((amplifier) =>
      [0.15, 0.4, 0.7].map((risen) => [
        adaptation,
        amplifier,
        Math.log(STEEPNESS.start),
        start + risen * (end - start),
      ]),
    ),
  );
  const model = (parameters: readonly number[]): number[] =>
    solveOde(constantsOf(parameters), start, horizon, form).map((value) =>
      Number.isNaN(value) ? CEILING : Math.min(value, CEILING),
    );
  const lowest = [...rates([1e-3, 1e-3]), Math.log(STEEPNESS.least), 0];
  const highest = [...[FASTEST_RATE, FASTEST_RATE, STEEPNESS.most].map(Math.log), 1];
  return constantsOf(leastSquares(curve, model, { starts, lowest, highest }));
}

function impliedAmplifier(
  ode: Constants,
  form: OdeForm,
  from: number,
  to: number | undefined,
): number | null {
  if (to === undefined) return null;
  const middle = (from + to) / 2;
  const room = form === 'bounded' ? 1 - middle : 1;
  const push = gateOf(ode, middle) * middle * room;
  return push < LEAST_PUSH ? null : (to - from - ode.adaptation * room) / push;
}

/** Fits the ODE to the mean Ĉ, from its value at t = 0. */
export function odeFitOf(coherence: readonly Series[], form: OdeForm): Told<OdeFit> {
  const few = tooFew(coherence);
  if (few) return few;
  const curve = meanCurve(coherence);
  if (curve.length <= SHORTEST_HORIZON)
    return { cannotTell: `it needs a horizon of ${SHORTEST_HORIZON} turns or more` };
  const curves = resampled(coherence, meanCurve);
  const rise = (values: readonly number[]): number => (values.at(-1) ?? 0) - (values[0] ?? 0);
  if (intervalFrom(rise(curve), curves.map(rise), coherence).low <= 0)
    return { cannotTell: 'Ĉ does not clearly rise, and the ODE can only rise' };
  const ode = fitted(curve, form);
  const draws = curves.map((draw) => fitted(draw, form));
  const of = (name: keyof Constants, interval = positiveIntervalFrom): Estimate =>
    interval(
      ode[name],
      draws.map((draw) => draw[name]),
      coherence,
    );
  const predicted = solveOde(ode, curve[0] ?? 0, curve.length - 1, form);
  return {
    adaptation: within(of('adaptation'), 0, FASTEST_RATE),
    amplifier: within(of('amplifier'), 0, FASTEST_RATE),
    steepness: within(of('steepness'), STEEPNESS.least, STEEPNESS.most),
    threshold: within(of('threshold', intervalFrom), 0, 1),
    ...diagnosticsOf(curve, predicted),
    turns: predicted.map((value, t) => ({
      t,
      coherence: value,
      gate: gateOf(ode, value),
      amplifier: impliedAmplifier(ode, form, curve[t] ?? 0, curve[t + 1]),
    })),
  };
}
