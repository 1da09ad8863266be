// Answers each line of standard input, a JSON batch of pairs, with a line of their logits.
import { createInterface } from 'node:readline';
import type { Pair } from '../../src/models/inference.ts';

interface Loader<Loaded> {
  from_pretrained(folder: string, options?: object): Promise<Loaded>;
}

interface Transformers {
  readonly AutoTokenizer: Loader<(texts: string[], options: object) => object>;
  readonly AutoModelForSequenceClassification: Loader<
    (inputs: object) => Promise<{ logits: { tolist(): number[][] } }>
  >;
}

// Not a literal, so that the project compiles where this folder's packages are missing.
const name = '@huggingface/transformers';
const { AutoTokenizer, AutoModelForSequenceClassification }: Transformers = await import(name);

const [folder = '', threads, dtype] = process.argv.slice(2);
const tokenizer = await AutoTokenizer.from_pretrained(folder, { local_files_only: true });
const model = await AutoModelForSequenceClassification.from_pretrained(folder, {
  local_files_only: true,
  dtype,
  session_options: { intraOpNumThreads: Number(threads) },
});

for await (const line of createInterface(process.stdin)) {
  const pairs: Pair[] = JSON.parse(line);
  const inputs = tokenizer(
    pairs.map(({ premise }) => premise),
    { text_pair: pairs.map(({ hypothesis }) => hypothesis), padding: true, truncation: true },
  );
  console.log(JSON.stringify((await model(inputs)).logits.tolist()));
}
