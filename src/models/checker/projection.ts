import type { OnnxGraph } from './onnx-graph.ts';

/** A linear layer's weights as PyTorch lays them out, one row for each output. */
export interface Matrix {
  readonly values: Float32Array;
  readonly outputs: number;
  readonly inputs: number;
}

/** Prepares activations of the given width once; the result multiplies them by any number of matrices. */
export type Projection = (graph: OnnxGraph, activations: string, width: number) => (matrix: Matrix) => string;

export const floatProjection: Projection = (graph, activations) => (matrix) => {
  const weights = transpose(matrix, new Float32Array(matrix.values.length));
  return graph.apply('MatMul', [activations, graph.constant(weights, [matrix.inputs, matrix.outputs])]);
};

export const int8Projection: Projection = (graph, activations) => {
  const peaks = graph.apply('ReduceMax', [graph.apply('Abs', [activations]), graph.integers(1)]);
  const tokenScales = graph.apply('Max', [peaks, graph.scalar(1e-12)]);
  const step = graph.scalar(1 / 127);
  const zero = graph.constant(Uint8Array.of(128), []);
  const bytes = graph.apply('QuantizeLinear', [graph.apply('Div', [activations, tokenScales]), step, zero]);
  return (matrix) => {
    const scales = roundRows(matrix);
    const weights = graph.constant(transpose(matrix, new Int8Array(matrix.values.length)), [
      matrix.inputs,
      matrix.outputs,
    ]);
    const product = graph.apply('MatMulIntegerToFloat', [bytes, weights, step, graph.constant(scales), zero]);
    return graph.apply('Mul', [product, tokenScales]);
  };
};

/** Rounds each row to whole numbers within ±127, in place, and gives the rows' scales. */
function roundRows({ values, outputs, inputs }: Matrix): Float32Array {
  return Float32Array.from({ length: outputs }, (_, output) => {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    let peak = 0;
    for (let i = 0; i < inputs; i++) peak = Math.max(peak, Math.abs(row[i] as number));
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
