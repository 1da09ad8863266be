import type { Chart } from '../content.ts';
import { isKnown } from '../format.ts';
import { compose } from './compose.ts';
import { type Axis, type Grouped, layer, type PlotOptions, position } from './plot.ts';

interface HistogramOptions extends PlotOptions {
  readonly values: readonly (Grouped & { readonly value: number | null | undefined })[];
  readonly x: Axis;
  /** The most bins to use. All series and panels share them. */
  readonly bins?: number;
}

/** Counts of known values. Series are drawn over one another, never stacked; past three, use panels. */
export function histogram({ values, x: axis, bins = 24, ...options }: HistogramOptions): Chart {
  const rows = values.flatMap(({ value, series, panel }) =>
    isKnown(value) ? [{ role: 'value', x: value, series, panel }] : [],
  );
  if (rows.length === 0) return undefined;

  const x = position(
    'x',
    axis,
    rows.map((row) => row.x),
  );
  const y = {
    aggregate: 'count',
    type: 'quantitative',
    title: 'Count',
    stack: null,
    axis: { tickCount: 5, tickMinStep: 1 },
  };
  const extent = typeof axis === 'string' ? undefined : axis.domain;
  const opacity = rows.some(({ series }) => series !== rows[0]?.series) ? 0.6 : 1;
  return compose({
    ...options,
    rows,
    x,
    layers: (bySeries) => [
      layer(
        'value',
        { type: 'bar', opacity },
        { x: { ...x, bin: { maxbins: bins, extent } }, y, color: bySeries() },
      ),
    ],
  });
}
