import { html } from 'hono/html';
import type { CandidateTrace } from '../../../guard/trace.ts';
import type { TraceRecord } from '../../../guard/trace-log/format.ts';
import { CRITERIA } from '../../../guard/why-after.ts';
import type { Desk, View } from '../desk.ts';
import { whyWon } from '../why-won.ts';
import { spokenText } from './chat.ts';
import { undoForm } from './last-label.ts';
import { badge, type Html, hiddenFields, key } from './parts.ts';

const DIGIT_KEYS = 9;

function scoresIn({ scores, potential }: CandidateTrace): Html {
  const figures = CRITERIA.map((name) => {
    const score = scores?.[name] ?? null;
    return score !== null && html`<li>${name} <b>${score.toFixed(2)}</b></li>`;
  });
  return html`<ul class="scores">${figures}
    ${potential && html`<li>total <b>${potential.total.toFixed(3)}</b></li>`}</ul>`;
}

/** Each candidate, why it was or was not sent, and the vote. */
export function candidates(desk: Desk, record: TraceRecord, view: View): Html {
  const { id, trace } = record;
  const reasons = whyWon(record);
  const vote = desk.labels.find(id, { about: 'winner' });
  const ballot = (index: number): Html =>
    vote?.about === 'winner' && vote.candidate === index
      ? undoForm(vote, view, html`<span class="said vote">Your vote</span> Remove`)
      : html`<form method="post" action="label">
          ${hiddenFields({ id, view, about: 'winner', says: 'vote', candidate: index })}
          <button class="small" aria-label="Vote for candidate ${index + 1}">Vote ${index < DIGIT_KEYS && key(String(index + 1))}</button></form>`;
  const hasChoice = trace.candidates.length > 1;
  const items = trace.candidates.map(
    (candidate, index) => html`<li class="${index === trace.winner ? 'winner' : ''}">
      <div class="spread"><h3>${index + 1}. ${candidate.purpose} ${badge(candidate.verdict)}</h3>${hasChoice && ballot(index)}</div>
      ${hasChoice && html`<div class="words" dir="auto">${spokenText(candidate)}</div>`}
      <p class="why">${reasons[index]}</p>
      ${scoresIn(candidate)}
    </li>`,
  );
  return html`<section class="card candidates" aria-label="Candidates">
    <h2>${hasChoice ? 'Candidates' : 'Outcome'}</h2>
    ${hasChoice && html`<p class="soft">The better verdict wins, and then the lower total. Vote for the one that should have won.</p>`}
    <ol>${items}</ol></section>`;
}
