import type { Json } from '../../shared/fields.ts';
import type { Upstream } from '../upstream.ts';
import { listOf } from './items.ts';

const PAGE = { order: 'desc', limit: '100', 'include[]': 'message.input_image.image_url' };

/** The items of a list that the provider stores, oldest first: all of them, or the last `most`. */
export async function storedItems(
  upstream: Upstream,
  path: readonly string[],
  signal: AbortSignal | undefined,
  most = Number.POSITIVE_INFINITY,
): Promise<Json[]> {
  const items: Json[] = [];
  while (items.length < most) {
    const after = items.at(-1)?.id;
    const query = { ...PAGE, ...(typeof after === 'string' && { after }) };
    const { data, has_more } = await upstream.resource(path, { query, signal });
    items.push(...listOf(data));
    if (!has_more || items.at(-1)?.id === after) break;
  }
  return items.slice(0, most).reverse();
}
