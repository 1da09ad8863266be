import { html } from 'hono/html';
import { stringify } from 'yaml';
import { silencingRule } from '../../../checks/silencing.ts';
import type { Label } from '../../labels.ts';
import type { Desk, View } from '../desk.ts';
import { turnLink } from './links.ts';
import { excerpt, type Html, hiddenFields, key } from './parts.ts';

export function saidIn(label: Label): string {
  return label.about === 'winner' ? `vote for ${label.candidate + 1}` : label.says;
}

export function undoForm(label: Label, view: View, content: Html): Html {
  const subject = { about: label.about, ...(label.about === 'finding' && { finding: label.finding }) };
  return html`<form method="post" action="undo">${hiddenFields({ id: label.turn, view, ...subject })}
    <button class="small">${content}</button></form>`;
}

/** After "wrong", the rule that would silence the finding. */
export function remedy(label: Label): Html | undefined {
  const { trace, messages } = label.logged;
  const finding = label.says === 'wrong' ? trace.findings[label.finding] : undefined;
  if (!finding) return undefined;
  const asked = messages.findLast((message) => message?.role === 'user');
  const request = asked?.cut ? undefined : asked?.text;
  const rule = silencingRule(finding, { request, local: trace.local.findings });
  if (!rule) {
    return html`<p class="soft">${
      finding.kind === 'rule'
        ? 'This came from one of your own rules. Change that rule in your config.'
        : 'The log does not hold enough of this turn to make a rule that silences it.'
    }</p>`;
  }
  return html`<div class="remedy">
    <p class="soft">To silence this finding alone, add this under <code>rules:</code> in your config.</p>
    <pre>${stringify([rule], { lineWidth: 0, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' })}</pre>
    <button class="small" type="button" data-copy><span aria-live="polite">Copy the rule</span> ${key('c')}</button>
  </div>`;
}

function textOf(label: Label): string {
  const { findings, candidates } = label.logged.trace;
  const claim = label.about === 'finding' && findings[label.finding]?.claim;
  return claim || candidates[label.about === 'winner' ? label.candidate : 0]?.text || '(no text)';
}

/** The page has moved on, so this tells what was saved. `shown` is a label that the page shows already. */
export function lastLabel(desk: Desk, view: View, shown?: Label): Html | undefined {
  const label = desk.labels.all().at(-1);
  if (!label) return undefined;
  const link = turnLink(label.turn, 'labelled', label.about === 'finding' ? label.finding : undefined);
  return html`<section class="card last" aria-label="Your last label">
    <div class="spread"><h2>Last label: <span class="said ${label.says}">${saidIn(label)}</span></h2>
      ${undoForm(label, view, html`Undo ${key('u')}`)}</div>
    <p><a dir="auto" href="${link}">${excerpt(textOf(label), 120)}</a></p>
    ${label !== shown && remedy(label)}
  </section>`;
}
