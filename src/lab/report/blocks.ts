import { html, raw } from 'hono/html';
import type { Block, Figure, Table, Transcript } from './content.ts';
import { renderSvg } from './render-svg.ts';
import { tableHtml } from './tables.ts';

function transcriptHtml({ title, outcome, turns }: Transcript) {
  const turnsHtml = turns.map(
    ({ speaker, text, note }) =>
      html`<div class="${note ? 'noted' : ''}"><dt>${speaker}${note && html` <small>${note}</small>`}</dt><dd dir="auto">${text}</dd></div>\n`,
  );
  return html`<details><summary>${title}${outcome && html` <small>${outcome}</small>`}</summary><dl>${turnsHtml}</dl></details>\n`;
}

async function captionedHtml(block: Table | Figure, number: number) {
  const id = `${block.kind}-${number}`;
  const label = `${block.kind === 'table' ? 'Table' : 'Figure'} ${number}.`;
  const caption = html`<figcaption id="${id}"><b>${label}</b> ${block.caption}</figcaption>`;
  // A keyboard can scroll a wide table or figure only if it can reach it.
  const scrolling = (role: string, content: unknown) =>
    html`<div class="scroll" tabindex="0" role="${role}" aria-labelledby="${id}">${content}</div>`;
  if (block.kind === 'table')
    return html`<figure>${caption}${scrolling('group', tableHtml(block, id))}</figure>`;
  const drawing = block.chart
    ? scrolling('img', raw(await renderSvg(block.chart, block.name)))
    : html`<p class="empty">Too little data to draw.</p>`;
  return html`<figure>${drawing}${caption}</figure>`;
}

/** `counts` holds the numbers that tables and figures have reached, and is updated. */
export function blockHtml(block: Block, counts: { table: number; figure: number }) {
  if (typeof block === 'string') return html`<p>${block}</p>`;
  switch (block.kind) {
    case 'list':
      return html`<ul>${block.items.map((item) => html`<li>${item}</li>`)}</ul>`;
    case 'listing':
      return html`<details><summary>${block.title}</summary><pre>\n${block.text}</pre></details>`;
    case 'transcripts':
      return html`<details><summary>${block.title} <small>${block.transcripts.length}</small></summary>${block.transcripts.map(transcriptHtml)}</details>`;
    default:
      if (block.kind === 'table' && block.exportOnly) return '';
      counts[block.kind] += 1;
      return captionedHtml(block, counts[block.kind]);
  }
}
