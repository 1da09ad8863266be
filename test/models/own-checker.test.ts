import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Logits } from '../../src/models/inference.ts';
import { localInference, type ModelOptions } from '../../src/models/local-inference.ts';
import { pullModels } from '../../src/models/pull.ts';
import {
  seededTensor,
  type Tensors,
  TINY_WIDTH,
  temporaryFolder,
  tinyOptions,
  tinyWeights,
  writeSafetensors,
} from './fixtures.ts';

const pair = { premise: 'Delivery is free above fifty pounds.', hypothesis: 'Delivery is always free.' };
const tiny = await tinyOptions();
const MODULE = 'deberta.encoder.layer.0.intermediate.dense';

async function classify(options: ModelOptions): Promise<Logits> {
  const inference = localInference(options);
  try {
    return (await inference.classify([pair]))[0] as Logits;
  } finally {
    await inference.close();
  }
}

const adapterFile = (tensors: Tensors) => writeSafetensors(join(temporaryFolder(), 'adapter'), tensors);

describe('an adapter', () => {
  const [a, b] = [seededTensor(100, 2, TINY_WIDTH), seededTensor(101, 48, 2)];

  it('gives the same logits as weights changed by hand', async () => {
    const replaced = { 'classifier.bias': seededTensor(102, 3) };
    const adapter = await adapterFile({ [`${MODULE}.lora_a`]: a, [`${MODULE}.lora_b`]: b, ...replaced });
    const weights = tinyWeights();
    const base = weights[`${MODULE}.weight`] as Tensors[string];
    base.values = base.values.map((value, at) => {
      const [row, column] = [Math.floor(at / TINY_WIDTH), at % TINY_WIDTH];
      const term = (rank: number) =>
        Number(b.values[2 * row + rank]) * Number(a.values[rank * TINY_WIDTH + column]);
      return value + term(0) + term(1);
    });
    const adapted = await classify({ ...tiny, adapter });
    expect(adapted).toEqual(await classify(await tinyOptions({ ...weights, ...replaced })));
    expect(adapted).not.toEqual(await classify(tiny));
  });

  it.each<[string, Tensors]>([
    ['an unknown module', { 'nowhere.lora_a': a, 'nowhere.lora_b': b }],
    ['half of a pair', { [`${MODULE}.lora_b`]: b }],
    ['swapped factors', { [`${MODULE}.lora_a`]: b, [`${MODULE}.lora_b`]: a }],
    ['a replacement of another shape', { 'classifier.bias': seededTensor(1, 2) }],
  ])('is refused for %s', async (_, tensors) => {
    await expect(classify({ ...tiny, adapter: await adapterFile(tensors) })).rejects.toThrow(/does not fit/);
  });
});

it('reads the order of the labels from the config', async () => {
  const id2label = { 0: 'CONTRADICTION', 1: 'ENTAILMENT', 2: 'NEUTRAL' };
  const { entailment, neutral, contradiction } = await classify(tiny);
  expect(await classify(await tinyOptions(undefined, { id2label }))).toEqual({
    contradiction: entailment,
    entailment: neutral,
    neutral: contradiction,
  });
});

it('gives the same logits on WebAssembly', async () => {
  const [native, wasm] = [await classify(tiny), await classify({ ...tiny, runtime: 'wasm' })];
  expect(wasm.contradiction).toBeCloseTo(native.contradiction, 2);
});

it('has nothing left to convert after a pull', async () => {
  const options = { ...tiny, cacheDir: temporaryFolder() };
  const steps: string[] = [];
  await pullModels(options, ({ step }) => steps.push(step));
  const inference = localInference(options, () => steps.push('late'));
  await inference.ready();
  await inference.close();
  expect(steps).toEqual(['convert', 'convert']);
});

it('names what is wrong with a folder', async () => {
  await expect(classify({ ...tiny, checker: temporaryFolder() })).rejects.toThrow(/must hold config.json/);
  await expect(classify(await tinyOptions(undefined, { model_type: 'bert' }))).rejects.toThrow(/model_type/);
  const cut = await tinyOptions();
  await truncate(join(cut.checker, 'model.safetensors'), 100_000);
  await expect(classify(cut)).rejects.toThrow(/not a whole safetensors file/);
});
