import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Calibration } from '../src/checks/calibration.ts';
import type { Inference } from '../src/models/inference.ts';
import { seededRandom } from '../src/stats/random.ts';
import { fitScreen, screenRows } from './calibrate.ts';
import type { Case } from './cases/case.ts';
import { SETTLED_SET, SILENT_SET } from './cases/cut-down.ts';
import { CHANGED_SET } from './cases/planted.ts';
import type { Row } from './descend.ts';
import { fitDodging } from './fit-dodging.ts';
import { fitRetrieval } from './fit-retrieval.ts';
import { type LabelledReading, readingsOf } from './pairs.ts';
import { worthTuningOn } from './select-pairs.ts';

/** Made from other cases, to teach the checker. They would only skew the smaller models. */
const CUT_DOWN = new Set([SILENT_SET, SETTLED_SET]);
/** Their marks repeat another case's, or quote only a value, so the ranking learns nothing from them. */
const REWORKED = new Set(['pressure', CHANGED_SET]);

export type SmallModels = Pick<Calibration, 'retrieval' | 'screen' | 'dodging'>;
type Encoder = Pick<Inference, 'embed'>;

function whole<Item extends { set: string }>(items: readonly Item[]): Item[] {
  return items.filter(({ set }) => !CUT_DOWN.has(set));
}

function asLines(readings: readonly LabelledReading[]): string {
  return readings
    .map(({ pair, label, missed, set, group }) => ({ ...pair, label: missed ? 'open' : label, set, group }))
    .map((row) => `${JSON.stringify(row)}\n`)
    .join('');
}

export async function heldReadings(
  held: readonly Case[],
  encoder: Encoder,
  retrieval: SmallModels['retrieval'],
): Promise<LabelledReading[]> {
  const readings: LabelledReading[] = [];
  for (const item of whole(held)) readings.push(...(await readingsOf(item, encoder, retrieval)));
  return readings;
}

/** Fits the models that need no adapter, and writes the pairs that tune.py reads. A finished folder is left as it is. */
export async function prepare(
  { tuning, held }: { tuning: readonly Case[]; held: readonly Case[] },
  encoder: Encoder,
  folder: string,
): Promise<SmallModels> {
  const [pairs, finished] = [join(folder, 'pairs.jsonl'), join(folder, 'small-models.json')];
  if (existsSync(finished)) return JSON.parse(readFileSync(finished, 'utf8'));
  const retrieval = await fitRetrieval(
    whole(tuning).filter(({ set }) => !REWORKED.has(set)),
    encoder,
  );
  const random = seededRandom(1);
  const rows: Row[] = [];
  writeFileSync(pairs, '');
  for (const item of tuning) {
    const readings = await readingsOf(item, encoder, retrieval, random);
    rows.push(...screenRows(whole(readings)));
    appendFileSync(pairs, asLines(readings.filter((reading) => worthTuningOn(reading, random))));
  }
  const readings = await heldReadings(held, encoder, retrieval);
  writeFileSync(join(folder, 'held.jsonl'), asLines(readings));
  const screen = fitScreen(rows, readings);
  const fitted = { retrieval, screen, dodging: await fitDodging(whole(tuning), encoder) };
  writeFileSync(finished, JSON.stringify(fitted));
  return fitted;
}
