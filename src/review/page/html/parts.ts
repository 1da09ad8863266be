import { html } from 'hono/html';
import type { Verdict } from '../../../checks/result.ts';

/** Made only by the `html` tag, which escapes every string put into it. */
export type Html = ReturnType<typeof html>;

const VERDICTS: Record<Verdict, string> = {
  pass: 'Passed',
  doubt: 'In doubt',
  flag: 'Flagged',
  unchecked: 'Unchecked',
};

export function badge(verdict: Verdict): Html {
  return html`<span class="badge ${verdict}">${VERDICTS[verdict]}</span>`;
}

/** Put inside a link or a button, which the key then presses. */
export function key(name: string): Html {
  return html`<kbd aria-hidden="true" data-key="${name}">${name}</kbd>`;
}

export function tab(href: string, content: Html | string, isCurrent: boolean): Html {
  return html`<a href="${href}" aria-current="${isCurrent ? 'page' : 'false'}">${content}</a>`;
}

export function hiddenFields(fields: Record<string, string | number>): Html[] {
  return Object.entries(fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
}

export function excerpt(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** "2026-03-02 10:00:00", in UTC. */
export function timeText(time: number | string): string {
  return new Date(time).toISOString().slice(0, 19).replace('T', ' ');
}
