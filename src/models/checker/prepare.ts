import { messageOf, PhaselockError } from '../../errors.ts';
import { fileSha256 } from '../cache.ts';
import { CHECKER } from '../catalogue.ts';
import type { ModelSettings } from '../options.ts';
import { convertedFile, modelSource, type Store } from '../store.ts';
import { AdaptedWeights } from './adapted-weights.ts';
import { readCheckerConfig } from './config.ts';
import { DebertaGraph, GRAPH_VERSION } from './deberta-graph.ts';
import { floatProjection, int8Projection } from './projection.ts';

export interface CheckerFiles {
  readonly config: string;
  readonly tokenizer: string;
  readonly weights: string;
  readonly adapter: string | undefined;
  readonly graph: string;
}

/** Downloads and converts whatever the cache lacks. */
export async function prepareChecker(
  { checker, adapter, precision }: ModelSettings,
  store: Store,
): Promise<CheckerFiles> {
  const adapterDigest = adapter === undefined ? 'none' : await digestOfAdapter(adapter);
  const source = await modelSource(CHECKER, checker, store);
  const config = await source.file('config.json');
  const tokenizer = await source.file('tokenizer.json');
  const weights = await source.file('model.safetensors');

  async function* content(report: (done: number, total: number) => void) {
    const shape = await readCheckerConfig(config);
    const adapted = new AdaptedWeights(weights, adapter);
    try {
      yield* new DebertaGraph(shape, adapted, precision === 'int8' ? int8Projection : floatProjection).bytes(
        report,
      );
    } finally {
      adapted.close();
    }
  }
  const settings = [GRAPH_VERSION, adapterDigest, precision];
  const graph = await convertedFile({ source, settings, extension: 'onnx', content }, store);
  return { config, tokenizer, weights, adapter, graph };
}

function digestOfAdapter(path: string): Promise<string> {
  return fileSha256(path).catch((error) => {
    throw new PhaselockError(
      'input',
      `Cannot read the checker's adapter (${messageOf(error)}). Correct its path, or set adapter to false.`,
    );
  });
}
