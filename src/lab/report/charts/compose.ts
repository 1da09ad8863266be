import type { Chart } from '../content.ts';
import { printable } from '../printable.ts';
import { distinct, type Grouped, labelLookup, layer, type Part, type PlotOptions } from './plot.ts';

const WIDTH = 620;
const PANEL_GAP = 24;
/** About how wide a letter of a panel's title is. */
const LETTER = 7;

/** Encodings of the series. Each is undefined when the rows name none. */
interface BySeries {
  readonly color?: Part;
  /** The same colours, left out of the legend. */
  readonly unlisted?: Part;
  /** Dashes or shapes. */
  among(range: readonly unknown[]): Part | undefined;
}

interface Composition extends PlotOptions {
  readonly rows: readonly (Grouped & { readonly role: string })[];
  readonly layers: (bySeries: BySeries) => Part[];
  /** The encodings of the axes, for guides to follow. */
  readonly x: Part;
  readonly y?: Part;
  readonly height?: number;
  /** Room for long labels beside the plot. */
  readonly margin?: number;
}

function guideLayers({ guides = [], x, y }: Composition): Part[] {
  const rule = { type: 'rule', strokeDash: [4, 4], opacity: 0.6 };
  const label = { type: 'text', fontSize: 11 };
  const text = { field: 'note' };
  const upright = [
    layer('x guide', rule, { x }),
    layer('x guide', { ...label, align: 'left', baseline: 'top', dx: 4, y: 2 }, { x, text }),
  ];
  const level = [
    layer('y guide', rule, { y }),
    layer(
      'y guide',
      { ...label, align: 'right', baseline: 'bottom', dy: -3, x: { expr: "range('x')[1]" } },
      { y, text },
    ),
  ];
  return [
    ...(guides.some((guide) => 'x' in guide) ? upright : []),
    ...(y && guides.some((guide) => 'y' in guide) ? level : []),
  ];
}

function seriesEncodings(order: readonly string[], shown: readonly string[]): BySeries {
  if (shown.length === 0) return { among: () => undefined };
  const domain = [...order.keys()];
  const legend = {
    ...labelLookup(order),
    values: shown.map((name) => order.indexOf(name)).sort((a, b) => a - b),
  };
  const color = { field: 'series', type: 'nominal', scale: { domain }, legend };
  return {
    color,
    // Vega-Lite merges the legends of one field, and would hide them all.
    unlisted: { ...color, field: 'unlisted', legend: null },
    among: (range) => ({
      ...color,
      scale: { domain, range },
      legend: { ...legend, symbolSize: Array.isArray(range[0]) ? 500 : 100 },
    }),
  };
}

/** Puts layers together with their data, guides and legend, in panels if the rows name any. */
export function compose(composition: Composition): Chart {
  const { rows, layers, seriesOrder = [], guides = [], height, margin = 0 } = composition;
  const [shown, panels] = [
    distinct(rows.map(({ series }) => series)),
    distinct(rows.map(({ panel }) => panel)),
  ];
  const order = distinct([...seriesOrder, ...shown]);
  const guideRows = (panels.length > 0 ? panels : [undefined]).flatMap((panel) =>
    guides.map(({ label = '', ...at }) => ({
      ...at,
      panel,
      note: printable(label),
      role: 'x' in at ? 'x guide' : 'y guide',
    })),
  );
  const values = [...rows, ...guideRows].map((row: Grouped) => ({
    ...row,
    series: order.indexOf(row.series ?? ''),
    unlisted: order.indexOf(row.series ?? ''),
    panel: panels.indexOf(row.panel ?? ''),
  }));

  const plot = { layer: [...layers(seriesEncodings(order, shown)), ...guideLayers(composition)] };
  if (panels.length === 0)
    return { data: { values }, ...plot, width: WIDTH - margin, height: height ?? 280 } as unknown as Chart;
  const columns = panels.length === 4 ? 2 : Math.min(panels.length, 3);
  const width = Math.floor((WIDTH - margin - PANEL_GAP * (columns - 1)) / columns);
  const isCramped = panels.some((panel) => LETTER * panel.length > width);
  const titles = isCramped ? panels.map((panel) => panel.split(/(?<=,) /)) : panels;
  return {
    data: { values },
    facet: {
      field: 'panel',
      type: 'ordinal',
      header: { title: null, labelLimit: width, ...labelLookup(titles) },
    },
    columns,
    spacing: PANEL_GAP,
    spec: { ...plot, width, height: height ?? 180 },
  } as unknown as Chart;
}
