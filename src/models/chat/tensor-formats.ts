import { toHalf } from '../half-float.ts';

const BLOCK = 32;

export interface TensorFormat {
  /** Its number in GGUF's list of tensor types. */
  readonly id: number;
  /** The size of `count` encoded values. */
  bytes(count: number): number;
  encode(values: Float32Array): Uint8Array;
}

export const F32: TensorFormat = {
  id: 0,
  bytes: (count) => 4 * count,
  encode: (values) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
};

/** A block is a scale and 32 signed bytes. */
export const Q8_0 = blockFormat(8, BLOCK, 127, (values, from, factor, target, to) => {
  for (let i = 0; i < BLOCK; i++) target[to + i] = Math.floor((values[from + i] as number) * factor + 0.5);
});

/** A block is a scale and 16 bytes, with its first half in the low bits. Levels run from −8 to 7. */
export const Q4_0 = blockFormat(2, BLOCK / 2, -8, (values, from, factor, target, to) => {
  for (let i = 0; i < BLOCK / 2; i++) {
    const low = Math.min(15, Math.floor((values[from + i] as number) * factor + 8.5));
    const high = Math.min(15, Math.floor((values[from + i + BLOCK / 2] as number) * factor + 8.5));
    target[to + i] = low | (high << 4);
  }
});

/** The value of a block that is farthest from zero lands on `peakLevel`. */
function blockFormat(
  id: number,
  levelBytes: number,
  peakLevel: number,
  writeLevels: (values: Float32Array, from: number, factor: number, target: Uint8Array, to: number) => void,
): TensorFormat {
  const bytes = (count: number) => (count / BLOCK) * (2 + levelBytes);
  function encode(values: Float32Array): Uint8Array {
    const target = Buffer.alloc(bytes(values.length));
    for (let from = 0, to = 0; from < values.length; from += BLOCK, to += 2 + levelBytes) {
      let lowest = 0;
      let highest = 0;
      for (let i = from; i < from + BLOCK; i++) {
        const value = values[i] as number;
        if (value < lowest) lowest = value;
        if (value > highest) highest = value;
      }
      const scale = (highest > -lowest ? highest : lowest) / peakLevel;
      target.writeUInt16LE(toHalf(scale), to);
      writeLevels(values, from, scale && 1 / scale, target, to + 2);
    }
    return target;
  }
  return { id, bytes, encode };
}
