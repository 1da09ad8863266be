import { PhaselockError } from '../../errors.ts';
import { Safetensors } from '../safetensors.ts';

const LOW_RANK_SUFFIX = /\.lora_[ab]$/;

/**
 * A model's weights with an adapter merged in. The adapter's `<module>.lora_a` [rank, in] and
 * `<module>.lora_b` [out, rank] add B·A to `<module>.weight`; its other tensors replace the base's.
 */
export class AdaptedWeights {
  readonly #base: Safetensors;
  readonly #adapter: Safetensors | undefined;

  constructor(basePath: string, adapterPath: string | undefined) {
    this.#base = new Safetensors(basePath);
    try {
      this.#adapter = adapterPath === undefined ? undefined : new Safetensors(adapterPath);
      const misfit = this.#adapter && firstMisfit(this.#adapter, this.#base);
      if (misfit) {
        throw new PhaselockError(
          'input',
          `The adapter ${adapterPath} does not fit this checker at ${misfit}. Give one trained for it, or set adapter to false.`,
        );
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  shape(name: string): readonly number[] {
    return this.#base.shape(name);
  }

  /** The whole tensor, or `count` rows of it from `firstRow`. */
  read(name: string, firstRow?: number, count?: number): Float32Array {
    const values = (this.#adapter?.has(name) ? this.#adapter : this.#base).read(name, firstRow, count);
    const module = name.replace(/\.weight$/, '');
    if (this.#adapter?.has(`${module}.lora_a`)) {
      const [rank = 0] = this.#adapter.shape(`${module}.lora_a`);
      const b = this.#adapter.read(`${module}.lora_b`, firstRow, count);
      addProduct(values, b, this.#adapter.read(`${module}.lora_a`), rank);
    }
    return values;
  }

  close(): void {
    this.#base.close();
    this.#adapter?.close();
  }
}

/** A misspelt name would otherwise leave the model untuned without a word. */
function firstMisfit(adapter: Safetensors, base: Safetensors): string | undefined {
  return adapter.names().find((name) => {
    if (!LOW_RANK_SUFFIX.test(name))
      return !base.has(name) || `${base.shape(name)}` !== `${adapter.shape(name)}`;
    const module = name.replace(LOW_RANK_SUFFIX, '');
    const [weight, a, b] = [`${module}.weight`, `${module}.lora_a`, `${module}.lora_b`];
    if (!base.has(weight) || !adapter.has(a) || !adapter.has(b)) return true;
    const [outputs, inputs] = base.shape(weight);
    const [rank] = adapter.shape(a);
    return `${adapter.shape(a)}` !== `${rank},${inputs}` || `${adapter.shape(b)}` !== `${outputs},${rank}`;
  });
}

function addProduct(target: Float32Array, b: Float32Array, a: Float32Array, rank: number): void {
  const width = a.length / rank;
  for (let at = 0; at < b.length; at++) {
    const factor = b[at] as number;
    const row = Math.floor(at / rank) * width;
    const from = (at % rank) * width;
    for (let i = 0; i < width; i++) {
      target[row + i] = (target[row + i] as number) + factor * (a[from + i] as number);
    }
  }
}
