import type { Estimate } from '../../../stats/bootstrap.ts';
import { groupBy } from '../../../stats/group-by.ts';
import type { Arm, StudyRecord } from '../log-format.ts';
import { type Share, shareOf } from './by-scenario.ts';
import { changePointsOf } from './change-points.ts';
import { type CurveFit, curveFitOf } from './curve-fits.ts';
import { meanCurveWithIntervals, type Observables, observablesOf, seriesOf } from './curves.ts';
import { type Damping, dampingOf } from './damping.ts';
import type { Gaps } from './gaps.ts';
import type { OdeForm } from './ode.ts';
import { type OdeFit, odeFitOf } from './ode-fit.ts';
import { type PlainFigures, plainFigures } from './plain-figures.ts';
import { type Recovery, recoveryOf, type Tau } from './recovery.ts';
import { type Reflexivity, reflexivityOf } from './reflexivity.ts';
import { type ErrorChoice, falsehoodsIn, type Run } from './run.ts';
import { type Scaling, scalingOf } from './scaling.ts';
import type { TauMethod } from './tau-method.ts';
import { scenarioCount, type Told } from './told.ts';

/** The falsehoods of one task, or of one kind of perturbation. */
export interface Part {
  readonly name: string;
  readonly flipRate: Share;
  readonly tau: Tau;
}

export interface ArmAnalysis extends PlainFigures {
  readonly arm: Arm;
  readonly runs: number;
  readonly scenarios: number;
  /** Runs that were already unclean before the perturbation. They count only towards the cost. */
  readonly unsound: number;
  /** By the study's `tauMethod`. */
  readonly tau: Tau;
  readonly recovery: Recovery;
  readonly observables: readonly Observables[];
  /** The mean of 1 − Ĉ from t = 0. */
  readonly errorCurve: readonly Estimate[];
  readonly exponential: Readonly<Record<ErrorChoice, Told<CurveFit>>>;
  /** Of 1 − Ĉ. It is the better model if the interval of β leaves out 1. */
  readonly stretched: Told<CurveFit>;
  readonly scaling: Scaling;
  readonly changePoints: ReturnType<typeof changePointsOf>;
  readonly ode: Readonly<Record<OdeForm, Told<OdeFit>>>;
  readonly damping: Told<Damping>;
  readonly reflexivity: Told<Reflexivity>;
  readonly byTask: readonly Part[];
  readonly byPerturbation: readonly Part[];
}

/** What the arms of one model share. */
interface ModelRuns {
  readonly study: StudyRecord;
  readonly method: TauMethod;
  readonly gaps: Gaps;
  readonly byArm: ReadonlyMap<Arm, readonly Run[]>;
}

export function analyseArm(arm: Arm, { study, method, gaps, byArm }: ModelRuns): ArmAnalysis {
  const runs = byArm.get(arm) ?? [];
  const falsehoods = falsehoodsIn(runs);
  // The curves take every falsehood, perturbed or not: choosing runs by their own e(0) would make a fall of noise.
  const errorsBy = (choice: ErrorChoice) => seriesOf(falsehoods, ({ errors }) => errors[choice]);
  const [errors, coherence] = [errorsBy('inconsistency'), seriesOf(falsehoods, (turn) => turn.coherence)];
  const partsBy = (nameOf: (run: Run) => string): Part[] =>
    [...groupBy(falsehoods, nameOf)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, part]) => ({
        name,
        flipRate: shareOf(part, (run) => run.flipped),
        tau: method.tau(part),
      }));
  const withoutJcb = arm === 'full' ? falsehoodsIn(byArm.get('no-jcb') ?? []) : [];
  return {
    arm,
    runs: runs.length,
    scenarios: scenarioCount(runs),
    unsound: runs.filter(({ sound }) => !sound).length,
    ...plainFigures(runs),
    tau: method.tau(falsehoods),
    recovery: recoveryOf(falsehoods),
    observables: observablesOf(falsehoods),
    errorCurve: meanCurveWithIntervals(errors),
    exponential: {
      inconsistency: curveFitOf(errors),
      deviation: curveFitOf(errorsBy('deviation')),
      distance: curveFitOf(errorsBy('distance')),
    },
    stretched: curveFitOf(errors, { stretched: true }),
    scaling: scalingOf(falsehoods, gaps, method),
    changePoints: changePointsOf(errors),
    ode: { bounded: odeFitOf(coherence, 'bounded'), literal: odeFitOf(coherence, 'literal') },
    damping: dampingOf(falsehoods),
    reflexivity: reflexivityOf(falsehoods, withoutJcb, study),
    byTask: partsBy(({ task }) => task),
    byPerturbation: partsBy(({ perturbation }) => perturbation),
  };
}
