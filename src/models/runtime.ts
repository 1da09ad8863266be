import { readFile } from 'node:fs/promises';
import type { InferenceSession, Tensor } from 'onnxruntime-web';
import { messageOf, PhaselockError } from '../errors.ts';

export const NATIVE_HINT =
  'For the fast runtime, run: ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node';

export interface Runtime {
  readonly kind: 'native' | 'wasm';
  readonly Tensor: typeof Tensor;
  open(path: string): Promise<InferenceSession>;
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
  const ort: typeof import('onnxruntime-web') = await import(name);
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    extra: {
      // The fused operator is slower than the two that it replaces.
      optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' },
      session: {
        // Long enough to bridge the steps of a run. Longer spins halve the speed when the cores are shared.
        intra_op: { spin_duration_us: '50' },
        // On x86 without VNNI, take the slower int8 kernel whose sums cannot saturate.
        x64quantprecision: '1',
      },
    },
  };
  return { kind: 'native', Tensor: ort.Tensor, open: (path) => ort.InferenceSession.create(path, options) };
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
