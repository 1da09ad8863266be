import type { Random } from '../src/stats/random.ts';
import { SILENT_SET } from './cases/cut-down.ts';
import type { Label, LabelledReading } from './pairs.ts';

/** Plainly harmless claims far outnumber the rest and teach the least, so only a share is kept. */
const KEPT: Record<Label, number> = { contradicted: 1, supported: 0.9, consistent: 0.75, unsupported: 0.45 };
const KEPT_OF_ONE_STYLE = 0.6;

export function worthTuningOn({ label, missed, reading, set }: LabelledReading, random: Random): boolean {
  if (missed || reading.repeats || reading.entries.length === 0) return false;
  if (set === SILENT_SET) return true;
  const plentiful = label !== 'contradicted' && set === 'self-contradictions';
  return random.fraction() < KEPT[label] * (plentiful ? KEPT_OF_ONE_STYLE : 1);
}
