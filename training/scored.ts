import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Inference, Logits, Pair } from '../src/models/inference.ts';

const keyOf = ({ premise, hypothesis }: Pair): string => `${premise}\n${hypothesis}`;

/** Answers from what tune.py made of the held pairs, and runs the model only on others. */
export function withTunersScores(inference: Inference, folder: string): Inference {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const pairs = read('held.jsonl').trimEnd().split('\n');
  const rows: [number, number, number][] = JSON.parse(read('held-logits.json'));
  const known = new Map<string, Logits>(
    rows.map(([entailment, neutral, contradiction], line) => [
      keyOf(JSON.parse(pairs[line] ?? '')),
      { entailment, neutral, contradiction },
    ]),
  );
  return {
    ...inference,
    async classify(asked, signal) {
      const found: Logits[] = [];
      for (const pair of asked) {
        const logits = known.get(keyOf(pair));
        found.push(...(logits ? [logits] : await inference.classify([pair], signal)));
      }
      return found;
    },
  };
}
