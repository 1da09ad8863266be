import { existsSync } from 'node:fs';
import { z } from 'zod';
import { digestOf } from '../../digest.ts';
import { messageOf } from '../../errors.ts';
import type { LogFormat } from '../../files/log/format.ts';
import { openLog } from '../../files/log/open-log.ts';
import { readLog } from '../../files/log/read-log.ts';
import { log } from '../../log.ts';
import { thresholdsOf } from '../checked.ts';
import { configVersions, settingsIn, writeConfig } from '../config-history.ts';
import { loadConfig, type Settings } from '../options.ts';

/**
 * All that a revert takes from an earlier config: what calibration and reweighting set. The mode, `onUnchecked`,
 * the judge, rules and facts are not in it, so that no revert can weaken them.
 */
export interface Tuning extends Pick<Settings, 'rerank'> {
  readonly thresholds: ReturnType<typeof thresholdsOf>;
}

export interface GoodConfig {
  readonly version: number;
  readonly tuning: Tuning;
}

const markSchema = z.object({ at: z.iso.datetime(), tuning: z.string(), good: z.boolean() });
const MARKS: LogFormat<z.infer<typeof markSchema>> = {
  name: 'phaselock-config-marks',
  version: 1,
  schema: markSchema,
};

const marksPathOf = (config: string): string => `${config}.marks.jsonl`;

export function tuningOf(settings: Settings): Tuning {
  return { thresholds: thresholdsOf(settings), rerank: settings.rerank };
}

/** Whether each tuning did well when it last ran, by its digest. */
async function marksOf(config: string): Promise<Map<string, boolean>> {
  const marks = new Map<string, boolean>();
  const path = marksPathOf(config);
  for await (const { record } of existsSync(path) ? readLog(path, MARKS) : [])
    marks.set(record.tuning, record.good);
  return marks;
}

/** Kept beside the config, so that a restart does not put a proven config on trial again. */
export async function mark(config: string, tuning: Tuning, good: boolean): Promise<void> {
  if ((await marksOf(config)).get(digestOf(tuning)) === good) return;
  const marks = await openLog(marksPathOf(config), MARKS);
  await marks.append({ at: new Date().toISOString(), tuning: digestOf(tuning), good });
}

/**
 * The newest earlier version that has run well, or else the newest that has not run badly. There is none if the
 * running one has itself run well.
 */
export async function lastGood(config: string, running: Tuning): Promise<GoodConfig | undefined> {
  const marks = await marksOf(config);
  if (marks.get(digestOf(running))) return undefined;
  const versions = (await configVersions(config)).flatMap(({ number, text }) => {
    try {
      const tuning = tuningOf(settingsIn(text, config));
      return { version: number, tuning, digest: digestOf(tuning) };
    } catch (error) {
      log().warn({ version: number, cause: messageOf(error) }, 'A version of the config no longer loads.');
      return [];
    }
  });
  // Those written since this process started have never run.
  const own = versions.findLastIndex(({ digest }) => digest === digestOf(running));
  const earlier = versions.slice(0, Math.max(0, own)).filter(({ digest }) => digest !== digestOf(running));
  return (
    earlier.findLast(({ digest }) => marks.get(digest)) ??
    earlier.findLast(({ digest }) => !marks.has(digest))
  );
}

/** Makes a revert outlast the process, and puts it in the config's history, from which it can be undone. */
export async function recordRevert(
  config: string,
  running: Tuning,
  { version, tuning }: GoodConfig,
  evidence: Record<string, number>,
): Promise<void> {
  // Marked good, it is never reverted in its turn, so no run of alarms can walk back through the history.
  await mark(config, tuning, true);
  await mark(config, running, false);
  // The operator, or another replica, may have changed the file since.
  if (digestOf(tuningOf(loadConfig(config))) !== digestOf(running)) return;
  const { weights, ...steps } = tuning.rerank;
  const edits = (keys: string[], values: object) =>
    Object.entries(values).map(([key, value]) => [[...keys, key], value] as const);
  const isRetuned = digestOf(tuning.rerank) !== digestOf(running.rerank);
  await writeConfig(config, {
    why: `reverted to the thresholds and weights of version ${version}, as too many replies were withheld`,
    evidence: { ...evidence, reverted: version },
    edits: [
      ...edits(['thresholds'], tuning.thresholds),
      ...(isRetuned ? [...edits(['rerank'], steps), ...edits(['rerank', 'weights'], weights)] : []),
    ],
  });
}
