import type { Config } from 'vega-lite';

/** Follows the page's text, light or dark, and is black in a file of its own. */
const INK = 'currentColor';

/** Okabe and Ito's colours for colour-blind readers, with grey for their yellow, which is lost on white. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#8c8c8c', INK];

const labels = { labelColor: INK, labelFontSize: 12, labelLimit: 260 };
const titles = { titleColor: INK, titleFontSize: 13, titleFontWeight: 'normal' } as const;

export const THEME: Config = {
  // The figure as a whole is labelled. Vega-Lite would build each mark's label as an expression, from users' text.
  aria: false,
  font: 'system-ui, Helvetica, Arial, sans-serif',
  background: 'white',
  padding: 8,
  view: { stroke: null, continuousWidth: 600, continuousHeight: 280 },
  range: { category: COLOURS, ramp: { scheme: 'viridis' }, heatmap: { scheme: 'viridis' } },
  mark: { color: COLOURS[0] },
  text: { color: INK },
  rule: { color: INK },
  title: { color: INK, subtitleColor: INK },
  axis: {
    ...labels,
    ...titles,
    titlePadding: 10,
    labelPadding: 4,
    gridColor: INK,
    gridOpacity: 0.09,
    domainColor: INK,
    domainOpacity: 0.4,
    tickColor: INK,
    tickOpacity: 0.4,
  },
  legend: {
    ...labels,
    ...titles,
    orient: 'top',
    title: null,
    columns: 4,
    symbolOpacity: 1,
    symbolStrokeWidth: 2,
    symbolLimit: 0,
  },
  header: { ...labels, ...titles, labelFontSize: 13, labelFontWeight: 600 },
};
