import { basename } from 'node:path';
import { html } from 'hono/html';
import { formatNumber } from '../../../lab/report/format.ts';
import type { Desk } from '../desk.ts';
import { listLink } from './links.ts';
import { type Html, key, tab } from './parts.ts';

interface Page {
  readonly title: string;
  readonly section?: 'overview' | 'review' | 'turns';
  readonly body: Html;
}

/** The script refreshes each element that has `data-live` and an id, when the log has grown. */
export function layout(desk: Desk, { title, section, body }: Page): Html {
  const { turns, path } = desk.index;
  const waiting = html`<span class="count" id="waiting" data-live>${formatNumber(desk.idsIn('queue').length)}</span>`;
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · phaselock review</title>
  <link rel="icon" href="icon.svg">
  <link rel="stylesheet" href="page.css">
  <script type="module" src="page.js"></script>
</head>
<body data-stamp="${turns.length} ${String(turns.at(-1)?.id)}">
  <header class="top">
    <span class="brand"><img src="icon.svg" alt="" width="22" height="22">phaselock</span>
    <nav aria-label="Pages">
      ${tab('overview', html`Overview ${key('o')}`, section === 'overview')}
      ${tab('turn', html`Review ${waiting} ${key('q')}`, section === 'review')}
      ${tab(listLink('all'), html`Turns ${key('t')}`, section === 'turns')}
    </nav>
    <span class="soft log">${basename(path)}</span>
  </header>
  <p id="problem" role="alert"></p>
  <main>${body}</main>
  <footer class="soft">
    <span>Labels by <bdi>${desk.labels.reviewer}</bdi> go to <bdi>${basename(desk.labels.path)}</bdi>. Times are in UTC.</span>
    <label><input type="checkbox" id="shortcuts" checked> One-key shortcuts</label>
  </footer>
</body>
</html>`;
}

export function problemPage(desk: Desk, title: string, message: string): Html {
  return layout(desk, {
    title,
    body: html`<div class="card empty"><h1>${title}</h1><p>${message}</p></div>`,
  });
}
