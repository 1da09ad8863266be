import type { Logits, Pair } from '../inference.ts';
import type { Runtime } from '../runtime.ts';
import { loadTokenizer } from '../tokenizer.ts';
import { AdaptedWeights } from './adapted-weights.ts';
import { readCheckerConfig } from './config.ts';
import { relativePositions } from './positions.ts';
import type { CheckerFiles } from './prepare.ts';

const MAX_TOKENS = 512;
const WORD_EMBEDDINGS = 'deberta.embeddings.word_embeddings.weight';

/** One pair fills the cores, so each runs alone: no padding, and no batch mates to depend on. */
export async function loadClassifier(files: CheckerFiles, runtime: Runtime) {
  const session = await runtime.open(files.graph, { fitsSums: true });
  const config = await readCheckerConfig(files.config);
  const tokenizer = await loadTokenizer(files.tokenizer);
  const weights = new AdaptedWeights(files.weights, files.adapter);
  const width = config.hidden_size;
  const vector = (values: Int32Array | BigInt64Array) => new runtime.Tensor(values, [values.length]);

  return async ({ premise, hypothesis }: Pair): Promise<Logits> => {
    const ids = tokenizer.pair(premise, hypothesis, MAX_TOKENS);
    const embeddings = new Float32Array(ids.length * width);
    for (const [at, id] of ids.entries()) embeddings.set(weights.read(WORD_EMBEDDINGS, id, 1), at * width);
    const { first, end, byQuery, byKey } = relativePositions(ids.length, config);
    const { logits } = await session.run({
      embeddings: new runtime.Tensor(embeddings, [ids.length, width]),
      first: vector(BigInt64Array.of(BigInt(first))),
      end: vector(BigInt64Array.of(BigInt(end))),
      byQuery: vector(byQuery),
      byKey: vector(byKey),
    });
    const logit = (label: keyof Logits) => Number(logits?.data[config.id2label[label]]);
    return {
      entailment: logit('entailment'),
      neutral: logit('neutral'),
      contradiction: logit('contradiction'),
    };
  };
}
