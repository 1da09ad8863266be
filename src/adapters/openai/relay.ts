import type { Verdict } from '../../checks/result.ts';

const VERDICT_HEADER = 'x-phaselock-verdict';

/** `fetch` has already decoded the body that the first three describe, and only our own verdict counts. */
const STALE = ['content-length', 'content-encoding', 'transfer-encoding', VERDICT_HEADER];

interface Changes {
  readonly body?: ConstructorParameters<typeof Response>[0];
  readonly type?: string;
  readonly verdict?: Verdict | undefined;
}

/** The provider's response, as the caller gets it. */
export function relay(from: Response, { body = from.body, type, verdict }: Changes = {}): Response {
  const headers = new Headers(from.headers);
  for (const name of STALE) headers.delete(name);
  if (type && !headers.get('content-type')?.startsWith(type)) headers.set('content-type', type);
  if (verdict) headers.set(VERDICT_HEADER, verdict);
  return new Response(body, { status: from.status, statusText: from.statusText, headers });
}
