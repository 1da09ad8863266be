import { isUtf8 } from 'node:buffer';
import type { Tags } from '../../chat/model.ts';

const HEADERS = { group: 'x-phaselock-group', chat: 'x-phaselock-chat' };

/** A header's bytes arrive as Latin-1, though most clients that send more than ASCII mean UTF-8. */
function decoded(value: string | null): string | undefined {
  const bytes = Buffer.from(value ?? '', 'latin1');
  return (isUtf8(bytes) ? bytes.toString() : value) || undefined;
}

/** A call's tags, and its options without the headers that gave them, which are not for the provider. */
export function takeTags(
  request: Request | undefined,
  init: RequestInit | undefined,
): [Tags, RequestInit | undefined] {
  const headers = new Headers(init?.headers ?? request?.headers);
  const names = Object.values(HEADERS);
  if (!names.some((name) => headers.has(name))) return [{}, init];
  const tags = { group: decoded(headers.get(HEADERS.group)), chat: decoded(headers.get(HEADERS.chat)) };
  for (const name of names) headers.delete(name);
  return [tags, { ...init, headers }];
}
