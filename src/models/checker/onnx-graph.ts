import onnxProto, { type onnx as Onnx } from 'onnx-proto';

const { onnx } = onnxProto;
const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array;
type Attributes = Record<string, number | number[] | { float: number }>;

/** ONNX Runtime's own operators. */
const FUSED = new Set(['BiasGelu', 'FusedMatMul', 'MatMulIntegerToFloat']);

/** Writes an ONNX model in pieces. Protobuf merges messages laid end to end, so the pieces form one file. */
export class OnnxGraph {
  #pending = emptyPiece();
  #names = 0;

  input(name: string, type: 'FLOAT' | 'INT32' | 'INT64'): string {
    this.#pending.input.push({ name, type: { tensorType: { elemType: DataType[type] } } });
    return name;
  }

  output(name: string, value: string): void {
    this.#pending.node.push({ opType: 'Identity', input: [value], output: [name] });
    this.#pending.output.push({ name, type: { tensorType: { elemType: DataType.FLOAT } } });
  }

  constant(values: Values, dims: readonly number[] = [values.length]): string {
    const name = `c${this.#names++}`;
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#pending.initializer.push({ name, dims: [...dims], dataType: dataType(values), rawData });
    return name;
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** Adds an operator, and gives the name of its result. */
  apply(opType: string, input: string[], attributes: Attributes = {}): string {
    const name = `v${this.#names++}`;
    const domain = FUSED.has(opType) ? 'com.microsoft' : '';
    this.#pending.node.push({
      opType,
      domain,
      input,
      output: [name],
      attribute: Object.entries(attributes).map(attribute),
    });
    return name;
  }

  header(): Uint8Array {
    const opsetImport = [
      { domain: '', version: 18 },
      { domain: 'com.microsoft', version: 1 },
    ];
    return onnx.ModelProto.encode({ irVersion: 8, opsetImport, graph: { name: 'checker' } }).finish();
  }

  /** The bytes of all that was added since the last flush. */
  flush(): Uint8Array {
    const graph = this.#pending;
    this.#pending = emptyPiece();
    return onnx.ModelProto.encode({ graph }).finish();
  }
}

function emptyPiece() {
  return {
    input: [] as Onnx.IValueInfoProto[],
    output: [] as Onnx.IValueInfoProto[],
    initializer: [] as Onnx.ITensorProto[],
    node: [] as Onnx.INodeProto[],
  };
}

function dataType(values: Values): number {
  if (values instanceof Float32Array) return DataType.FLOAT;
  if (values instanceof BigInt64Array) return DataType.INT64;
  return values instanceof Int8Array ? DataType.INT8 : DataType.UINT8;
}

function attribute([name, value]: [string, Attributes[string]]): Onnx.IAttributeProto {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: value };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  return { name, type: AttributeType.FLOAT, f: value.float };
}
