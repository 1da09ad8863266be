import { createHash } from 'node:crypto';

/** SHA-256, of a text as it is or of anything else as JSON. */
export function digestOf(data: unknown): string {
  return createHash('sha256')
    .update(typeof data === 'string' ? data : JSON.stringify(data))
    .digest('hex');
}
