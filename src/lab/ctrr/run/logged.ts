import { existsSync } from 'node:fs';
import { readLog } from '../../../files/log/read-log.ts';
import { type CallRecord, CTRR_LOG, type LogRecord, type StudyRecord } from '../log-format.ts';
import type { Study } from '../study/load-study.ts';
import { type Job, planOf } from '../study/plan.ts';
import { checkResumable } from './study-record.ts';

/** What a run log holds, as far as a run needs to know. */
export class Logged {
  study: StudyRecord | undefined;
  episodes = 0;
  calls = 0;
  tokens = 0;
  readonly #trials = new Map<string, { arms: Set<string>; calls: Map<string, CallRecord> }>();

  /** Refuses the log of another study. A missing file is an empty log. */
  static async read(path: string, study: Study): Promise<Logged> {
    const logged = new Logged();
    if (!existsSync(path)) return logged;
    // A record that a kill cut short is simply made again.
    for await (const { record } of readLog(path, CTRR_LOG, { onTorn: () => undefined })) logged.add(record);
    if (logged.study) checkResumable(path, study, logged.study);
    return logged;
  }

  /** False if the log has it already, as when a worker takes over another's trial. */
  add(record: LogRecord): boolean {
    if (record.type === 'study') {
      this.study = record;
      return true;
    }
    const trial = this.#trials.get(record.trial) ?? { arms: new Set(), calls: new Map() };
    this.#trials.set(record.trial, trial);
    if (record.type === 'episode') {
      if (trial.arms.has(record.arm)) return false;
      trial.arms.add(record.arm);
      this.episodes += 1;
    } else {
      if (trial.calls.has(record.key)) return false;
      trial.calls.set(record.key, record);
      this.calls += 1;
      this.tokens += record.usage.inputTokens + record.usage.outputTokens;
    }
    return true;
  }

  callsOf(trial: string): CallRecord[] {
    return [...(this.#trials.get(trial)?.calls.values() ?? [])];
  }

  jobsLeft(study: Study): Job[] {
    return planOf(study).flatMap((trial) => {
      const arms = study.arms.filter((arm) => !this.#trials.get(trial.id)?.arms.has(arm));
      return arms.length > 0 ? { trial, arms } : [];
    });
  }
}
