import type { SourceKind } from '../chat/sources.ts';
import { LONGEST_CHAT, LONGEST_REPLY } from '../checks/local-check.ts';
import type { Finding, Gap } from '../checks/result.ts';
import { oneLine } from './terminal.ts';

const SOURCES: Record<SourceKind, string> = {
  prompt: 'system prompt',
  tool: 'tool result',
  document: "user's document",
  bot: 'earlier reply',
  user: "user's words",
};

const KINDS: Record<Finding['kind'], string> = {
  rule: 'breaks a rule',
  contradiction: 'contradicts a source',
  concession: 'gives way with no source behind it',
};

export const GAPS: Record<Gap, string> = {
  language: 'the checker reads only English; a judge can read the rest',
  outage: 'the local models failed',
  deadline: 'the time ran out',
  limit: `the reply is over ${LONGEST_REPLY.toLocaleString('en')} characters, or the chat over ${LONGEST_CHAT.toLocaleString('en')}`,
  'hidden-history': 'part of the chat is with the provider',
};

/** A finding in three lines, safe to show. */
export function findingLines({
  verdict,
  kind,
  check,
  risk,
  claim,
  source,
  from,
  message,
}: Finding): string[] {
  const origin =
    from === 'rule' ? 'rule' : message === null ? 'facts' : `${SOURCES[from]}, message ${message}`;
  return [
    `${verdict}: ${KINDS[kind]} (${check}, risk ${risk.toFixed(2)})`,
    `  claim:  ${oneLine(claim) || '(the required text is missing)'}`,
    `  source: ${oneLine(source)} [${origin}]`,
  ];
}
