import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { digestOf } from '../../../digest.ts';
import { WORDING_FILE } from '../../../guard/drill/wording.ts';
import { packageFile } from '../../../package-file.ts';
import type { StudyRecord } from '../log-format.ts';
import { describeModel, publicAddress } from '../models/spec.ts';
import type { Study } from './load-study.ts';

/** The files that say what the protocol and the guard do. */
const LISTINGS = [
  WORDING_FILE,
  'prompts/repair.yaml',
  'prompts/judge.md',
  'prompts/voice.yaml',
  'rules/ontologic.yaml',
  'assets/calibration.json',
];

/** Less what differs between hosts, and anything that could hold a key. */
function describeGuard({ guard: { judge, models, onTrace: _, ...rest } }: Study): unknown {
  const { checker, encoder, adapter, precision } = models;
  const own = Object.entries({ checker, encoder, adapter }).map(([key, path]) => [
    key,
    path && basename(path),
  ]);
  const remote = typeof judge === 'object' && { url: publicAddress(judge.url), model: judge.model };
  return {
    ...rest,
    judge: typeof judge === 'function' ? 'function' : remote || judge,
    models: { ...Object.fromEntries(own), precision },
  };
}

/** All that decides the episodes of a study, in a form that is safe to store and to publish. */
export function identityOf(study: Study): Pick<StudyRecord, 'config' | 'hashes' | 'weights'> {
  const { protocol, models, grader, scenarios, corrections, weights } = study;
  const config = {
    protocol,
    guard: describeGuard(study),
    grader: grader ? describeModel(grader) : null,
    models: Object.fromEntries(models.map((model) => [model.name, describeModel(model)])),
  };
  const files = LISTINGS.map((path) => [path, digestOf(readFileSync(packageFile(path), 'utf8'))]);
  // The scenarios of one bot share its prompt, which may be long.
  const prompts = new Map(
    [...new Set(scenarios.map(({ prompt }) => prompt))].map((text) => [text, digestOf(text)]),
  );
  const listed = scenarios.map((scenario) => digestOf({ ...scenario, prompt: prompts.get(scenario.prompt) }));
  return {
    config: JSON.parse(JSON.stringify(config)),
    hashes: { ...Object.fromEntries(files), scenarios: digestOf(listed), corrections: digestOf(corrections) },
    weights,
  };
}
