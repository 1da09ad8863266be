import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { CHECKER, ENCODER } from '../src/models/catalogue.ts';
import type { Logits, Pair } from '../src/models/inference.ts';
import { type LocalInference, localInference } from '../src/models/local-inference.ts';
import { modelSettings } from '../src/models/options.ts';

const FOLDER = join(tmpdir(), 'phaselock-bench');

const digest = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** It saves as it goes, so that a run that is stopped can go on. */
function stored<In, Out>(name: string, saveEvery: number, compute: (inputs: In[]) => Promise<Out[]>) {
  const path = join(FOLDER, name);
  const read = (): Map<string, Out> => (existsSync(path) ? deserialize(readFileSync(path)) : new Map());
  const known = read();
  const keyOf = (input: In): string => digest(JSON.stringify(input));
  let computed = 0;
  function save(): void {
    if (computed === 0) return;
    mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.${process.pid}`, serialize(new Map([...read(), ...known])));
    renameSync(`${path}.${process.pid}`, path);
    computed = 0;
  }
  return {
    save,
    async get(inputs: readonly In[]): Promise<Out[]> {
      const missing = inputs.filter((input) => !known.has(keyOf(input)));
      const results = missing.length > 0 ? await compute(missing) : [];
      for (const [index, input] of missing.entries()) known.set(keyOf(input), results[index] as Out);
      computed += missing.length;
      if (computed >= saveEvery) save();
      return inputs.map((input) => known.get(keyOf(input)) as Out);
    },
  };
}

/** The default models, whose results `close` keeps for the next run. A new adapter gets a cache of its own. */
export function cachedInference(threads?: number): LocalInference {
  const live = localInference({ threads });
  const adapter = digest(readFileSync(modelSettings({}).adapter ?? ''));
  const pairs = stored<Pair, Logits>(
    `pairs-${digest(CHECKER.revision + adapter).slice(0, 12)}`,
    40,
    live.classify,
  );
  const texts = stored<string, Float32Array>(`texts-${ENCODER.revision.slice(0, 12)}`, 600, live.embed);
  return {
    ready: async () => {},
    classify: (given) => pairs.get(given.map(({ premise, hypothesis }) => ({ premise, hypothesis }))),
    embed: texts.get,
    close() {
      pairs.save();
      texts.save();
      return live.close();
    },
  };
}
