import type { TensorFormat } from './tensor-formats.ts';

const ALIGNMENT = 32;
const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };

/** A whole number is a uint32, and a list of numbers is of int32. */
export type Metadata = Record<string, string | number | boolean | { float: number } | string[] | number[]>;

export interface GgufTensor {
  readonly name: string;
  /** Outermost first, as in PyTorch. */
  readonly shape: readonly number[];
  readonly format: TensorFormat;
  /** The values in order, some whole rows at a time. */
  values(): Iterable<Float32Array>;
}

/** The bytes of a GGUF version 3 file. */
export function* ggufBytes(
  metadata: Metadata,
  tensors: readonly GgufTensor[],
  report: (done: number, total: number) => void,
): Generator<Uint8Array> {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(string(key), Buffer.concat(typedValue(value)));
  let offset = 0;
  for (const tensor of tensors) {
    const { name, shape, format } = tensor;
    parts.push(string(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    parts.push(uint32(format.id), uint64(offset));
    offset += sizeOf(tensor) + padding(sizeOf(tensor)).length;
  }
  const header = Buffer.concat(parts);
  yield header;
  yield padding(header.length);
  for (const [index, tensor] of tensors.entries()) {
    for (const values of tensor.values()) yield tensor.format.encode(values);
    yield padding(sizeOf(tensor));
    report(index + 1, tensors.length);
  }
}

function sizeOf({ shape, format }: GgufTensor): number {
  return format.bytes(shape.reduce((count, size) => count * size, 1));
}

function padding(length: number): Buffer {
  return Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);
}

function typedValue(value: Metadata[string]): Buffer[] {
  if (typeof value === 'string') return [uint32(TYPE.string), string(value)];
  if (typeof value === 'number') return [uint32(TYPE.uint32), uint32(value)];
  if (typeof value === 'boolean') return [uint32(TYPE.bool), Buffer.of(Number(value))];
  if (!Array.isArray(value)) return [uint32(TYPE.float32), Buffer.from(Float32Array.of(value.float).buffer)];
  const itemType = typeof value[0] === 'number' ? TYPE.int32 : TYPE.string;
  const items = value.map((item) => (typeof item === 'number' ? uint32(item) : string(item)));
  return [uint32(TYPE.array), uint32(itemType), uint64(value.length), ...items];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function uint64(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}

function string(text: string): Buffer {
  const bytes = Buffer.from(text);
  return Buffer.concat([uint64(bytes.length), bytes]);
}
