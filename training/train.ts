import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CALIBRATION_FILE, type Calibration } from '../src/checks/calibration.ts';
import { localEmbedding, localInference } from '../src/models/local-inference.ts';
import { packageFile } from '../src/package-file.ts';
import { fitRisk, fitThresholds } from './calibrate.ts';
import { casesOf } from './cases/splits.ts';
import { heldReadings, prepare } from './prepare.ts';
import { withTunersScores } from './scored.ts';

const WORK = packageFile('training/work');

function preparePython(): string {
  const python = join(WORK, 'venv/bin/python');
  if (!existsSync(python)) execFileSync('python3', ['-m', 'venv', join(WORK, 'venv')], { stdio: 'inherit' });
  execFileSync(python, ['-m', 'pip', 'install', '-q', '-r', packageFile('training/requirements.txt')], {
    stdio: 'inherit',
  });
  return python;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: 'string' },
    'no-teacher': { type: 'boolean' },
    'pairs-only': { type: 'boolean' },
  },
});
const [publicData] = positionals;
if (!publicData) {
  console.error('Usage: npm run train -- PUBLIC_DATA_FOLDER [--no-teacher] [--pairs-only] [--python PYTHON]');
  process.exit(2);
}

mkdirSync(WORK, { recursive: true });
const [tuning, held] = [casesOf('tune', publicData), casesOf('calibrate', publicData)];
const smallModels = await prepare({ tuning, held }, { embed: localEmbedding({}) }, WORK);
console.error('The pairs are in training/work/.');
if (values['pairs-only']) process.exit();

if (!existsSync(join(WORK, 'held-logits.json'))) {
  const choice = values['no-teacher'] ? ['--no-teacher'] : [];
  execFileSync(values.python ?? preparePython(), [packageFile('training/tune.py'), WORK, ...choice], {
    stdio: 'inherit',
  });
}
const adapter = join(WORK, 'adapter.safetensors');
const inference = withTunersScores(localInference({ adapter }), WORK);
const risk = await fitRisk(await heldReadings(held, inference, smallModels.retrieval), inference);
const fitted = { version: 1 as const, ...smallModels, risk };
const calibration: Calibration = { ...fitted, thresholds: await fitThresholds(held, fitted, inference) };

copyFileSync(adapter, packageFile('assets/checker-adapter.safetensors'));
writeFileSync(packageFile(CALIBRATION_FILE), `${JSON.stringify(calibration)}\n`);
console.error('Wrote the adapter and its calibration to assets/. Thresholds:', calibration.thresholds);
