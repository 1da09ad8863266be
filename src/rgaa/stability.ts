import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { PhaselockError } from '../errors.ts';
import { extent } from '../stats/spread.ts';
import { blend } from './blend.ts';
import { hessian, jacobian } from './derivatives.ts';
import { distanceBetween } from './run.ts';
import { checkGains, descend, drift, type Gains } from './step.ts';
import type { State, System } from './system.ts';

export interface Stability {
  /** How far one unchecked step moves the point. The linearisation means nothing unless this is near 0. */
  readonly residual: number;
  /** The Hessian's extreme eigenvalues, μ and L. */
  readonly curvature: { readonly least: number; readonly greatest: number };
  /** 2/L: beyond it, g alone overshoots. Infinity where no direction curves upwards. */
  readonly stepSizeBound: number;
  /** Of M(ε) = (1 − ε)·Df + ε·Dg. */
  readonly spectralRadius: number;
  /** The point is an equilibrium, and the radius is under 1. The potential may still rise on the way there. */
  readonly stable: boolean;
}

/** Eigenvalues take cubic time: some seconds at this size. */
const MOST_COORDINATES = 500;
/** Differences cannot tell a residual, or a radius's distance from 1, that is smaller. */
const RESOLUTION = 1e-6;

function eigenvaluesOf(matrix: Matrix): { real: number[]; radius: number } {
  const { realEigenvalues: real, imaginaryEigenvalues: imaginary } = new EigenvalueDecomposition(matrix);
  return { real, radius: extent(real.map((part, index) => Math.hypot(part, imaginary[index] ?? 0)))[1] };
}

/** Linearises the unchecked update at a point. The dynamics must not be random. */
export function stabilityAt(system: System, point: State, { epsilon, eta }: Gains): Stability {
  checkGains({ epsilon, eta });
  if (point.length === 0 || point.length > MOST_COORDINATES)
    throw new PhaselockError(
      'input',
      `The point has ${point.length} coordinates; use 1 to ${MOST_COORDINATES}.`,
    );
  const update = (state: State): State => blend(drift(system, state), descend(system, state, eta), epsilon);
  const residual = distanceBetween(point, update(point));
  const [least, greatest] = extent(eigenvaluesOf(new Matrix(hessian(system, point))).real);
  const spectralRadius = eigenvaluesOf(jacobian(update, point)).radius;
  return {
    residual,
    curvature: { least, greatest },
    stepSizeBound: greatest > 0 ? 2 / greatest : Infinity,
    spectralRadius,
    stable: residual < RESOLUTION && spectralRadius < 1 - RESOLUTION,
  };
}
