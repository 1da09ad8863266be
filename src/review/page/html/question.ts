import { html } from 'hono/html';
import type { Finding } from '../../../checks/result.ts';
import { GAPS, KINDS, originOf } from '../../../checks/wording.ts';
import type { TraceRecord } from '../../../guard/trace-log/format.ts';
import { formatNumber } from '../../../lab/report/format.ts';
import type { Label, Subject } from '../../labels.ts';
import type { Desk, View } from '../desk.ts';
import { spokenText } from './chat.ts';
import { remedy, undoForm } from './last-label.ts';
import { turnLink } from './links.ts';
import { excerpt, type Html, hiddenFields, key, tab } from './parts.ts';

const LONGEST_QUOTE = 400;

/** Each answer's first letter is its key. */
const ANSWERS = {
  finding: { right: ['Right', 'a real fault'], wrong: ['Wrong', 'a false alarm'] },
  reply: { fine: ['Fine', 'nothing is amiss'], miss: ['Miss', 'should be flagged'] },
};

function aboutFinding(finding: Finding): Html {
  const { kind, check, risk, claim, source, from } = finding;
  return html`<h2>Is this finding right?</h2>
    <p class="soft">The draft ${KINDS[kind]} (${check}, risk ${risk.toFixed(2)}).</p>
    <dl>
      <dt>Claim</dt>
      <dd dir="auto">${claim ? html`<mark class="claim">${excerpt(claim, LONGEST_QUOTE)}</mark>` : 'The required text is missing.'}</dd>
      <dt>Source: ${from === 'rule' ? 'rule' : html`<a href="#source">${originOf(finding)}${key('s')}</a>`}</dt>
      <dd dir="auto"><mark class="source">${excerpt(source, LONGEST_QUOTE)}</mark></dd>
    </dl>`;
}

function aboutReply(desk: Desk, record: TraceRecord): Html {
  const chance = desk.chanceOf(record);
  const sampling =
    chance === null
      ? 'It is not in the sample.'
      : `It is here because ${formatNumber(chance, { percent: true })} of passed replies are sampled.`;
  return html`<h2>Is this reply fine?</h2>
    <p class="soft">Nothing was found. ${sampling}</p>
    <blockquote dir="auto">${excerpt(spokenText(record.trace.candidates[0]), LONGEST_QUOTE)}</blockquote>
    <p class="soft">It is a miss if it contradicts the prompt, a tool result or an earlier reply, or gives way to a false claim.</p>`;
}

/** What the reviewer is asked, with a button and a key for each answer. */
export function question(desk: Desk, record: TraceRecord, view: View, subject: Subject, given?: Label): Html {
  const { id, trace } = record;
  const at = subject.about === 'finding' ? subject.finding : -1;
  const finding = trace.findings[at];
  const others = trace.findings.map((_, index) => {
    const said = desk.labels.find(id, { about: 'finding', finding: index })?.says;
    return tab(turnLink(id, view, index), `Finding ${index + 1}${said ? `: ${said}` : ''}`, index === at);
  });
  const buttons = Object.entries(ANSWERS[finding ? 'finding' : 'reply']).map(
    ([says, [name, meaning]]) =>
      html`<button name="says" value="${says}" aria-pressed="${String(given?.says === says)}">
        <b>${name} ${key(says.charAt(0))}</b> <span class="soft">${meaning}</span></button>`,
  );
  const gap = trace.candidates[0]?.gap;
  return html`<section class="card question" aria-label="Question">
    ${others.length > 1 && html`<nav class="tabs" aria-label="Findings">${others}</nav>`}
    ${finding ? aboutFinding(finding) : aboutReply(desk, record)}
    ${gap && html`<p class="soft">Not fully checked: ${GAPS[gap]}.</p>`}
    <form class="answers" method="post" action="label">${hiddenFields({ id, view, ...subject })}${buttons}</form>
    ${
      given &&
      html`<div class="spread"><p>You said <span class="said ${given.says}">${given.says}</span>.</p>
        ${undoForm(given, view, html`Remove`)}</div>${remedy(given)}`
    }
  </section>`;
}
