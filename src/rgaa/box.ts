import { PhaselockError } from '../errors.ts';
import { clamp } from '../stats/vector.ts';
import type { State } from './system.ts';

/** The lowest and highest value of each coordinate. */
export type Box = readonly (readonly [number, number])[];

const MOST_GRID_POINTS = 1_000_000;

export function checkBox(box: Box): void {
  if (box.length > 0 && box.every(([low, high]) => low <= high && Number.isFinite(high - low))) return;
  throw new PhaselockError('input', 'Give each coordinate finite bounds, as [lowest, highest].');
}

/** A `project` that keeps a state in the box. */
export function clipTo(box: Box): (state: State) => State {
  return (state) => box.map(([low, high], axis) => clamp(state[axis] ?? Number.NaN, low, high));
}

/** The centres of the cells that cut each side of the box into `cells` equal parts. */
export function gridOver(box: Box, cells: number): State[] {
  checkBox(box);
  if (!Number.isInteger(cells) || cells < 1 || cells ** box.length > MOST_GRID_POINTS) {
    throw new PhaselockError(
      'input',
      `Cannot cut ${box.length} sides into ${cells} cells each; use a whole number that gives a million points at most.`,
    );
  }
  return Array.from({ length: cells ** box.length }, (_, point) =>
    box.map(([low, high], axis) => {
      const cell = Math.floor(point / cells ** axis) % cells;
      return low + ((high - low) * (cell + 0.5)) / cells;
    }),
  );
}
