import { existsSync } from 'node:fs';
import { openLog } from '../../../files/log/open-log.ts';
import { withLock } from '../../../models/lock.ts';
import type { OnProgress } from '../../../models/store.ts';
import { CTRR_LOG, type LogRecord } from '../log-format.ts';
import type { Spending } from '../models/meter.ts';
import { runOnQueue } from '../queue/coordinator.ts';
import { type Estimate, estimateOf } from '../study/estimate.ts';
import type { Study } from '../study/load-study.ts';
import { runInProcess } from './in-process.ts';
import { Logged } from './logged.ts';
import { studyRecordOf } from './study-record.ts';

/** Of the whole log, earlier runs included. */
export interface RunProgress extends Spending {
  readonly episodes: number;
  readonly plannedEpisodes: number;
}

export interface RunOptions {
  /** The path of the log. One that exists is resumed. */
  readonly log: string;
  /** The address of a Redis server, through which workers then play the trials. */
  readonly redis?: string | undefined;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: RunProgress) => void;
  /** Told why the run is waiting. */
  readonly onNotice?: (notice: string) => void;
  /** Told of the download or conversion of a local model. */
  readonly onLoad?: OnProgress;
}

/** What is left of the study, given its log if there is one. It calls no model and writes nothing. */
export async function estimateStudy(study: Study, log?: string): Promise<Estimate> {
  const logged = log ? await Logged.read(log, study) : new Logged();
  return estimateOf(study, logged.jobsLeft(study));
}

/** Plays the episodes that the log lacks. It ends with fewer than `plannedEpisodes` only if the budget is spent. */
export async function runStudy(study: Study, options: RunOptions): Promise<RunProgress> {
  const { log: path, redis, signal = new AbortController().signal, onProgress, onNotice, onLoad } = options;
  const writer = await openLog(path, CTRR_LOG);

  async function resume(): Promise<RunProgress> {
    const logged = await Logged.read(path, study);
    const plannedEpisodes = logged
      .jobsLeft(study)
      .reduce((total, { arms }) => total + arms.length, logged.episodes);
    const progress = (): RunProgress => {
      const { episodes, calls, tokens } = logged;
      return { episodes, plannedEpisodes, calls, tokens };
    };
    async function keep(record: LogRecord): Promise<void> {
      if (!logged.add(record)) return;
      await writer.append(record);
      onProgress?.(progress());
    }
    if (logged.episodes < plannedEpisodes) {
      const run = { study, logged, keep, signal };
      const begin = () => keep(studyRecordOf(study, plannedEpisodes, logged.study));
      await (redis
        ? runOnQueue(run, begin, { redis, log: path, onNotice })
        : runInProcess(run, begin, onLoad));
    }
    return progress();
  }

  // Two runs on one log would each play what it lacks.
  const lock = `${path}.lock`;
  if (existsSync(lock))
    onNotice?.(`Waiting for the run that holds ${lock}. If that was killed, this takes 15 seconds.`);
  let ended: RunProgress | undefined;
  async function work(): Promise<void> {
    ended = await resume();
  }
  await withLock(lock, work, signal);
  return ended as RunProgress;
}
