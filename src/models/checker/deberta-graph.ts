import type { AdaptedWeights } from './adapted-weights.ts';
import type { CheckerConfig } from './config.ts';
import { OnnxGraph } from './onnx-graph.ts';
import { floatProjection, type Matrix, type Projection } from './projection.ts';

/** Part of the cache key: raise it whenever the graph's bytes change. */
export const GRAPH_VERSION = 1;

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
    let hidden = this.#normalise(graph.input('embeddings', 'FLOAT'), 'deberta.embeddings.LayerNorm');
    for (let layer = 0; layer < layers; layer++) {
      const name = `deberta.encoder.layer.${layer}`;
      hidden = this.#attention(hidden, `${name}.attention`, positions, layer === layers - 1);
      yield graph.flush();
      const inner = this.#activated(hidden, `${name}.intermediate.dense`, this.#projection);
      hidden = this.#residual(inner, hidden, `${name}.output`);
      yield graph.flush();
      report(layer + 1, layers);
    }
    const pooled = this.#activated(hidden, 'pooler.dense', floatProjection);
    graph.output('logits', this.#biased(this.#product(pooled, 'classifier', floatProjection), 'classifier'));
    yield graph.flush();
  }

  #positions() {
    const graph = this.#graph;
    const everyHead = graph.integers(this.#config.num_attention_heads, 1);
    const table = this.#tensor('deberta.encoder.rel_embeddings.weight');
    return {
      table: this.#normalise(table, 'deberta.encoder.LayerNorm'),
      first: graph.input('first', 'INT32'),
      end: graph.input('end', 'INT32'),
      axis: graph.apply('Cast', [graph.integers(2)], { to: 6 }),
      byQuery: graph.apply('Expand', [graph.input('byQuery', 'INT32'), everyHead]),
      byKey: graph.apply('Expand', [graph.input('byKey', 'INT32'), everyHead]),
    };
  }

  /** The classifier reads only the first token, so the last layer works out no other. */
  #attention(
    hidden: string,
    name: string,
    positions: Record<'table' | 'first' | 'end' | 'axis' | 'byQuery' | 'byKey', string>,
    firstTokenOnly: boolean,
  ): string {
    const graph = this.#graph;
    const { hidden_size: width, num_attention_heads: heads } = this.#config;
    const [query, key, value] = [
      `${name}.self.query_proj`,
      `${name}.self.key_proj`,
      `${name}.self.value_proj`,
    ];
    const kept = (values: string, axis: number) =>
      firstTokenOnly
        ? graph.apply('Slice', [values, graph.integers(0), graph.integers(1), graph.integers(axis)])
        : values;
    const byHead = (values: string, perm: number[]) =>
      graph.apply('Transpose', [graph.apply('Reshape', [values, graph.integers(0, heads, -1)])], { perm });

    const project = this.#projection(graph, hidden, width);
    const projected = (module: string) =>
      byHead(this.#biased(project(this.#matrix(module)), module), [1, 0, 2]);
    const queries = kept(projected(query), 1);
    const keys = projected(key);

    const relative = (content: string, module: string, places: string) => {
      // The runtime folds this projection of the table into a constant when it loads the model.
      const table = byHead(
        this.#biased(this.#product(positions.table, module, floatProjection), module),
        [1, 2, 0],
      );
      const inUse = graph.apply('Slice', [table, positions.first, positions.end, positions.axis]);
      const all = graph.apply('Reshape', [
        graph.apply('MatMul', [content, inUse]),
        graph.integers(heads, -1),
      ]);
      return graph.apply('GatherElements', [all, places], { axis: 1 });
    };
    const content = graph.apply('FusedMatMul', [queries, keys], { transB: 1 });
    const flat = graph.apply('Reshape', [content, graph.integers(heads, -1)]);
    const count = graph.apply('Shape', [flat], { start: 1 });
    const places = (all: string) =>
      firstTokenOnly ? graph.apply('Slice', [all, graph.integers(0), count, graph.integers(1)]) : all;
    const sum = graph.apply('Add', [
      graph.apply('Add', [flat, relative(queries, key, places(positions.byQuery))]),
      relative(keys, query, places(positions.byKey)),
    ]);
    const scores = graph.apply('Mul', [
      graph.apply('Reshape', [sum, graph.apply('Shape', [content])]),
      graph.scalar(1 / Math.sqrt((3 * width) / heads)),
    ]);
    const mixed = graph.apply('MatMul', [graph.apply('Softmax', [scores]), projected(value)]);
    const merged = graph.apply('Reshape', [
      graph.apply('Transpose', [mixed], { perm: [1, 0, 2] }),
      graph.integers(-1, width),
    ]);
    return this.#residual(merged, kept(hidden, 0), `${name}.output`);
  }

  #residual(values: string, skipped: string, name: string): string {
    const product = this.#product(values, `${name}.dense`, this.#projection);
    const parameters = ['LayerNorm.weight', 'LayerNorm.bias', 'dense.bias'].map((part) =>
      this.#tensor(`${name}.${part}`),
    );
    return this.#graph.apply('SkipLayerNormalization', [product, skipped, ...parameters], {
      epsilon: { float: this.#config.layer_norm_eps },
    });
  }

  #activated(values: string, module: string, projection: Projection): string {
    return this.#graph.apply('BiasGelu', [
      this.#product(values, module, projection),
      this.#tensor(`${module}.bias`),
    ]);
  }

  #normalise(values: string, module: string): string {
    const inputs = [values, this.#tensor(`${module}.weight`), this.#tensor(`${module}.bias`)];
    return this.#graph.apply('LayerNormalization', inputs, {
      epsilon: { float: this.#config.layer_norm_eps },
    });
  }

  #product(values: string, module: string, projection: Projection): string {
    const matrix = this.#matrix(module);
    return projection(this.#graph, values, matrix.inputs)(matrix);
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
