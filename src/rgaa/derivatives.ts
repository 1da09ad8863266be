import { Matrix } from 'ml-matrix';
import { gradientAt, slopesAlong } from './gradient.ts';
import type { State, System } from './system.ts';

/** Longer than the gradient's, since the function may itself be a difference, with that one's rounding. */
const STRIDE = 1e-4;

/** Row i holds the derivatives of the map's coordinate i. */
export function jacobian(map: (state: State) => State, state: State): Matrix {
  return new Matrix(state.map((_, axis) => slopesAlong(map, state, axis, STRIDE))).transpose();
}

/** The potential's second derivatives, by rows. */
export function hessian(system: System, state: State): number[][] {
  const slopes = jacobian((near) => gradientAt(system, near), state);
  return Matrix.add(slopes, slopes.transpose()).div(2).to2DArray();
}
