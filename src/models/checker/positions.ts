import type { CheckerConfig } from './config.ts';

/** Which relative positions a sequence uses, and where each pair of tokens finds its own. */
export interface RelativePositions {
  /** The first row of the position table in use, and the row after the last. */
  readonly first: number;
  readonly end: number;
  /** For query i and key j, at i·length + j: the place in a [token, position] matrix of the query's row. */
  readonly byQuery: Int32Array;
  /** The same, for the key's row. */
  readonly byKey: Int32Array;
}

export function relativePositions(length: number, config: CheckerConfig): RelativePositions {
  const rows = Int32Array.from({ length: 2 * length - 1 }, (_, at) => tableRow(at - length + 1, config));
  const first = tableRow(1 - length, config);
  const end = tableRow(length - 1, config) + 1;
  const byQuery = new Int32Array(length * length);
  const byKey = new Int32Array(length * length);
  for (let i = 0; i < length; i++) {
    for (let j = 0; j < length; j++) {
      const position = (rows[i - j + length - 1] as number) - first;
      byQuery[i * length + j] = i * (end - first) + position;
      byKey[i * length + j] = j * (end - first) + position;
    }
  }
  return { first, end, byQuery, byKey };
}

/** Near distances have a row each; far ones share rows on a logarithmic scale. */
function tableRow(distance: number, config: CheckerConfig): number {
  const buckets = config.position_buckets;
  const near = Math.floor(buckets / 2);
  const farthest =
    (config.max_relative_positions > 0 ? config.max_relative_positions : config.max_position_embeddings) - 1;
  const size = Math.abs(distance);
  const bucket =
    size <= near ? size : near + Math.ceil((Math.log(size / near) / Math.log(farthest / near)) * (near - 1));
  return Math.min(Math.max(buckets + Math.sign(distance) * bucket, 0), 2 * buckets - 1);
}
