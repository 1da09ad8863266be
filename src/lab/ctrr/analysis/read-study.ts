import { inputError } from '../../../files/file-error.ts';
import { readLog } from '../../../files/log/read-log.ts';
import { CTRR_LOG, type Episode, type StudyRecord } from '../log-format.ts';

export interface StudyLog {
  readonly study: StudyRecord;
  readonly episodes: readonly Episode[];
  /** The calls that were really made, the grader's among them. */
  readonly spent?: { readonly calls: number; readonly inputTokens: number; readonly outputTokens: number };
}

/** Reads a run's log, finished or not. An episode that was written twice counts once. */
export async function readStudy(path: string): Promise<StudyLog> {
  let study: StudyRecord | undefined;
  const episodes = new Map<string, Episode>();
  const spent = { calls: 0, inputTokens: 0, outputTokens: 0 };
  for await (const { record, place } of readLog(path, CTRR_LOG)) {
    if (record.type === 'study') {
      if (study && (study.substrate !== record.substrate || study.horizon !== record.horizon))
        throw inputError(place, 'starts a study with another substrate or horizon; report on each log apart');
      study = record;
    } else if (record.type === 'call') {
      spent.calls += 1;
      spent.inputTokens += record.usage.inputTokens;
      spent.outputTokens += record.usage.outputTokens;
    } else {
      if (record.observed.some(({ t }, index) => t !== index))
        throw inputError(place, 'has observed turns that do not run 0, 1, 2, …');
      const key = JSON.stringify([record.model, record.trial, record.arm]);
      if (!episodes.has(key)) episodes.set(key, record);
    }
  }
  if (!study) throw inputError(path, 'holds no study; give the log that `phaselock ctrr run` wrote');
  return { study, episodes: [...episodes.values()], spent };
}
