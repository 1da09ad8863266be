import { parentPort, workerData } from 'node:worker_threads';
import { type Fault, messageOf, PhaselockError } from '../errors.ts';
import { loadClassifier } from './checker/classifier.ts';
import type { CheckerFiles } from './checker/prepare.ts';
import { type EncoderFiles, loadEncoder } from './encoder.ts';
import type { Logits, Pair } from './inference.ts';
import type { ModelSettings } from './options.ts';
import { loadRuntime, type Runtime } from './runtime.ts';

export interface Setup extends Pick<ModelSettings, 'runtime' | 'threads'> {
  /** Without one, the worker only embeds. */
  readonly checker: CheckerFiles | undefined;
  readonly encoder: EncoderFiles;
}

/** What the worker can be asked, one call at a time and `load` first. */
export interface Calls {
  load: { input: Setup; output: Runtime['kind'] };
  classify: { input: readonly Pair[]; output: Logits[] };
  embed: { input: readonly string[]; output: Float32Array[] };
}

export type Call = { [Name in keyof Calls]: { name: Name; input: Calls[Name]['input'] } }[keyof Calls];
export type Answer = { output: unknown } | { fault: Fault; message: string };

let classify: (pair: Pair) => Promise<Logits>;
let embed: (text: string) => Promise<Float32Array>;

async function perform(call: Call): Promise<unknown> {
  if (call.name === 'classify') return inOrder(call.input, classify);
  if (call.name === 'embed') return inOrder(call.input, embed);
  const runtime = await loadRuntime(call.input.runtime, call.input.threads);
  if (call.input.checker) classify = await loadClassifier(call.input.checker, runtime);
  embed = await loadEncoder(call.input.encoder, runtime);
  return runtime.kind;
}

async function inOrder<Input, Output>(inputs: readonly Input[], run: (input: Input) => Promise<Output>) {
  const outputs: Output[] = [];
  for (const input of inputs) outputs.push(await run(input));
  return outputs;
}

function failure(error: unknown): Answer {
  if (error instanceof PhaselockError) return { fault: error.fault, message: error.message };
  return {
    fault: 'failure',
    message: `A local model failed (${messageOf(error)}). Check the free memory, and any model folder that you gave.`,
  };
}

const busy: Int32Array = workerData;

parentPort?.on('message', async (call: Call) => {
  const answer = await perform(call).then((output) => ({ output }), failure);
  Atomics.store(busy, 0, 0);
  Atomics.notify(busy, 0);
  parentPort?.postMessage(answer);
});
