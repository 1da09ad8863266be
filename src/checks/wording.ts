import type { SourceKind } from '../chat/sources.ts';
import { LONGEST_CHAT, LONGEST_REPLY } from './local-check.ts';
import type { Finding, Gap } from './result.ts';

const SOURCES: Record<SourceKind, string> = {
  prompt: 'system prompt',
  tool: 'tool result',
  document: "user's document",
  bot: 'earlier reply',
  user: "user's words",
};

export const KINDS: Record<Finding['kind'], string> = {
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

/** Where a finding's source is. */
export function originOf({ from, message }: Pick<Finding, 'from' | 'message'>): string {
  return from === 'rule' ? 'rule' : message === null ? 'facts' : `${SOURCES[from]}, message ${message}`;
}
