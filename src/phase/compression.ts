import { type Simple, ZstdCodec } from 'zstd-codec';
import { PhaselockError } from '../errors.ts';

const LEVEL = 3;

/** The codec has a fixed heap, and prints to standard output when an input of about 5 MB exhausts it. */
const FRAME_BYTES = 1_000_000;

let codec: Promise<Simple> | undefined;

/** The size of the bytes under zstd at level 3, frame headers included. */
export async function compressedSize(bytes: Uint8Array): Promise<number> {
  codec ??= new Promise((resolve) => ZstdCodec.run((zstd) => resolve(new zstd.Simple())));
  const zstd = await codec;
  let size = 0;
  for (let start = 0; start < bytes.length; start += FRAME_BYTES) {
    const frame = zstd.compress(bytes.subarray(start, start + FRAME_BYTES), LEVEL);
    if (!frame) throw new PhaselockError('failure', 'zstd could not compress a text; reinstall zstd-codec.');
    size += frame.length;
  }
  return size;
}
