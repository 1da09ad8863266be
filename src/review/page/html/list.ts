import { html } from 'hono/html';
import type { TraceRecord } from '../../../guard/trace-log/format.ts';
import { formatNumber } from '../../../lab/report/format.ts';
import { type Desk, VIEWS, type View } from '../desk.ts';
import { summaryOf } from '../turn-index.ts';
import { spokenText } from './chat.ts';
import { lastLabel, saidIn } from './last-label.ts';
import { layout } from './layout.ts';
import { listLink, turnLink } from './links.ts';
import { badge, excerpt, type Html, key, tab, timeText } from './parts.ts';

const PAGE_LENGTH = 50;

function row(desk: Desk, record: TraceRecord, view: View): Html {
  const { id, time, verdict, risk } = summaryOf(record);
  const { findings, candidates, outcome } = record.trace;
  const text = findings[0]?.claim || spokenText(candidates[0]) || '(no text)';
  return html`<tr>
    <td class="soft time">${timeText(time)}</td>
    <td>${badge(verdict)}</td>
    <td class="text"><a dir="auto" href="${turnLink(id, view)}">${excerpt(text, 160)}</a></td>
    <td>${risk?.toFixed(2)}</td>
    <td>${outcome}</td>
    <td>${desk.labels.on(id).map(saidIn).join(', ')}</td>
  </tr>`;
}

function nothingIn(desk: Desk, view: View): Html {
  if (view !== 'queue' || desk.labels.all().length === 0)
    return html`<p class="card empty">No turns here yet.</p>`;
  return html`<div class="card empty"><h2>Nothing is left to review</h2>
    <p>Next, <code>phaselock calibrate</code> sets thresholds from your labels.</p></div>`;
}

export async function listPage(desk: Desk, view: View, from?: string): Promise<Html> {
  const ids = desk.idsIn(view, from);
  const start = from === undefined ? 0 : Math.max(0, ids.indexOf(from));
  const end = Math.min(ids.length, start + PAGE_LENGTH);
  const records = await Promise.all(ids.slice(start, end).map((id) => desk.record(id)));
  const newer = listLink(view, start > PAGE_LENGTH ? ids[start - PAGE_LENGTH] : undefined);
  const table = html`<div class="card wide"><table>
      <thead><tr><th>Time</th><th>Draft</th><th>Claim or reply</th><th>Risk</th><th>Sent</th><th>Your labels</th></tr></thead>
      <tbody>${records.map((record) => record && row(desk, record, view))}</tbody>
    </table></div>
    <nav class="pager" aria-label="More turns">
      <span class="soft">${formatNumber(start + 1)} to ${formatNumber(end)} of ${formatNumber(ids.length)}</span>
      ${start > 0 && html`<a class="button" href="${newer}">Newer ${key('k')}</a>`}
      ${end < ids.length && html`<a class="button" href="${listLink(view, ids[end])}">Older ${key('j')}</a>`}
    </nav>`;
  const views = Object.entries(VIEWS).map(([each, name]) => tab(listLink(each as View), name, each === view));
  const body = html`<div class="heading"><h1>Turns</h1><nav class="tabs" aria-label="Filter">${views}</nav></div>
    <div id="rows" data-live>${ids.length > 0 ? table : nothingIn(desk, view)}</div>
    ${lastLabel(desk, view)}`;
  return layout(desk, { title: `Turns: ${VIEWS[view].toLowerCase()}`, section: 'turns', body });
}
