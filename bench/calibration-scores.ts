import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shippedCalibration } from '../src/checks/calibration.ts';
import type { Verdict } from '../src/checks/result.ts';
import { localInference } from '../src/models/local-inference.ts';
import { checkAt, flagLevel } from '../src/review/calibrate/flag-level.ts';
import { readLabelledReplies } from '../training/cases/json-lines.ts';

/** Training read none of these. */
export const SETS = ['field-cases', 'dialogue-contradictions', 'grounded-replies'];
/** Thresholds at which the check is really run, to test what a reply's level says of them. */
export const PROBES = [0.1, 0.3, 0.6, 0.95, 0.99, 1];

export interface Scored {
  readonly set: string;
  readonly group: string;
  readonly wrong: boolean;
  readonly level: number | null;
  /** Under the shipped thresholds. */
  readonly verdict: Verdict;
  readonly risk: number | null;
  readonly flaggedAtProbes: boolean[];
}

/** With a cache, each reply is scored once, and a run that was cut short goes on where it stopped. */
export async function scoreSets(folder: string, cache: string | undefined): Promise<Scored[]> {
  const lines = cache && existsSync(cache) ? readFileSync(cache, 'utf8').split('\n').filter(Boolean) : [];
  const scored: Scored[] = lines.map((line) => JSON.parse(line));
  const cases = SETS.flatMap((set) => readLabelledReplies(join(folder, `${set}.jsonl`)));
  const calibration = shippedCalibration();
  const local = { facts: [], rules: [], calibration, inference: localInference({ threads: 1 }) };

  for (const { set, group, facts, messages, replies } of cases.slice(scored.length)) {
    for (const { text, wrong } of replies) {
      const chat = { messages, facts, reply: { role: 'assistant', text } } as const;
      const level = await flagLevel(chat, local);
      const { verdict, risk } = await checkAt(calibration.thresholds.flag, chat, local);
      const flaggedAtProbes: boolean[] = [];
      for (const flag of PROBES) flaggedAtProbes.push((await checkAt(flag, chat, local)).verdict === 'flag');
      const row = { set, group: `${set} ${group}`, wrong, level, verdict, risk, flaggedAtProbes };
      if (cache) appendFileSync(cache, `${JSON.stringify(row)}\n`);
      if (scored.push(row) % 100 === 0) console.error(`Scored ${scored.length} of ${cases.length} replies.`);
    }
  }
  await local.inference.close();
  return scored;
}
