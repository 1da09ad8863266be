import { html } from 'hono/html';
import type { ToolCall } from '../../../chat/message.ts';
import type { Finding } from '../../../checks/result.ts';
import type { TraceRecord } from '../../../guard/trace-log/format.ts';
import type { Html } from './parts.ts';

const ROLES = { system: 'System prompt', user: 'User', assistant: 'Bot', tool: 'Tool result' };
/** These last messages stay open, as do the source, the prompt and tool results. */
const RECENT = 3;
const SHORTEST_FOLD = 3;

interface Spoken {
  readonly text: string;
  readonly toolCalls?: readonly ToolCall[] | undefined;
}

interface Highlight {
  readonly span: string;
  readonly kind: 'claim' | 'source';
}

export function spokenText({ text, toolCalls = [] }: Spoken = { text: '' }): string {
  return [text, ...toolCalls.map((call) => `${call.name}(${call.arguments})`)].filter(Boolean).join('\n');
}

function marked(text: string, highlight?: Highlight): Html | string {
  const start = highlight?.span ? text.indexOf(highlight.span) : -1;
  if (!highlight || start < 0) return text;
  const { span, kind } = highlight;
  return html`${text.slice(0, start)}<mark class="${kind}" id="${kind}">${span}</mark>${text.slice(start + span.length)}`;
}

function bubble(kind: string, heading: Html | string, text: string, highlight?: Highlight): Html {
  return html`<div class="message ${kind}"><div class="role">${heading}</div>
    <div class="words" dir="auto">${marked(text || '(no text)', highlight)}</div></div>`;
}

/** The chat and the draft, with a finding's claim and source marked. Earlier talk is folded. */
export function chat({ messages, facts, trace }: TraceRecord, finding?: Finding): Html {
  const source = finding && ({ span: finding.source, kind: 'source' } as const);
  const parts: Html[] = [];
  let folded: Html[] = [];
  let leftOut = 0;
  const fold = (): void => {
    const count = folded.length + leftOut;
    const note = leftOut > 0 && html`<p class="soft">Not kept in the log: ${leftOut}.</p>`;
    if (count < SHORTEST_FOLD && leftOut === 0) parts.push(...folded);
    else
      parts.push(
        html`<details class="fold"><summary>${count} more ${count === 1 ? 'message' : 'messages'}</summary>${note}${folded}</details>`,
      );
    [folded, leftOut] = [[], 0];
  };

  if (facts.length > 0) {
    const isCited = finding?.message === null && finding.from !== 'rule';
    parts.push(bubble('system', 'Facts', facts.join('\n'), isCited ? source : undefined));
  }
  for (const [index, message] of messages.entries()) {
    if (!message) {
      leftOut += 1;
      continue;
    }
    const isCited = finding?.message === index;
    const heading = html`${ROLES[message.role]} <span class="soft">· message ${index}${message.cut && ', cut short in the log'}</span>`;
    const shown = bubble(message.role, heading, spokenText(message), isCited ? source : undefined);
    const mayBeSource = isCited || message.role === 'tool' || message.role === 'system';
    if (mayBeSource || index >= messages.length - RECENT) {
      fold();
      parts.push(shown);
    } else folded.push(shown);
  }
  fold();

  const draft = spokenText(trace.candidates[0]);
  return html`<section class="card chat" aria-label="Chat">${parts}
    ${bubble('assistant draft', 'Draft reply', draft, finding && { span: finding.claim, kind: 'claim' })}</section>`;
}
