import { groupBy } from '../../../stats/group-by.ts';
import type { Chart } from '../content.ts';
import { isKnown } from '../format.ts';
import { stepChart } from './curves.ts';
import type { Axis, Grouped, PlotOptions } from './plot.ts';

/** So that 0.3 falls in the bin that starts at 0.3, though 0.3 / 0.1 is under 3. */
const ROUNDING = 1e-9;

interface HistogramOptions extends PlotOptions {
  readonly values: readonly (Grouped & { readonly value: number | null | undefined })[];
  readonly x: Axis;
  /** About the most bins to use. All series and panels share them. */
  readonly bins?: number;
}

/** Bins of a round width that cover the values. The last one holds its upper edge too. */
function binsOver(values: readonly number[], most: number) {
  const [least, greatest] = [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ];
  const narrowest = (greatest - least || Math.abs(least) || 1) / most;
  const power = 10 ** Math.floor(Math.log10(narrowest));
  const width = power * ([1, 2, 5].find((factor) => factor * power >= narrowest) ?? 10);
  const first = Math.floor(least / width + ROUNDING);
  const count = Math.max(1, Math.ceil(greatest / width - ROUNDING) - first);
  return {
    count,
    edge: (bin: number) => (first + bin) * width,
    binOf: (value: number) => Math.min(count - 1, Math.floor(value / width + ROUNDING) - first),
  };
}

/** Counts of the known values. Each series is an outline, since overlaid bars look stacked; past three, use panels. */
export function histogram({ values, bins = 30, ...options }: HistogramOptions): Chart {
  const known = values.flatMap(({ value, ...group }) => (isKnown(value) ? [{ ...group, value }] : []));
  if (known.length === 0) return undefined;
  const domain = (typeof options.x === 'object' && options.x.domain) || [];
  const { count, edge, binOf } = binsOver([...domain, ...known.map(({ value }) => value)], bins);

  const groups = groupBy(known, ({ series, panel }) => JSON.stringify([series, panel]));
  const points = [...groups.values()].flatMap((members) => {
    const binned = groupBy(members, ({ value }) => binOf(value));
    const { series, panel } = members[0] ?? {};
    // One more at each end brings the outline down to zero.
    return Array.from({ length: count + 2 }, (_, index) => {
      const y = binned.get(index - 1)?.length ?? 0;
      return { x: edge(Math.max(0, index - 1)), y, low: 0, high: y, series, panel };
    });
  });
  return stepChart({ ...options, points, y: 'Count' });
}
