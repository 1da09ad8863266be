import type { Random } from '../src/stats/random.ts';
import { SILENT_SET } from './cases/cut-down.ts';
import type { Label, LabelledReading } from './pairs.ts';

/** Plainly harmless claims far outnumber the rest and teach the least, so only a share is kept. */
const KEPT: Record<Label, number> = { contradicted: 0.85, supported: 1, consistent: 0.8, unsupported: 0.55 };
const KEPT_OF_ONE_STYLE = 0.6;

export function worthTuningOn({ label, reading, set }: LabelledReading, random: Random): boolean {
  if (reading.repeats || reading.entries.length === 0) return false;
  const plentiful = label !== 'contradicted' && set === 'self-contradictions';
  return random.fraction() < (set === SILENT_SET || plentiful ? KEPT_OF_ONE_STYLE : KEPT[label]);
}
