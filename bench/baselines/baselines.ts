import { execFileSync, spawn } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { fileSha256 } from '../../src/models/cache.ts';
import { prepareChecker } from '../../src/models/checker/prepare.ts';
import type { Logits, Pair } from '../../src/models/inference.ts';
import { modelSettings } from '../../src/models/options.ts';
import { packageFile } from '../../src/package-file.ts';

export interface Baseline {
  /** Runs the pairs as one batch. The caller waits for each call before making the next. */
  classify(pairs: readonly Pair[]): Promise<Logits[]>;
  close(): void;
}

const answerSchema = z.array(
  z
    .tuple([z.number(), z.number(), z.number()])
    .transform(([entailment, neutral, contradiction]) => ({ entailment, neutral, contradiction })),
);
const env = { ...process.env, ORT_DISABLE_TELEMETRY: '1', HF_HUB_DISABLE_PROGRESS_BARS: '1' };
const script = (name: string): string => packageFile(`bench/baselines/${name}`);

/** The folder of the standard exports, which are made once for each adapter. */
async function exportedChecker(python: string): Promise<string> {
  const settings = modelSettings({});
  const { weights, adapter = '' } = await prepareChecker(settings, {});
  const folder = join(settings.cacheDir, 'baselines', (await fileSha256(adapter)).slice(0, 24));
  if (!existsSync(folder)) {
    console.error(`Exporting the checker to ${folder}, which needs bench/baselines/requirements.txt.`);
    execFileSync(python, [script('export.py'), dirname(weights), adapter, `${folder}.partial`], {
      env,
      stdio: ['ignore', process.stderr, 'inherit'],
    });
    renameSync(`${folder}.partial`, folder);
  }
  return folder;
}

/** Each has its own process, since two versions of the ONNX runtime cannot share one. */
function start(command: string, ...parameters: string[]): Baseline {
  const child = spawn(command, parameters, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async classify(pairs) {
      child.stdin.write(`${JSON.stringify(pairs)}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`A baseline stopped; its error is above: ${child.spawnargs.join(' ')}`);
      return answerSchema.parse(JSON.parse(value));
    },
    close: () => child.stdin.end(),
  };
}

/** The usual ways to run the shipped checker's weights, on as many threads as ours has. */
export async function startBaselines(python: string): Promise<Record<'fp32' | 'q8' | 'pytorch', Baseline>> {
  const common = [await exportedChecker(python), String(modelSettings({}).threads)];
  const transformersJs = (dtype: string): Baseline =>
    start(process.execPath, ...process.execArgv, script('run-transformers-js.ts'), ...common, dtype);
  return {
    fp32: transformersJs('fp32'),
    q8: transformersJs('q8'),
    pytorch: start(python, script('run_pytorch.py'), ...common),
  };
}
