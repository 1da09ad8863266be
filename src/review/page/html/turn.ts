import { html } from 'hono/html';
import type { TraceRecord } from '../../../guard/trace-log/format.ts';
import { formatNumber } from '../../../lab/report/format.ts';
import { type Desk, subjectsOf, VIEWS, type View } from '../desk.ts';
import { summaryOf } from '../turn-index.ts';
import { candidates } from './candidates.ts';
import { chat } from './chat.ts';
import { lastLabel } from './last-label.ts';
import { layout } from './layout.ts';
import { listLink, turnLink } from './links.ts';
import { badge, type Html, key, timeText } from './parts.ts';
import { question } from './question.ts';

function pager(desk: Desk, id: string, view: View): Html {
  const ids = desk.idsIn(view, id);
  const at = ids.indexOf(id);
  const step = (to: string | undefined, content: Html): Html =>
    to === undefined
      ? html`<button disabled>${content}</button>`
      : html`<a class="button" href="${turnLink(to, view)}">${content}</a>`;
  return html`<nav class="pager" id="pager" data-live aria-label="More turns">
    <a href="${listLink(view)}">${VIEWS[view]}${at >= 0 && `: ${formatNumber(at + 1)} of ${formatNumber(ids.length)}`}</a>
    ${step(ids[at - 1], html`Newer ${key('k')}`)} ${step(ids[at + 1], html`Older ${key('j')}`)}
  </nav>`;
}

/** Opens on the finding asked for, or else on the first that has no label. */
export function turnPage(desk: Desk, record: TraceRecord, view: View, asked?: number): Html {
  const { id, time, trace, group, chat: chatId } = record;
  const { verdict, extraCalls, addedMs } = summaryOf(record);
  const subjects = subjectsOf(record);
  const [first = { about: 'reply' } as const] = subjects;
  const subject = subjects[asked ?? subjects.findIndex((each) => !desk.labels.find(id, each))] ?? first;
  const given = desk.labels.find(id, subject);
  const details = [
    chatId && `chat: ${chatId}`,
    group && `group: ${group}`,
    `${trace.mode} mode`,
    `${extraCalls} extra ${extraCalls === 1 ? 'call' : 'calls'}`,
    `${formatNumber(addedMs, { decimals: 0 })} ms`,
  ].filter(Boolean);
  const body = html`<div class="heading">
      <div><h1>${timeText(time)} ${badge(verdict)}</h1>
        <p class="soft details">${details.map((detail) => html`<bdi>${detail}</bdi>`)}</p></div>
      ${pager(desk, id, view)}
    </div>
    <div class="turn">
      <div class="side">${question(desk, record, view, subject, given)}${lastLabel(desk, view, given)}</div>
      <div>${chat(record, subject.about === 'finding' ? trace.findings[subject.finding] : undefined)}
        ${candidates(desk, record, view)}</div>
    </div>`;
  return layout(desk, {
    title: `Turn of ${timeText(time)}`,
    section: view === 'queue' ? 'review' : 'turns',
    body,
  });
}
