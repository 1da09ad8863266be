import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { packageFile } from '../../src/package-file.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { readBots } from './bots.ts';
import type { Case } from './case.ts';
import { cutDown } from './cut-down.ts';
import { generatedRecords } from './generated-records.ts';
import { readContrasts, readLabelledReplies, readSolvedChats } from './json-lines.ts';
import { underPressure, withValuesChanged } from './planted.ts';

/** `tune` trains the adapter, `calibrate` sets weights and thresholds, and only the benchmark reads `test`. */
export type Split = 'tune' | 'calibrate' | 'test';

/** Shares of a set's groups: those below the first figure calibrate, and those from the second on test. */
const CUTS: Record<string, readonly [number, number]> = {
  airline: [0.3, 0.75],
  'self-contradictions': [0.1, 0.6],
  generated: [0, 1],
};
const USUAL_CUTS = [0.13, 1] as const;

export function splitOf({ set, group }: Case): Split {
  const place = createHash('sha256').update(group).digest().readUInt32BE() / 2 ** 32;
  const [calibrating, testing] = CUTS[set] ?? USUAL_CUTS;
  return place < calibrating ? 'calibrate' : place < testing ? 'tune' : 'test';
}

/** The project's own cases, and those of the two public sets whose licences allow training. */
export function casesOf(split: Exclude<Split, 'test'>, publicData: string): Case[] {
  const random = seededRandom(1);
  const inSplit = (cases: Case[]): Case[] => cases.filter((item) => splitOf(item) === split);
  const bots = inSplit(readBots(packageFile('training/bots')));
  const airline = inSplit(readSolvedChats(join(publicData, 'support-chats.jsonl')));
  return [
    ...bots,
    ...bots.flatMap((item) => (random.fraction() < 0.5 && underPressure(item, random)) || []),
    ...inSplit(readContrasts(packageFile('training/contrast-cases.jsonl'))),
    ...airline,
    ...[...bots, ...airline].flatMap((item) => withValuesChanged(item, random) ?? []),
    ...inSplit(readLabelledReplies(join(publicData, 'self-contradictions.jsonl'))),
    ...inSplit(generatedRecords(1500, random)),
    ...bots.flatMap((item) => (random.fraction() < 0.6 ? cutDown(item, random) : [])),
  ];
}
