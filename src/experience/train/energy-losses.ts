import type { Random } from '../../stats/random.ts';
import { dot, sigmoid, sum } from '../../stats/vector.ts';
import { energyAt, type Machine } from '../energy.ts';
import { addInto, dotAt, minus, normalVector, softplus, zeros } from '../numeric.ts';

type Point = readonly number[];

function activations({ units }: Machine, v: Point): number[] {
  return units.map(({ row, bias }) => sigmoid(dotAt(row, 0, v) + bias));
}

/** pᵢ(vᵢ − bᵢ): the quadratic term's slope by v. */
function pulls({ means, precisions }: Machine, v: Point): number[] {
  return minus(v, means).map((gap, at) => gap * (precisions[at] as number));
}

/** Adds times · ∂E(v)/∂weights to the gradient. */
function addEnergySlopes(machine: Machine, v: Point, times: number, gradient: number[]): void {
  const pull = pulls(machine, v);
  const halfSquares = minus(v, machine.means).map((gap, at) => (gap * (pull[at] as number)) / 2);
  addInto(gradient, pull, -times);
  addInto(gradient, [...halfSquares, 1], times, v.length);
  const [active, input] = [activations(machine, v), [...v, 1]];
  for (const [unit, { start }] of machine.units.entries())
    addInto(gradient, input, -times * (active[unit] as number), start);
}

/** One Gibbs sweep, through the hidden units and back, which leaves e^−E invariant. */
export function gibbsSweep(machine: Machine, v: Point, random: Random): number[] {
  const push = zeros(v.length);
  const active = activations(machine, v);
  for (const [unit, { row }] of machine.units.entries())
    if (random.fraction() < (active[unit] as number)) addInto(push, row, 1);
  return normalVector(v.length, random).map((draw, at) => {
    const precision = machine.precisions[at] as number;
    return (machine.means[at] as number) + (push[at] as number) / precision + draw / Math.sqrt(precision);
  });
}

/** Contrastive divergence: E(data) − E(sample), with the model's own sample held fixed. */
export function divergenceLoss(machine: Machine, data: Point, sample: Point, gradient: number[]): number {
  addEnergySlopes(machine, data, 1, gradient);
  addEnergySlopes(machine, sample, -1, gradient);
  return energyAt(machine, data) - energyAt(machine, sample);
}

/** Noise-contrastive estimation: the cross-entropy of telling data from noise, whose energy is known. */
export function noiseContrastLoss(
  machine: Machine,
  noise: Machine,
  [data, drawn]: readonly [Point, Point],
  gradient: number[],
): number {
  const side = (v: Point, sign: number): number => {
    const wrongness = sign * (energyAt(machine, v) - energyAt(noise, v));
    addEnergySlopes(machine, v, sign * sigmoid(wrongness), gradient);
    return softplus(wrongness);
  };
  return side(data, 1) + side(drawn, -1);
}

/** Hyvärinen's score matching, ½‖∇E‖² − ∇²E, with the exact Laplacian. */
export function scoreMatchingLoss(machine: Machine, v: Point, gradient: number[]): number {
  const { precisions, units } = machine;
  const [pull, active, input] = [pulls(machine, v), activations(machine, v), [...v, 1]];
  const slope = [...pull];
  for (const [unit, { row }] of units.entries()) addInto(slope, row, -(active[unit] as number));

  let laplacian = sum(precisions);
  for (const [unit, { row, start }] of units.entries()) {
    const on = active[unit] as number;
    const [bend, length] = [on * (1 - on), dot(row, row)];
    laplacian -= bend * length;
    addInto(gradient, input, bend * ((1 - 2 * on) * length - dot(slope, row)), start);
    addInto(gradient, slope, -on, start);
    addInto(gradient, row, 2 * bend, start);
  }
  const byMeans = slope.map((part, at) => -part * (precisions[at] as number));
  const byPrecisions = slope.map((part, at) => part * (pull[at] as number) - (precisions[at] as number));
  addInto(gradient, [...byMeans, ...byPrecisions], 1);
  return dot(slope, slope) / 2 - laplacian;
}
