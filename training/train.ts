import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CALIBRATION_FILE, type Calibration } from '../src/checks/calibration.ts';
import type { Inference } from '../src/models/inference.ts';
import { localInference } from '../src/models/local-inference.ts';
import { packageFile } from '../src/package-file.ts';
import { seededRandom } from '../src/stats/random.ts';
import { fitRisk, fitScreen, fitThresholds } from './calibrate.ts';
import type { Case } from './cases/case.ts';
import { SETTLED_SET, SILENT_SET } from './cases/cut-down.ts';
import { casesOf } from './cases/splits.ts';
import { fitDodging } from './fit-dodging.ts';
import { fitRetrieval } from './fit-retrieval.ts';
import { type LabelledReading, readingsOf } from './pairs.ts';
import { worthTuningOn } from './select-pairs.ts';

/** A round after the first goes on from the last, on the pairs that it found hardest. */
const LATER_ROUND = ['--share', '0.6'];
/** Made from other cases, to teach the checker. They would only skew the smaller models. */
const CUT_DOWN = new Set([SILENT_SET, SETTLED_SET]);
const WORK = packageFile('training/work');

function whole<Item extends { set: string }>(items: readonly Item[]): Item[] {
  return items.filter(({ set }) => !CUT_DOWN.has(set));
}

async function allReadings(
  cases: readonly Case[],
  encoder: Inference,
  weights: number[],
): Promise<LabelledReading[]> {
  const readings: LabelledReading[] = [];
  for (const item of cases) readings.push(...(await readingsOf(item, encoder, weights)));
  return readings;
}

function writePairs(readings: readonly LabelledReading[]): string {
  const random = seededRandom(1);
  const rows = readings
    .filter((item) => worthTuningOn(item, random))
    .map(({ pair, label, group }) => JSON.stringify({ ...pair, label, group }));
  const path = join(WORK, 'pairs.jsonl');
  writeFileSync(path, `${rows.join('\n')}\n`);
  console.error(`${rows.length} pairs`);
  return path;
}

function preparePython(): string {
  const python = join(WORK, 'venv/bin/python');
  if (!existsSync(python)) execFileSync('python3', ['-m', 'venv', join(WORK, 'venv')], { stdio: 'inherit' });
  execFileSync(python, ['-m', 'pip', 'install', '-q', '-r', packageFile('training/requirements.txt')], {
    stdio: 'inherit',
  });
  return python;
}

/** A round that has written its losses is finished, and one that was killed resumes. */
function tune(pairs: string, python: string, rounds: number, start?: string): string {
  // Left alone, the allocator returns each large tensor to the system and then faults it in again.
  const env = {
    ...process.env,
    MALLOC_ARENA_MAX: '1',
    MALLOC_MMAP_THRESHOLD_: '1000000000',
    MALLOC_TRIM_THRESHOLD_: '4000000000',
  };
  let adapter = '';
  for (let round = 1; round <= rounds; round += 1) {
    const first = start ? ['--start', start] : [];
    const settings = adapter ? ['--start', adapter, ...LATER_ROUND, '--seed', `${round}`] : first;
    adapter = join(WORK, `round-${round}.safetensors`);
    if (existsSync(adapter.replace('.safetensors', '.losses'))) continue;
    execFileSync(python, [packageFile('training/tune.py'), pairs, adapter, ...settings], {
      stdio: 'inherit',
      env,
    });
  }
  return adapter;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: 'string' },
    rounds: { type: 'string', default: '1' },
    start: { type: 'string' },
  },
});
const [publicData] = positionals;
const rounds = Number(values.rounds);
if (!publicData || !(rounds >= 1)) {
  console.error(
    'Usage: npm run train -- PUBLIC_DATA_FOLDER [--rounds N] [--start ADAPTER] [--python PYTHON]',
  );
  process.exit(2);
}

mkdirSync(WORK, { recursive: true });
const [tuning, held] = [casesOf('tune', publicData), casesOf('calibrate', publicData)];
const encoder = localInference({ adapter: false });
const retrieval = await fitRetrieval(
  whole(tuning).filter(({ set }) => set !== 'pressure'),
  encoder,
);
const [tuningReadings, heldReadings] = [
  await allReadings(tuning, encoder, retrieval),
  await allReadings(held, encoder, retrieval),
];
const dodging = await fitDodging(whole(tuning), encoder);
await encoder.close();

const adapter = tune(writePairs(tuningReadings), values.python ?? preparePython(), rounds, values.start);
const inference = localInference({ adapter });
const screen = fitScreen(whole(tuningReadings), whole(heldReadings));
const risk = await fitRisk(whole(heldReadings), inference);
const fitted = { version: 1 as const, retrieval, screen, dodging, risk };
const calibration: Calibration = { ...fitted, thresholds: await fitThresholds(held, fitted, inference) };

copyFileSync(adapter, packageFile('assets/checker-adapter.safetensors'));
writeFileSync(packageFile(CALIBRATION_FILE), `${JSON.stringify(calibration)}\n`);
console.error('Wrote the adapter and its calibration to assets/. Thresholds:', calibration.thresholds);
