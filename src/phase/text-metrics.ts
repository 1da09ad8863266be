import { sum } from '../stats/vector.ts';
import { compressedSize } from './compression.ts';
import { normalise } from './normalise.ts';
import { tally } from './tally.ts';

/** These follow a text's length and script, so compare them only at equal length, and never rank by them. */
export interface TextMetrics {
  /** The UTF-8 length of the normalised text. */
  readonly bytes: number;
  /** H, in bits a byte. */
  readonly entropy: number;
  /** R = 1 − H / log₂|Σ|. */
  readonly redundancy: number;
  /** C, compressed size over size. Above 1 for a short text. */
  readonly compression: number;
}

/** H, R and C of the normalised text, or null if it is empty. Σ is all 256 bytes, or those observed. */
export async function textMetrics(
  text: string,
  alphabet: 'all' | 'observed' = 'all',
): Promise<TextMetrics | null> {
  const bytes = new TextEncoder().encode(normalise(text));
  if (bytes.length === 0) return null;
  const shares = Array.from(tally(bytes).values(), (count) => count / bytes.length);
  const entropy = sum(shares.map((share) => -share * Math.log2(share)));
  const symbols = alphabet === 'all' ? 256 : shares.length;
  return {
    bytes: bytes.length,
    entropy,
    redundancy: symbols === 1 ? 1 : 1 - entropy / Math.log2(symbols),
    compression: (await compressedSize(bytes)) / bytes.length,
  };
}
