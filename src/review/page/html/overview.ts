import { html } from 'hono/html';
import { formatNumber, isKnown } from '../../../lab/report/format.ts';
import type { Label } from '../../labels.ts';
import type { Desk } from '../desk.ts';
import { type Figures, PERIODS, type Period, type Trends, trendsOf } from '../trends.ts';
import { barChart } from './chart.ts';
import { layout } from './layout.ts';
import { type Html, tab, timeText } from './parts.ts';

interface Measure {
  readonly name: string;
  readonly figure: keyof Figures;
  readonly write: (value: number) => string;
  readonly note: string;
  readonly behind?: { readonly name: string; readonly figure: keyof Figures };
}

const percent = (value: number): string => formatNumber(value, { percent: true });
const twoPlaces = (value: number): string => formatNumber(value, { decimals: 2 });

const MEASURES: readonly Measure[] = [
  {
    name: 'Flags per 1,000 replies',
    figure: 'flags',
    write: (value) => formatNumber(value, { decimals: value > 0 && value < 100 ? 1 : 0 }),
    note: 'Drafts flagged, before any repair.',
    behind: { name: 'Unchecked', figure: 'unchecked' },
  },
  {
    name: 'Judge share',
    figure: 'judged',
    write: percent,
    note: 'Replies put to the judge.',
    behind: { name: 'In doubt', figure: 'doubts' },
  },
  {
    name: 'Extra calls a reply',
    figure: 'extraCalls',
    write: twoPlaces,
    note: 'Model calls beyond the draft.',
  },
  {
    name: 'Latency',
    figure: 'latency',
    write: (ms) => `${formatNumber(ms, { decimals: 0 })} ms`,
    note: 'Median time beyond the draft.',
    behind: { name: '95th percentile', figure: 'slowLatency' },
  },
  { name: 'Drift', figure: 'drift', write: twoPlaces, note: 'Mean distance from the usual style, 0 to 1.' },
  { name: 'Risk', figure: 'risk', write: twoPlaces, note: 'Mean risk of a contradiction, 0 to 1.' },
];

const replies = ({ replies: count }: Figures): string =>
  `${formatNumber(count)} ${count === 1 ? 'reply' : 'replies'}`;
const written = ({ write }: Measure, value: number): string => (isKnown(value) ? write(value) : 'no data');

function tile(measure: Measure, { whole, bars, first, last }: Trends): Html {
  const { name, figure, note, behind } = measure;
  const series = bars.map((bar) => ({
    title: `${timeText(bar.start)}: ${written(measure, bar[figure])}, over ${replies(bar)}`,
    value: bar[figure],
    behind: behind ? bar[behind.figure] : Number.NaN,
  }));
  const isOneDay = timeText(first).slice(0, 10) === timeText(last).slice(0, 10);
  const tick = (time: number): string => (isOneDay ? timeText(time).slice(11) : timeText(time).slice(0, 16));
  return html`<section class="card tile ${figure}" aria-label="${name}">
    <h2>${name}</h2>
    <p class="figure"><strong>${written(measure, whole[figure])}</strong>
      ${behind && html`<span class="second">${behind.name}: ${written(measure, whole[behind.figure])}</span>`}</p>
    <p class="soft">${note}</p>
    ${barChart(series, name, measure.write)}
    <div class="ticks"><span>${tick(first)}</span><span>${tick(last)}</span></div>
  </section>`;
}

function table({ bars }: Trends): Html {
  const columns = MEASURES.flatMap((measure) => [
    measure,
    ...(measure.behind ? [{ ...measure, ...measure.behind }] : []),
  ]);
  const rows = bars.map(
    (bar) => html`<tr><th scope="row">${timeText(bar.start)}</th><td>${formatNumber(bar.replies)}</td>
      ${columns.map((column) => html`<td>${written(column, bar[column.figure])}</td>`)}</tr>`,
  );
  return html`<table class="numbers">
    <thead><tr><th>From</th><th>Replies</th>${columns.map(({ name }) => html`<th>${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table>`;
}

function progress(desk: Desk): Html {
  const labels = desk.labels.all();
  const count = (said: Label['says']): string =>
    formatNumber(labels.filter(({ says }) => says === said).length);
  const waiting = desk.idsIn('queue').length;
  return html`<section class="card progress" id="progress" data-live aria-label="Your labels">
    <div><h2>Findings</h2><p><b>${count('right')}</b> right, <b>${count('wrong')}</b> wrong</p></div>
    <div><h2>Passed replies</h2><p><b>${count('fine')}</b> fine, <b>${count('miss')}</b> missed</p></div>
    <div><h2>Votes</h2><p><b>${count('vote')}</b></p></div>
    <div><h2>To review</h2><p><b>${formatNumber(waiting)}</b>, with ${percent(desk.rate())} of passed replies sampled</p></div>
    ${waiting > 0 && html`<a class="button primary" href="turn">Review</a>`}
  </section>`;
}

export function overviewPage(desk: Desk, period: Period): Html {
  const { turns, damaged } = desk.index;
  const trends = turns.length > 0 ? trendsOf(turns, period) : undefined;
  const periods = Object.entries(PERIODS).map(([each, { name }]) =>
    tab(`overview?period=${each}`, name, each === period),
  );
  const span =
    trends && `${replies(trends.whole)}, from ${timeText(trends.first)} to ${timeText(trends.last)}.`;
  const body = html`<div class="heading">
      <div><h1>Overview</h1>
        <p class="soft" id="span" data-live>${span} ${damaged > 0 && `Damaged lines skipped: ${formatNumber(damaged)}.`}</p></div>
      <nav class="tabs" aria-label="Period">${periods}</nav>
    </div>
    ${progress(desk)}
    <div class="tiles" id="tiles" data-live>${
      trends
        ? MEASURES.map((measure) => tile(measure, trends))
        : html`<p class="card empty">The log has no turns yet. They will show here as they come.</p>`
    }</div>
    <details class="card"><summary>The same figures as a table</summary>
      <div class="wide" id="figures" data-live>${trends && table(trends)}</div></details>`;
  return layout(desk, { title: 'Overview', section: 'overview', body });
}
