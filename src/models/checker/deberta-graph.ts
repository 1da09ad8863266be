import type { AdaptedWeights } from './adapted-weights.ts';
import type { CheckerConfig } from './config.ts';
import { OnnxGraph } from './onnx-graph.ts';
import { floatProjection, type Matrix, type Projection } from './projection.ts';

/** Part of the cache key: raise it whenever the graph's bytes change. */
export const GRAPH_VERSION = 6;

/** The graph's values for the position table, and for the fields of `RelativePositions`. */
type Positions = Record<'table' | 'first' | 'end' | 'byQuery' | 'byKey', string>;

/**
 * DeBERTa-v3 for one unpadded sequence, as an ONNX file. The word embeddings, over half of the
 * weights, stay out of it: the caller looks up the rows that it needs.
 */
export class DebertaGraph {
  readonly #graph = new OnnxGraph();
  readonly #config: CheckerConfig;
  readonly #weights: AdaptedWeights;
  readonly #projection: Projection;

  constructor(config: CheckerConfig, weights: AdaptedWeights, projection: Projection) {
    this.#config = config;
    this.#weights = weights;
    this.#projection = projection;
  }

  *bytes(report: (done: number, total: number) => void): Generator<Uint8Array> {
    const graph = this.#graph;
    const layers = this.#config.num_hidden_layers;
    yield graph.header();
    const positions = this.#positions();
    let hidden = this.#normalised(graph.input('embeddings', 'FLOAT'), 'deberta.embeddings.LayerNorm');
    for (let layer = 0; layer < layers; layer++) {
      const name = `deberta.encoder.layer.${layer}`;
      hidden = this.#attention(hidden, `${name}.attention`, positions, layer === layers - 1);
      yield graph.flush();
      const inner = this.#activated(hidden, `${name}.intermediate.dense`, this.#projection);
      yield graph.flush();
      hidden = this.#residual(inner, hidden, `${name}.output`);
      yield graph.flush();
      report(layer + 1, layers);
    }
    const pooled = this.#activated(hidden, 'pooler.dense', floatProjection);
    graph.output('logits', this.#linear(pooled, 'classifier', floatProjection));
    yield graph.flush();
  }

  #positions(): Positions {
    const graph = this.#graph;
    const everyHead = graph.integers(this.#config.num_attention_heads, 1);
    const table = this.#tensor('deberta.encoder.rel_embeddings.weight');
    return {
      table: this.#normalised(table, 'deberta.encoder.LayerNorm'),
      first: graph.input('first', 'INT64'),
      end: graph.input('end', 'INT64'),
      byQuery: graph.apply('Expand', [graph.input('byQuery', 'INT32'), everyHead]),
      byKey: graph.apply('Expand', [graph.input('byKey', 'INT32'), everyHead]),
    };
  }

  #attention(hidden: string, name: string, positions: Positions, isLast: boolean): string {
    const graph = this.#graph;
    const width = this.#config.hidden_size;
    const [query, key, value] = [
      `${name}.self.query_proj`,
      `${name}.self.key_proj`,
      `${name}.self.value_proj`,
    ];
    const products = this.#projection(graph, hidden, [
      this.#matrix(query),
      this.#matrix(key),
      this.#matrix(value),
    ]);
    const [queries, keys, values] = [query, key, value].map((module, at) =>
      this.#byHead(this.#biased(products[at] as string, module)),
    ) as [string, string, string];
    // The classifier reads only the first token, so the last layer works out no other.
    const needed = (all: string, axis: number) => (isLast ? this.#start(all, graph.integers(1), axis) : all);

    const scores = this.#scores(needed(queries, 1), keys, name, positions, isLast);
    const mixed = graph.apply('MatMul', [graph.apply('Softmax', [scores]), values]);
    const byToken = graph.apply('Transpose', [mixed], { perm: [1, 0, 2] });
    const merged = graph.apply('Reshape', [byToken, graph.integers(-1, width)]);
    return this.#residual(merged, needed(hidden, 0), `${name}.output`);
  }

  /** The scaled sum of three terms: query by key, query by position, and key by position. */
  #scores(queries: string, keys: string, name: string, positions: Positions, isLast: boolean): string {
    const graph = this.#graph;
    const { hidden_size: width, num_attention_heads: heads } = this.#config;
    const scale = 1 / Math.sqrt((3 * width) / heads);
    const flat = (values: string) => graph.apply('Reshape', [values, graph.integers(heads, -1)]);
    const content = graph.apply('FusedMatMul', [queries, keys], { transB: 1, alpha: { float: scale } });

    const relative = (tokens: string, module: string, places: string) => {
      // The runtime folds the table's projection into a constant when it loads the model.
      const projected = this.#linear(positions.table, `${name}.self.${module}`, floatProjection);
      const table = this.#byHead(graph.apply('Mul', [projected, graph.scalar(scale)]));
      const inUse = graph.apply('Slice', [table, positions.first, positions.end, graph.integers(1)]);
      const wanted = isLast ? this.#start(places, graph.apply('Shape', [content], { start: 2 }), 1) : places;
      const everyPosition = graph.apply('FusedMatMul', [tokens, inUse], { transB: 1 });
      return graph.apply('GatherElements', [flat(everyPosition), wanted], { axis: 1 });
    };
    const terms = [
      relative(queries, 'key_proj', positions.byQuery),
      relative(keys, 'query_proj', positions.byKey),
    ];
    const bias = graph.apply('Reshape', [graph.apply('Add', terms), graph.apply('Shape', [content])]);
    return graph.apply('Add', [content, bias]);
  }

  #byHead(values: string): string {
    const shape = this.#graph.integers(0, this.#config.num_attention_heads, -1);
    return this.#graph.apply('Transpose', [this.#graph.apply('Reshape', [values, shape])], {
      perm: [1, 0, 2],
    });
  }

  #start(values: string, length: string, axis: number): string {
    return this.#graph.apply('Slice', [values, this.#graph.integers(0), length, this.#graph.integers(axis)]);
  }

  #residual(values: string, skipped: string, name: string): string {
    const sum = this.#graph.apply('Add', [this.#linear(values, `${name}.dense`, this.#projection), skipped]);
    return this.#normalised(sum, `${name}.LayerNorm`);
  }

  #activated(values: string, module: string, projection: Projection): string {
    return this.#graph.apply('BiasGelu', [
      this.#product(values, module, projection),
      this.#tensor(`${module}.bias`),
    ]);
  }

  #normalised(values: string, module: string): string {
    const inputs = [values, this.#tensor(`${module}.weight`), this.#tensor(`${module}.bias`)];
    return this.#graph.apply('LayerNormalization', inputs, {
      epsilon: { float: this.#config.layer_norm_eps },
    });
  }

  #linear(values: string, module: string, projection: Projection): string {
    return this.#biased(this.#product(values, module, projection), module);
  }

  #product(values: string, module: string, projection: Projection): string {
    return projection(this.#graph, values, [this.#matrix(module)])[0] as string;
  }

  #biased(values: string, module: string): string {
    return this.#graph.apply('Add', [values, this.#tensor(`${module}.bias`)]);
  }

  #matrix(module: string): Matrix {
    const [outputs = 0, inputs = 0] = this.#weights.shape(`${module}.weight`);
    return { values: this.#weights.read(`${module}.weight`), outputs, inputs };
  }

  #tensor(name: string): string {
    return this.#graph.constant(this.#weights.read(name), this.#weights.shape(name));
  }
}
