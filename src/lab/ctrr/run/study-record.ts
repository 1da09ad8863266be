import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { inputError } from '../../../files/file-error.ts';
import { packageFile } from '../../../package-file.ts';
import { ARMS, type StudyRecord } from '../log-format.ts';
import { identityOf } from '../study/identity.ts';
import type { Study } from '../study/load-study.ts';

/** By the name that a user would look for. */
function partsOf({
  config: { models, ...config },
  hashes,
  weights,
}: Pick<StudyRecord, 'config' | 'hashes' | 'weights'>) {
  const eachModel = Object.entries(Object(models)).map(([name, model]) => [`the model ${name}`, model]);
  return new Map<string, unknown>([...Object.entries({ ...config, ...hashes, weights }), ...eachModel] as [
    string,
    unknown,
  ][]);
}

/** Episodes of different designs in one log would be pooled as if they were alike. */
export function checkResumable(path: string, study: Study, earlier: StudyRecord): void {
  const before = partsOf(earlier);
  const changed = [...partsOf(identityOf(study))].flatMap(([name, part]) =>
    before.has(name) && !isDeepStrictEqual(before.get(name), part) ? name : [],
  );
  if (earlier.substrate !== 'language-model') changed.unshift('the substrate');
  if (changed.length > 0)
    throw inputError(path, `is the log of a study that differs in ${changed.join(', ')}; name another log`);
}

/** It covers what the log already holds too, since the last one stands for all. */
export function studyRecordOf(study: Study, plannedEpisodes: number, earlier?: StudyRecord): StudyRecord {
  const { config, hashes, weights } = identityOf(study);
  const models = { ...Object(earlier?.config.models), ...Object(config.models) };
  return {
    type: 'study',
    name: study.name,
    substrate: 'language-model',
    release: JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version,
    startedAt: new Date().toISOString(),
    models: Object.keys(models),
    arms: ARMS.filter((arm) => study.arms.includes(arm) || earlier?.arms.includes(arm)),
    plannedEpisodes,
    horizon: study.protocol.horizon,
    mostSelfQueries: Math.max(1, study.guard.budget.calls - 1),
    weights,
    config: { ...config, models },
    hashes,
  };
}
