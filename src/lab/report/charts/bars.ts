import type { Chart } from '../content.ts';
import { CANNOT_TELL, isKnown } from '../format.ts';
import { compose } from './compose.ts';
import {
  type Axis,
  distinct,
  type Grouped,
  type Interval,
  labelLookup,
  layer,
  type PlotOptions,
  position,
} from './plot.ts';

const BAR_HEIGHT = 16;
const LABEL_GAP = 12;
const CHARACTER_WIDTH = 7;

interface Bar extends Grouped, Interval {
  readonly label: string;
  readonly value: number | null | undefined;
}

/**
 * Bars from zero, across the page and in the order given, with whiskers from `low` to `high`. An unknown value reads
 * "cannot tell". An `Estimate` spreads into a bar: `{ label: 'bare', ...flipRate }`.
 */
export function barChart({
  bars,
  x: axis,
  ...options
}: PlotOptions & { readonly bars: readonly Bar[]; readonly x: Axis }): Chart {
  if (!bars.some(({ value }) => isKnown(value))) return undefined;
  const labels = distinct(bars.map(({ label }) => label));
  const seriesOf = (some: readonly Bar[]): number => distinct(some.map(({ series }) => series)).length;
  const sideBySide = labels.some((label) => seriesOf(bars.filter((bar) => bar.label === label)) > 1);
  const rows = bars.flatMap(({ label, value, low, high, series, panel }) => {
    const place = { label: labels.indexOf(label), series, panel };
    if (!isKnown(value)) return [{ ...place, role: 'unknown', x: 0 }];
    const whisker = isKnown(low) && isKnown(high) ? [{ ...place, role: 'whisker', x: low, high }] : [];
    return [{ ...place, role: 'bar', x: value }, ...whisker];
  });

  const x = position(
    'x',
    axis,
    rows.map((row) => row.x),
    { zero: true },
  );
  const y = {
    field: 'label',
    type: 'ordinal',
    scale: { paddingInner: 0.3, paddingOuter: 0.2 },
    axis: { title: null, ticks: false, labelPadding: 8, ...labelLookup(labels) },
  };
  const at = { x, y, ...(sideBySide && { yOffset: { field: 'series', type: 'ordinal' } }) };
  return compose({
    ...options,
    rows,
    x,
    height: labels.length * (BAR_HEIGHT * (sideBySide ? seriesOf(bars) : 1) + LABEL_GAP),
    margin: Math.min(220, CHARACTER_WIDTH * Math.max(...labels.map(({ length }) => length))),
    layers: (bySeries) => [
      layer('bar', { type: 'bar', clip: true }, { ...at, x: { ...x, stack: null }, color: bySeries.color }),
      layer('whisker', { type: 'rule', clip: true, strokeWidth: 1.5 }, { ...at, x2: { field: 'high' } }),
      layer('unknown', { type: 'text', text: CANNOT_TELL, align: 'left', dx: 5, fontStyle: 'italic' }, at),
    ],
  });
}
