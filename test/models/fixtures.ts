import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { CHECKER, ENCODER } from '../../src/models/catalogue.ts';
import { toHalf } from '../../src/models/half-float.ts';
import { modelSource } from '../../src/models/store.ts';

export type Tensors = Record<string, { shape: number[]; values: number[] }>;

const root = mkdtempSync(join(tmpdir(), 'phaselock-models-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const temporaryFolder = () => mkdtempSync(join(root, 'folder-'));

/** Runs an ES module in a process of its own, with flags that a worker thread cannot take. */
export function runScript(code: string, shellSetup = ':') {
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '--eval', code];
  return promisify(execFile)('sh', ['-c', `${shellSetup}; exec "$@"`, 'sh', ...node]);
}

/** Sixteenths, whose small sums and products half precision holds exactly. */
export function seededTensor(seed: number, ...shape: number[]): Tensors[string] {
  let state = seed + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return ((state % 15) - 7) / 16;
  };
  return { shape, values: Array.from({ length: shape.reduce((a, b) => a * b) }, next) };
}

export async function writeSafetensors(path: string, tensors: Tensors): Promise<string> {
  let end = 0;
  const entries = Object.entries(tensors).map(([name, { shape, values }]) => {
    end += 2 * values.length;
    return [name, { dtype: 'F16', shape, data_offsets: [end - 2 * values.length, end] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const data = Object.values(tensors).map(({ values }) => Uint16Array.from(values, toHalf));
  await writeFile(
    path,
    [BigUint64Array.of(BigInt(header.length)), header, ...data].map((part) =>
      Buffer.from(part.buffer, part.byteOffset, part.byteLength),
    ),
  );
  return path;
}

export const TINY_WIDTH = 16;

/** The weights of a two-layer DeBERTa-v3, which converts and runs in moments. */
export function tinyWeights(): Tensors {
  const tensors: Tensors = {};
  const add = (name: string, ...shape: number[]) => {
    tensors[name] = seededTensor(Object.keys(tensors).length, ...shape);
  };
  const module = (name: string, outputs: number, ...inputs: number[]) => {
    add(`${name}.weight`, outputs, ...inputs);
    add(`${name}.bias`, outputs);
  };
  add('deberta.embeddings.word_embeddings.weight', 30522, TINY_WIDTH);
  add('deberta.encoder.rel_embeddings.weight', 32, TINY_WIDTH);
  module('deberta.embeddings.LayerNorm', TINY_WIDTH);
  module('deberta.encoder.LayerNorm', TINY_WIDTH);
  for (const layer of ['deberta.encoder.layer.0', 'deberta.encoder.layer.1']) {
    for (const part of ['self.query_proj', 'self.key_proj', 'self.value_proj', 'output.dense']) {
      module(`${layer}.attention.${part}`, TINY_WIDTH, TINY_WIDTH);
    }
    module(`${layer}.attention.output.LayerNorm`, TINY_WIDTH);
    module(`${layer}.intermediate.dense`, 48, TINY_WIDTH);
    module(`${layer}.output.dense`, TINY_WIDTH, 48);
    module(`${layer}.output.LayerNorm`, TINY_WIDTH);
  }
  module('pooler.dense', TINY_WIDTH, TINY_WIDTH);
  module('classifier', 3, TINY_WIDTH);
  return tensors;
}

async function tinyChecker(weights = tinyWeights(), changes: object = {}): Promise<string> {
  const folder = temporaryFolder();
  const real = await (await modelSource(CHECKER, undefined, {})).file('config.json');
  const sizes = {
    hidden_size: TINY_WIDTH,
    num_attention_heads: 2,
    num_hidden_layers: 2,
    position_buckets: 16,
  };
  const config = { ...JSON.parse(await readFile(real, 'utf8')), ...sizes, ...changes };
  await writeFile(join(folder, 'config.json'), JSON.stringify(config));
  await copyFile(
    await (await modelSource(ENCODER, undefined, {})).file('tokenizer.json'),
    join(folder, 'tokenizer.json'),
  );
  await writeSafetensors(join(folder, 'model.safetensors'), weights);
  return folder;
}

/** Options that keep a tiny checker's conversions out of the user's cache, and download nothing again. */
export async function tinyOptions(weights?: Tensors, changes?: object) {
  const source = await modelSource(ENCODER, undefined, {});
  const encoder = join(await source.file('onnx/model_quantized.onnx'), '..', '..');
  return { checker: await tinyChecker(weights, changes), encoder, cacheDir: temporaryFolder(), threads: 1 };
}
