import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { ENCODER } from './catalogue.ts';
import type { ModelSettings } from './options.ts';
import type { Runtime } from './runtime.ts';
import { modelSource, type Store } from './store.ts';
import { loadTokenizer } from './tokenizer.ts';

/** The length at which the encoder's authors cut its input. */
const MAX_TOKENS = 256;
const GRAPH = 'onnx/model_quantized.onnx';

export interface EncoderFiles {
  readonly tokenizer: string;
  readonly graph: string;
}

export async function prepareEncoder({ encoder }: ModelSettings, store: Store): Promise<EncoderFiles> {
  const source = await modelSource(ENCODER, encoder, store);
  return {
    tokenizer: await source.file('tokenizer.json'),
    graph: await source.file(GRAPH),
  };
}

/** `auditReply` asks at every call, and the graph is too large to read that often. */
const graphDigests = new LRUCache<string, string>({
  max: 16,
  memoMethod: (graph) => createHash('sha256').update(readFileSync(graph)).digest('hex'),
});

/** A folder of the user's own may hold a copy of it. */
export function isShippedEncoder(folder: string | undefined): boolean {
  if (folder === undefined) return true;
  const graph = resolve(folder, GRAPH);
  return existsSync(graph) && graphDigests.memo(graph) === ENCODER.files[GRAPH].sha256;
}

/** The int8 graph scales activations over all of its input, so each text runs alone. */
export async function loadEncoder(files: EncoderFiles, runtime: Runtime) {
  const session = await runtime.open(files.graph);
  const tokenizer = await loadTokenizer(files.tokenizer);
  const row = (values: number[]) =>
    new runtime.Tensor(BigInt64Array.from(values, BigInt), [1, values.length]);

  return async (text: string): Promise<Float32Array> => {
    const ids = tokenizer.single(text, MAX_TOKENS);
    const { last_hidden_state: states } = await session.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    return unitMean(states?.data as Float32Array, ids.length);
  };
}

function unitMean(states: Float32Array, tokens: number): Float32Array {
  const sum = new Float32Array(states.length / tokens);
  for (let at = 0; at < states.length; at++) {
    sum[at % sum.length] = (sum[at % sum.length] as number) + (states[at] as number);
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
