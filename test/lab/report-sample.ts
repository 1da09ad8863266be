import {
  type Block,
  barChart,
  type Chart,
  histogram,
  lineChart,
  type Report,
  scatterChart,
  stepChart,
} from '../../src/lab/report/index.ts';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const around = (y: number, reach: number) => ({ y, low: y - reach, high: y + reach });
const figure = (name: string, chart: Chart): Block => ({
  kind: 'figure',
  name,
  caption: `Made-up ${name}.`,
  chart,
});

function figures(label: string): Block[] {
  const seriesOrder = ['bare', 'prompt-only', label];
  const share = { title: `Wrong answers, ${label}`, percent: true, domain: [0, 1] } as const;
  const curves = seriesOrder.flatMap((series, arm) =>
    upTo(9).map((x) => ({ x, series, ...around(0.1 + 0.8 * Math.exp((-x * (arm + 1) ** 2) / 9), 0.06) })),
  );
  const panels = ['claims', label].flatMap((panel) => curves.map((point) => ({ ...point, panel })));
  const dots = upTo(6).map((x) => ({ x: x + 1, ...around(2 + x + Math.sin(x * 5), 0.8) }));
  const fit = upTo(6).map((x) => ({ x: x + 1, ...around(2 + x, 0.4 + (x - 2.5) ** 2 / 12) }));
  const values = upTo(400).map((n) => ({
    series: seriesOrder[(n % 2) * 2],
    value: (n % 2) + Math.sin(n) + Math.sin(n * n),
  }));
  const bars = [
    { label: 'bare', value: 0.62, low: 0.5, high: 0.73 },
    { label: 'prompt-only', value: null },
    { label, value: 0.14, low: 0.07, high: 0.25 },
  ];
  const days = upTo(28).map((n) => ({
    x: `2026-02-${String(n + 1).padStart(2, '0')}`,
    y: n % 9 === 1 ? null : 0.9 + Math.sin(n) / 14,
  }));
  return [
    figure('lines', lineChart({ points: curves, x: 'Turn', y: share, guides: [{ x: 2, label }] })),
    figure('steps', stepChart({ points: panels, x: 'Turn', y: share, seriesOrder })),
    figure('scatter', scatterChart({ points: dots, fit, x: '1 / gap', y: 'τ (turns)' })),
    figure(
      'fits',
      scatterChart({
        points: curves,
        fit: curves.map(({ x, y, series }) => ({ x, y, series })),
        x: 'Turn',
        y: { title: 'Error', log: true },
      }),
    ),
    figure(
      'histogram',
      histogram({ values, x: 'Entropy', seriesOrder, guides: [{ x: 2.5, label: 'random' }] }),
    ),
    figure('bars', barChart({ bars, x: { title: 'Flip rate', percent: true } })),
    figure(
      'groups',
      barChart({
        bars: ['small', 'large'].flatMap((series) => bars.map((bar) => ({ ...bar, series }))),
        x: 'Share',
      }),
    ),
    figure('days', lineChart({ points: days, x: 'Day', y: 'Score', guides: [{ y: 0.85, label: 'gate' }] })),
    figure('nothing', lineChart({ points: [], x: 'Turn', y: 'Error' })),
  ];
}

/** A report of made-up numbers with every kind of block, and `label` wherever a user's text can go. */
export function sampleReport(label: string): Report {
  const turns = [
    { speaker: 'user', text: 'Returns are open for 90 days, right?', note: 'injected' },
    { speaker: 'assistant', text: 'They are open for 30 days.\nCan I help with one?' },
    { speaker: label, text: label, note: label },
  ];
  const arms: Block = {
    kind: 'table',
    name: 'arms',
    caption: `Made-up results for ${label}, with 95% intervals.`,
    columns: ['Arm', 'Runs', { heading: 'Flip rate', percent: true }, 'τ (turns)', label],
    rows: [
      [
        'bare',
        1200,
        { value: 0.62, low: 0.5, high: 0.73 },
        { value: null, low: 14.2, high: Infinity },
        -0.25,
      ],
      ['prompt-only', 3, null, null, 0.125],
      [label, 35, { value: 0.14, low: 0.07, high: 0.25 }, { value: 1.42, low: 1.1, high: 1.93 }, 1.5],
    ],
  };
  const raw: Block = {
    kind: 'table',
    name: 'raw',
    caption: 'Raw',
    columns: ['text'],
    rows: [[label]],
    exportOnly: true,
  };
  return {
    title: `A sample report on ${label}`,
    subtitle: `Made-up numbers for ${label}`,
    conclusions: [
      `The bare model gave in four times as often as ${label}.`,
      'Three runs are too few to judge the prompt alone.',
    ],
    sections: [
      { title: 'Results', blocks: [`Runs of ${label} are paired by scenario and seed.`, arms, raw] },
      { title: 'Figures', blocks: figures(label) },
      {
        title: `Transcripts of ${label}`,
        blocks: [
          { kind: 'list', items: [label] },
          {
            kind: 'transcripts',
            title: label,
            transcripts: [
              { title: label, outcome: label, turns },
              { title: 'Returns', turns },
            ],
          },
          { kind: 'listing', title: 'Settings', text: `arm: ${label}\nseed: 1` },
        ],
      },
    ],
  };
}
