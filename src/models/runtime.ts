import { readFile } from 'node:fs/promises';
import type { InferenceSession, Tensor } from 'onnxruntime-web';
import { messageOf, PhaselockError } from '../errors.ts';
import { OnnxGraph } from './checker/onnx-graph.ts';

type Ort = typeof import('onnxruntime-web');

export const NATIVE_HINT =
  'For the fast runtime, run: ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node';

export interface Runtime {
  readonly kind: 'native' | 'wasm';
  readonly Tensor: typeof Tensor;
  /** `fitsSums` says that the model's int8 weights were rounded so that no kernel can overflow on them. */
  open(path: string, traits?: { readonly fitsSums: boolean }): Promise<InferenceSession>;
}

export async function loadRuntime(choice: 'auto' | Runtime['kind'], threads: number): Promise<Runtime> {
  if (choice === 'wasm') return wasmRuntime(threads);
  try {
    return await nativeRuntime(threads);
  } catch (error) {
    if (choice === 'auto') return wasmRuntime(threads);
    throw new PhaselockError('input', `Cannot load onnxruntime-node (${messageOf(error)}). ${NATIVE_HINT}`);
  }
}

async function nativeRuntime(threads: number): Promise<Runtime> {
  // Not a literal, so that the project compiles where this optional package is missing.
  const name = 'onnxruntime-node';
  const ort: Ort = await import(name);
  const saturates = await int8SumsSaturate(ort);
  const options = (fitsSums = false): InferenceSession.SessionOptions => ({
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    extra: {
      // The fused operator is slower than the two that it replaces.
      optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' },
      session: {
        // Long enough to bridge the steps of a run. Longer spins halve the speed when the cores are shared.
        intra_op: { spin_duration_us: '50' },
        // A kernel that cannot saturate. It takes over twice as long, so it is only for where it is needed.
        x64quantprecision: saturates && !fitsSums ? '1' : '0',
      },
    },
  });
  return {
    kind: 'native',
    Tensor: ort.Tensor,
    open: (path, traits) => ort.InferenceSession.create(path, options(traits?.fitsSums)),
  };
}

/** On x86 without VNNI, the fast kernel adds neighbouring products in 16 bits. This tries the largest. */
async function int8SumsSaturate(ort: Ort): Promise<boolean> {
  const size = 16;
  const graph = new OnnxGraph();
  const one = graph.scalar(1);
  const activations = graph.apply('QuantizeLinear', [graph.input('values', 'FLOAT'), one]);
  const weights = graph.constant(new Int8Array(size * size).fill(127), [size, size]);
  graph.output('sums', graph.apply('MatMulIntegerToFloat', [activations, weights, one, one]));
  const model = Buffer.concat([graph.header(), graph.flush()]);
  const session = await ort.InferenceSession.create(model, { intraOpNumThreads: 1 });
  const values = new ort.Tensor(new Float32Array(size * size).fill(255), [size, size]);
  const { sums } = await session.run({ values });
  await session.release();
  return sums?.data[0] !== size * 255 * 127;
}

async function wasmRuntime(threads: number): Promise<Runtime> {
  const ort = await import('onnxruntime-web');
  ort.env.wasm.numThreads = threads;
  return {
    kind: 'wasm',
    Tensor: ort.Tensor,
    open: async (path) => ort.InferenceSession.create(await readFile(path), { logSeverityLevel: 3 }),
  };
}
