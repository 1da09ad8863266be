import type { OnnxGraph } from './onnx-graph.ts';

/** Channels rotated together. Larger blocks cost more, and were no more accurate. */
const ROTATION_BLOCK = 32;

/** A linear layer's weights as PyTorch lays them out, one row for each output. */
export interface Matrix {
  readonly values: Float32Array;
  readonly outputs: number;
  readonly inputs: number;
}

/** Multiplies the same activations by each of the matrices, whose values it may overwrite. */
export type Projection = (graph: OnnxGraph, activations: string, matrices: Matrices) => string[];
type Matrices = readonly [Matrix, ...Matrix[]];

export const floatProjection: Projection = (graph, activations, matrices) =>
  matrices.map((matrix) => {
    const weights = transpose(matrix, new Float32Array(matrix.values.length));
    return graph.apply('MatMul', [activations, graph.constant(weights, [matrix.inputs, matrix.outputs])]);
  });

/**
 * A few of DeBERTa's channels dwarf the rest, which int8 would then round away. So both factors are
 * first balanced and rotated, which leaves their product as it was and spreads each outlier over a
 * block of channels. None of it needs calibration data, so it suits any weights and any adapter.
 */
export const int8Projection: Projection = (graph, activations, matrices) => {
  const width = matrices[0].inputs;
  const block = Math.min(ROTATION_BLOCK, width & -width);
  const balanced = graph.apply('Mul', [activations, graph.constant(balanceColumns(matrices))]);
  const identity = Float32Array.from({ length: block * block }, (_, at) => Number(at % (block + 1) === 0));
  const blocks = graph.apply('Reshape', [balanced, graph.integers(-1, block)]);
  const turned = graph.apply('MatMul', [blocks, graph.constant(rotate(identity, block), [block, block])]);
  const rotated = graph.apply('Reshape', [turned, graph.integers(-1, width)]);

  const peaks = graph.apply('ReduceMax', [graph.apply('Abs', [rotated]), graph.integers(1)]);
  const tokenScales = graph.apply('Max', [peaks, graph.scalar(1e-12)]);
  const step = graph.scalar(1 / 127);
  const zero = graph.constant(Uint8Array.of(128), []);
  const scaled = graph.apply('Mul', [rotated, graph.apply('Reciprocal', [tokenScales])]);
  const bytes = graph.apply('QuantizeLinear', [scaled, step, zero]);

  return matrices.map((matrix) => {
    rotate(matrix.values, block);
    const scales = graph.constant(roundRows(matrix));
    const rounded = transpose(matrix, new Int8Array(matrix.values.length));
    const weights = graph.constant(rounded, [matrix.inputs, matrix.outputs]);
    const product = graph.apply('MatMulIntegerToFloat', [bytes, weights, step, scales, zero]);
    return graph.apply('Mul', [product, tokenScales]);
  });
};

/** Divides each column by the root of its length, in place, and gives the factors that the activations take on. */
function balanceColumns(matrices: Matrices): Float32Array {
  const width = matrices[0].inputs;
  const squares = new Float32Array(width);
  for (const { values } of matrices) {
    for (let at = 0; at < values.length; at++) {
      const value = values[at] as number;
      squares[at % width] = (squares[at % width] as number) + value * value;
    }
  }
  const factors = squares.map((sum) => sum ** 0.25 || 1);
  for (const { values } of matrices) {
    for (let at = 0; at < values.length; at++)
      values[at] = (values[at] as number) / (factors[at % width] as number);
  }
  return factors;
}

/** The orthonormal Walsh-Hadamard transform of each block, in place. */
function rotate(values: Float32Array, block: number): Float32Array {
  for (let half = 1; half < block; half *= 2) {
    for (let start = 0; start < values.length; start += 2 * half) {
      for (let i = start; i < start + half; i++) {
        const a = values[i] as number;
        const b = values[i + half] as number;
        values[i] = (a + b) * Math.SQRT1_2;
        values[i + half] = (a - b) * Math.SQRT1_2;
      }
    }
  }
  return values;
}

/**
 * Rounds each row to whole numbers, in place, and gives the rows' scales. Each pair of neighbours also sums to within
 * ±128, since x86 without VNNI adds their products with bytes in 16 bits. That costs half a bit, and doubles its speed.
 */
export function roundRows({ values, outputs, inputs }: Matrix): Float32Array {
  return Float32Array.from({ length: outputs }, (_, output) => {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    let peak = 0;
    for (let i = 0; i < inputs; i += 2) {
      const [first, second] = [row[i] as number, row[i + 1] ?? 0];
      peak = Math.max(peak, Math.abs(first), Math.abs(second), Math.abs(first + second));
    }
    const scale = peak / 127 || 1;
    for (let i = 0; i < inputs; i++) row[i] = Math.floor((row[i] as number) / scale + 0.5);
    return scale;
  });
}

function transpose<T extends Float32Array | Int8Array>({ values, outputs, inputs }: Matrix, target: T): T {
  for (let output = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++) {
      target[input * outputs + output] = values[output * inputs + input] as number;
    }
  }
  return target;
}
