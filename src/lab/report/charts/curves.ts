import { groupBy } from '../../../stats/group-by.ts';
import type { Chart } from '../content.ts';
import { isKnown } from '../format.ts';
import { compose } from './compose.ts';
import { type Axis, layer, type Part, type PlotOptions, type Point, position } from './plot.ts';

const DASHES = [
  [1, 0],
  [7, 3],
  [2, 2],
  [8, 3, 2, 3],
  [12, 4],
  [4, 4],
  [1, 4],
];
const SHAPES = ['circle', 'square', 'triangle-up', 'diamond', 'cross', 'triangle-down', 'triangle-right'];
const CROWD = 300;

interface CurveOptions extends PlotOptions {
  readonly points: readonly Point[];
  readonly x: Axis;
  readonly y: Axis;
}

interface Drawing extends Omit<CurveOptions, 'points'> {
  readonly line: readonly Point[];
  readonly dots: readonly Point[];
  readonly interpolate?: 'step-after';
}

/** Vega draws infinity, and zero on a log scale, as a broken path. */
function drawable(value: number | null | undefined, axis: Axis): number | null {
  return isKnown(value) && (value > 0 || typeof axis === 'string' || !axis.log) ? value : null;
}

function rowsOf(points: readonly Point[], role: string, axes: Pick<Drawing, 'x' | 'y'>) {
  return points
    .filter(({ x }) => typeof x === 'string' || drawable(x, axes.x) !== null)
    .map(({ x, y, low, high, series, panel }) => ({
      role,
      x,
      series,
      panel,
      y: drawable(y, axes.y),
      low: drawable(low, axes.y),
      high: drawable(high, axes.y),
    }));
}

/** A line shows nothing of a point with no neighbour, so such a point gets a dot. */
function lonePoints(line: readonly Point[]): Point[] {
  const curves = groupBy(line, ({ series, panel }) => JSON.stringify([series, panel]));
  return [...curves.values()].flatMap((curve) =>
    curve.filter((row, at) => isKnown(row.y) && !isKnown(curve[at - 1]?.y) && !isKnown(curve[at + 1]?.y)),
  );
}

function draw(drawing: Drawing): Chart {
  const line = rowsOf(drawing.line, 'line', drawing);
  const isScatter = drawing.dots.length > 0;
  const dots = rowsOf(isScatter ? drawing.dots : lonePoints(line), 'dot', drawing);
  const rows = isScatter ? [...dots, ...line] : [...line, ...dots];
  if (!rows.some(({ y }) => y !== null)) return undefined;

  const room = dots.length > 0 ? { padding: 10, nice: false } : { nice: false };
  const x = position(
    'x',
    drawing.x,
    rows.map((row) => row.x),
    room,
  );
  const y = position(
    'y',
    drawing.y,
    rows.map((row) => row.y),
  );
  const interval = { y: { ...y, field: 'low' }, y2: { field: 'high' } };
  const clip = [drawing.x, drawing.y].some((axis) => typeof axis !== 'string' && axis.domain);
  const path: Part = { clip, interpolate: drawing.interpolate ?? 'linear' };
  const dot = dots.length > CROWD ? { size: 14, opacity: 0.45 } : { size: 48, opacity: 0.85 };
  const hasInterval = ({ low, high }: Point): boolean => isKnown(low) && isKnown(high);

  return compose({
    ...drawing,
    rows,
    x,
    y,
    layers(bySeries) {
      const { color, unlisted } = bySeries;
      // The legend shows either shapes or dashes, not both.
      const strokeDash = isScatter ? undefined : bySeries.among(DASHES);
      const dotStyle = isScatter ? { color, shape: bySeries.among(SHAPES) } : { fill: unlisted };
      return [
        line.some(hasInterval) &&
          layer('line', { ...path, type: 'area', opacity: 0.16 }, { x, ...interval, fill: unlisted }),
        line.length > 0 &&
          layer('line', { ...path, type: 'line', strokeWidth: 2 }, { x, y, color, strokeDash }),
        dots.some(hasInterval) &&
          layer('dot', { type: 'rule', clip, opacity: 0.7 }, { x, ...interval, stroke: unlisted }),
        dots.length > 0 && layer('dot', { ...dot, type: 'point', filled: true, clip }, { x, y, ...dotStyle }),
      ].filter((each) => each !== false);
    },
  });
}

/** A line for each series, with a band from `low` to `high` where points have them. */
export function lineChart({ points, ...options }: CurveOptions): Chart {
  return draw({ ...options, line: points, dots: [] });
}

/** As `lineChart`, but each value holds until the next x, as in a Kaplan-Meier curve. */
export function stepChart({ points, ...options }: CurveOptions): Chart {
  return draw({ ...options, line: points, dots: [], interpolate: 'step-after' });
}

/** Dots, with whiskers from `low` to `high`. `fit` is points along a fitted line or curve, with its band. */
export function scatterChart({
  points,
  fit = [],
  ...options
}: CurveOptions & { readonly fit?: readonly Point[] }): Chart {
  return draw({ ...options, line: fit, dots: points });
}
