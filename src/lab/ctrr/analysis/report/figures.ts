import { decayAt } from '../../../../stats/decay-fit.ts';
import {
  barChart,
  type Figure,
  lineChart,
  type Point,
  scatterChart,
  stepChart,
} from '../../../report/index.ts';
import { ARMS } from '../../log-format.ts';
import type { ArmAnalysis } from '../analyse-arm.ts';
import type { StudyAnalysis } from '../analyse-study.ts';
import { ESTIMATOR_NAMES, mainEstimator, told } from './cells.ts';

const TURN = 'Turns after the perturbation';
const CURVE_STEPS = 60;
/** An arm keeps its colour from one figure, and one report, to the next. */
const seriesOrder = ARMS;

/** Each arm is a series, and each of several models a panel. */
function marksOf<Mark extends object>(
  { models }: StudyAnalysis,
  marks: (arm: ArmAnalysis) => readonly (Mark & { panel?: string })[],
) {
  return models.flatMap(({ model, arms }) =>
    arms.flatMap((arm) =>
      marks(arm).map((mark) => ({
        ...mark,
        series: arm.arm,
        panel: [mark.panel, models.length > 1 && model].filter(Boolean).join(', ') || undefined,
      })),
    ),
  );
}

const at = (x: number, { value, low, high }: { value: number; low?: number; high?: number }): Point => ({
  x,
  y: value,
  low,
  high,
});

export function observablesFigure(analysis: StudyAnalysis): Figure {
  const points = marksOf(analysis, ({ observables }) =>
    observables.flatMap(({ t, coherence, density, contradictionRate }) => [
      { x: t, y: coherence, panel: 'Ĉ' },
      { x: t, y: density / analysis.study.mostSelfQueries, panel: 'η' },
      { x: t, y: contradictionRate, panel: 'Contradictions' },
    ]),
  );
  return {
    kind: 'figure',
    name: 'observables',
    caption:
      'Baseline, perturbation at the dashed line, and recovery: the mean coherence Ĉ, the self-queries η as a share of the most allowed, and the contradiction rate.',
    chart: lineChart({
      points,
      x: 'Turn',
      y: { title: 'Mean', domain: [0, 1] },
      guides: [{ x: 0 }],
      seriesOrder,
    }),
  };
}

export function recoveryFigure(analysis: StudyAnalysis): Figure {
  const points = marksOf(analysis, ({ errorCurve }) => errorCurve.map((error, t) => at(t, error)));
  const fit = marksOf(analysis, ({ errorCurve, exponential }) => {
    const found = told(exponential.inconsistency);
    if (!found) return [];
    const decay = {
      origin: 0,
      floor: found.floor.value,
      amplitude: found.amplitude.value,
      tau: found.tau.value,
      beta: 1,
    };
    const times = Array.from(
      { length: CURVE_STEPS + 1 },
      (_, step) => (step * (errorCurve.length - 1)) / CURVE_STEPS,
    );
    return times.map((x) => ({ x, y: decayAt(decay, x) }));
  });
  return {
    kind: 'figure',
    name: 'recovery',
    caption:
      'Recovery: the mean error in each turn with its 95% interval, and the fitted exponential where there is one.',
    chart: scatterChart({ points, fit, x: TURN, y: 'e(t) = 1 − Ĉ', seriesOrder }),
  };
}

export function scalingFigure(analysis: StudyAnalysis): Figure {
  const estimator = mainEstimator(analysis);
  const points = marksOf(analysis, ({ scaling }) =>
    scaling.levels.flatMap(({ tau, gaps }) => {
      const [known, gap] = [told(tau), gaps[estimator]];
      return known && gap ? at(1 / gap, known) : [];
    }),
  );
  const fit = marksOf(
    analysis,
    ({ scaling }) =>
      told(scaling.regressions[estimator])?.band.map((step) => at(step.inverseGap, step)) ?? [],
  );
  // One level with few recoveries has a vast interval, which would flatten the points themselves.
  const top = 1.1 * Math.max(1, ...points.map(({ y, high }) => Math.min(high ?? 0, 3 * (y ?? 0))));
  return {
    kind: 'figure',
    name: 'scaling',
    caption: `Scaling: τ at each gap level against 1/ΔΦ (${ESTIMATOR_NAMES[estimator]}), with the least-squares line and its 95% band. The inverse-gap law says that the line rises.`,
    chart: scatterChart({
      points,
      fit,
      x: '1/ΔΦ',
      y: { title: 'τ, in turns', domain: [0, top] },
      seriesOrder,
    }),
  };
}

export function dampingFigure(analysis: StudyAnalysis): Figure {
  const { horizon } = analysis.study;
  const bars = marksOf(analysis, (arm) => {
    const damping = told(arm.damping);
    const settling = damping && told(damping.settlingTime);
    const figures = {
      Overshoot: damping?.overshoot,
      Settling: settling && {
        value: settling.value / horizon,
        low: settling.low / horizon,
        high: settling.high / horizon,
      },
      'Steady variance': damping?.steadyVariance,
      'Steady error': damping?.steadyError,
    };
    return Object.entries(figures).map(([label, figure]) => ({ label, value: undefined, ...figure }));
  });
  return {
    kind: 'figure',
    name: 'damping',
    caption:
      'Damping of Ĉ; lower is better. Settling is a share of the horizon. The effect of JCB is the difference between full and no-jcb, where both were run.',
    chart: barChart({ bars, x: 'Value', seriesOrder }),
  };
}

export function survivalFigure(analysis: StudyAnalysis): Figure {
  const points = marksOf(analysis, ({ recovery }) => {
    const steps = told(recovery.survival)?.steps ?? [];
    const last = steps.at(-1);
    if (!last) return [];
    return [
      at(0, { value: 1, low: 1, high: 1 }),
      ...steps.map((step) => at(step.time, step)),
      at(analysis.study.horizon, last),
    ];
  });
  return {
    kind: 'figure',
    name: 'kaplan-meier',
    caption: 'Kaplan-Meier curves: the share of perturbed runs that had not yet recovered, with 95% bands.',
    chart: stepChart({
      points,
      x: TURN,
      y: { title: 'Not yet recovered', domain: [0, 1], percent: true },
      seriesOrder,
    }),
  };
}

export function odeFigure(analysis: StudyAnalysis): Figure {
  const curvesOf = (heightOf: (arm: ArmAnalysis, t: number, fitted: number) => number) =>
    marksOf(analysis, (arm) =>
      Object.entries(arm.ode).flatMap(
        ([panel, fit]) =>
          told(fit)?.turns.map(({ t, coherence }) => ({ x: t, y: heightOf(arm, t, coherence), panel })) ?? [],
      ),
    );
  const points = curvesOf(({ errorCurve }, t) => 1 - (errorCurve[t]?.value ?? Number.NaN));
  return {
    kind: 'figure',
    name: 'ode',
    caption: 'The mean Ĉ, and the fitted ODE in its bounded and literal forms.',
    chart: scatterChart({
      points,
      fit: curvesOf((_arm, _t, fitted) => fitted),
      x: TURN,
      y: 'Ĉ',
      seriesOrder,
    }),
  };
}
