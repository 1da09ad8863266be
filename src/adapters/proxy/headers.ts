/** These describe one connection, or bytes that `fetch` decodes and frames afresh. */
const NOT_FORWARDED = [
  'accept-encoding',
  'alt-svc',
  'connection',
  'content-length',
  'expect',
  'host',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
];

/** The headers meant for the far end, less any others named. */
export function endToEnd(headers: Headers, ...others: string[]): [string, string][] {
  const named = headers.get('connection')?.toLowerCase().split(',') ?? [];
  const dropped = new Set([...NOT_FORWARDED, ...named.map((name) => name.trim()), ...others]);
  return [...headers].filter(([name]) => !dropped.has(name));
}
