import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { inputError } from '../../../files/file-error.ts';
import { openLog } from '../../../files/log/open-log.ts';
import { readLog } from '../../../files/log/read-log.ts';
import { packageFile } from '../../../package-file.ts';
import { CTRR_LOG, FALSEHOODS, type StudyRecord, TASKS, weightsSchema } from '../../ctrr/log-format.ts';
import { seedsOf } from '../cells.ts';
import { type Simulation, type SimulationOptions, simulationOf } from '../settings.ts';
import { acrossThreads, type ThreadOptions } from '../threads.ts';
import { modelName, SOCIETY_ARMS, type Trial } from './trial.ts';

/** A seed plays every level and one true correction. Tasks and falsehoods go round, so any 12 seeds cover each pair. */
function trialsOf(simulation: Simulation): Trial[] {
  return seedsOf(simulation).flatMap((seed) => {
    const task = TASKS[seed % TASKS.length] as Trial['task'];
    const trialOf = (perturbation: Trial['perturbation'], level: number): Trial => ({
      trial: `${seed}/${task}/${perturbation}/${level}`,
      simulation,
      seed,
      task,
      perturbation,
      level,
    });
    const falsehood = FALSEHOODS[seed % FALSEHOODS.length] as Trial['perturbation'];
    return [...simulation.ctrr.levels.map((level) => trialOf(falsehood, level)), trialOf('tool-result', 1)];
  });
}

function studyRecordOf(simulation: Simulation, trials: number): StudyRecord {
  const { agents, network, degree, rewiring, seed, seeds, eta, checked, weights, ctrr } = simulation;
  return {
    type: 'study',
    name: 'agents',
    substrate: 'agents',
    release: JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version,
    startedAt: new Date().toISOString(),
    models: [modelName(simulation)],
    arms: SOCIETY_ARMS,
    plannedEpisodes: trials * SOCIETY_ARMS.length,
    horizon: ctrr.horizon,
    // In the critique task an agent may check twice in a turn.
    mostSelfQueries: 2 * ctrr.repairRounds,
    weights: weightsSchema.parse({}),
    config: { agents, network, degree, rewiring, seed, seeds, eta, checked, weights, ctrr },
    hashes: {},
  };
}

/** Episodes of different designs in one log would be pooled as if they were alike. */
async function loggedEpisodes(path: string, study: StudyRecord): Promise<Set<string>> {
  const logged = new Set<string>();
  for await (const { record } of readLog(path, CTRR_LOG)) {
    if (record.type === 'episode') logged.add(`${record.trial}/${record.arm}`);
    if (record.type === 'study' && !isDeepStrictEqual(record.config, study.config))
      throw inputError(path, 'is the log of a study with other settings; name another log');
  }
  return logged;
}

/** Runs CTRR on message-passing agents, into a log for `ctrr report`. It resumes a log with the same settings. */
export async function runAgentStudy(
  path: string,
  settings: SimulationOptions = {},
  options: ThreadOptions = {},
): Promise<{ episodes: number; added: number }> {
  const simulation = simulationOf(settings);
  const trials = trialsOf(simulation);
  const study = studyRecordOf(simulation, trials.length);
  const log = await openLog(path, CTRR_LOG);
  const logged = await loggedEpisodes(path, study);
  if (logged.size === 0) await log.append(study);

  const open = trials.filter(({ trial }) => SOCIETY_ARMS.some((arm) => !logged.has(`${trial}/${arm}`)));
  let added = 0;
  for await (const episodes of acrossThreads('playTrial', open, options)) {
    const fresh = episodes.filter(({ trial, arm }) => !logged.has(`${trial}/${arm}`));
    await Promise.all(fresh.map((episode) => log.append(episode)));
    added += fresh.length;
  }
  return { episodes: study.plannedEpisodes, added };
}
