import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';
import { messageOf, PhaselockError } from '../errors.ts';
import { fromHalves } from './half-float.ts';

const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.int().nonnegative()),
  data_offsets: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
});
const headerSchema = z.object({ __metadata__: z.unknown().optional() }).catchall(entrySchema);

const FORMATS: Record<string, { bytes: number; decode(buffer: ArrayBuffer): Float32Array } | undefined> = {
  F32: { bytes: 4, decode: (buffer) => new Float32Array(buffer) },
  F16: { bytes: 2, decode: (buffer) => fromHalves(new Uint16Array(buffer)) },
  BF16: {
    bytes: 2,
    decode(buffer) {
      const words = new Uint32Array(new Uint16Array(buffer));
      for (let i = 0; i < words.length; i++) words[i] = (words[i] as number) << 16;
      return new Float32Array(words.buffer);
    },
  },
};

/** Reads tensors from disk as they are asked for, so that a model is never in memory whole. */
export class Safetensors {
  readonly path: string;
  readonly #descriptor: number;
  readonly #dataStart: number;
  readonly #entries: Map<string, z.infer<typeof entrySchema>>;

  constructor(path: string) {
    this.path = path;
    this.#descriptor = openSync(path, 'r');
    try {
      const headerBytes = Number(new DataView(this.#bytes(0, 8)).getBigUint64(0, true));
      const header = Buffer.from(this.#bytes(8, headerBytes)).toString();
      const { __metadata__, ...entries } = headerSchema.parse(JSON.parse(header));
      this.#dataStart = 8 + headerBytes;
      this.#entries = new Map(Object.entries(entries));
      for (const entry of this.#entries.values()) this.#bytes(this.#dataStart + entry.data_offsets[1], 0);
    } catch (error) {
      this.close();
      throw new PhaselockError(
        'input',
        `${path} is not a whole safetensors file (${messageOf(error)}). Replace it.`,
      );
    }
  }

  names(): string[] {
    return [...this.#entries.keys()];
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  shape(name: string): readonly number[] {
    return this.#entry(name).shape;
  }

  /** The whole tensor, or `count` rows of it from `firstRow`. */
  read(name: string, firstRow = 0, count?: number): Float32Array {
    const { dtype, shape, data_offsets } = this.#entry(name);
    const format = FORMATS[dtype];
    if (!format)
      throw new PhaselockError('input', `${name} in ${this.path} is ${dtype}. Save it as F16, BF16 or F32.`);
    const [rows = 1, ...rest] = shape;
    const rowBytes = rest.reduce((product, size) => product * size, format.bytes);
    const start = this.#dataStart + data_offsets[0] + firstRow * rowBytes;
    return format.decode(this.#bytes(start, (count ?? rows) * rowBytes));
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #entry(name: string) {
    const entry = this.#entries.get(name);
    if (entry) return entry;
    throw new PhaselockError(
      'input',
      `${this.path} has no tensor ${name}. Give the weights that config.json describes.`,
    );
  }

  #bytes(position: number, length: number): ArrayBuffer {
    if (position + length > fstatSync(this.#descriptor).size) throw new Error('it ends too early');
    const buffer = new ArrayBuffer(length);
    readSync(this.#descriptor, new Uint8Array(buffer), 0, length, position);
    return buffer;
  }
}
