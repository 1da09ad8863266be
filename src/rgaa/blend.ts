import { softmax, type Vector } from '../stats/vector.ts';

/** RGAA's update, (1 − ε)·f(x) + ε·g(x), given where the system would go alone and where descent leads. */
export function blend(intrinsic: Vector, corrected: Vector, epsilon: number): number[] {
  const blended = [...intrinsic];
  for (let axis = 0; axis < blended.length; axis++)
    blended[axis] = (1 - epsilon) * (blended[axis] ?? 0) + epsilon * (corrected[axis] ?? Number.NaN);
  return blended;
}

/** The gradient step for shares that sum to 1: g(x)ᵢ ∝ xᵢ · exp(−η · Fᵢ). A share of 0 stays 0. */
export function descendOnSimplex(shares: Vector, potentials: Vector, eta: number): number[] {
  return softmax(Array.from(shares, (share, index) => Math.log(share) - eta * (potentials[index] ?? 0)));
}
