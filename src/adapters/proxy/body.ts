import type { IncomingMessage } from 'node:http';
import { nestsDeeperThan } from '../../chat/json-tree.ts';
import { Refusal } from './refusal.ts';

const MOST_MEGABYTES = 32;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const DEEPEST = 200;

function tooLarge(): Refusal {
  return new Refusal(413, 'request_too_large', `The body is over ${MOST_MEGABYTES} MB; send less.`);
}

/** Hono's own limit cannot serve here: for a chunked body it needs the global `Request` replaced. */
export async function readBody(incoming: IncomingMessage): Promise<Buffer> {
  if (Number(incoming.headers['content-length']) > MOST_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // The connection must outlive the loop, to carry the 413.
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MOST_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function requireJson(body: Buffer): void {
  const text = new TextDecoder().decode(body);
  if (nestsDeeperThan(text, DEEPEST))
    throw new Refusal(400, 'nested_too_deeply', `The body nests over ${DEEPEST} levels; flatten it.`);
  try {
    JSON.parse(text);
  } catch {
    throw new Refusal(400, 'invalid_json', 'The body is not valid JSON; send it whole and uncompressed.');
  }
}
