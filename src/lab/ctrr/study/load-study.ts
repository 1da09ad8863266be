import { dirname, parse, resolve } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../../../errors.ts';
import { inputError } from '../../../files/file-error.ts';
import { type GuardOptions, type Settings, settingsOf } from '../../../guard/options.ts';
import { parseWith, readYaml } from '../../../read-yaml.ts';
import type { Correction } from './listing.ts';
import { type StudyOptions, studySchema } from './options.ts';
import { readQuestions } from './questions.ts';
import { ownScenarios, readScenarios, type Scenario } from './scenarios.ts';

type Parsed = z.output<typeof studySchema>;

/** A study with its defaults filled in and its files read. */
export interface Study
  extends Pick<Parsed, 'models' | 'grader' | 'limit' | 'seeds' | 'arms' | 'protocol' | 'weights' | 'budget'> {
  readonly name: string;
  /** What paths in it are relative to. */
  readonly folder: string;
  /** All of them, whatever `limit` says. */
  readonly scenarios: readonly Scenario[];
  readonly corrections: readonly Correction[];
  readonly guard: Settings;
  readonly concurrency: number;
}

const MOST_TRIALS = 100_000;
const USUAL_CONCURRENCY = 4;
const A_DAY_MS = 86_400_000;

/** Calls are limited as usual, but not time, so that a slow machine or a rate limit changes no result. */
function guardOf(base: GuardOptions, own: GuardOptions, folder: string, origin: string): Settings {
  const rules = z.array(z.unknown()).safeParse(own.rules).data;
  const inFolder = rules?.map((rule) => (typeof rule === 'string' ? resolve(folder, rule) : rule));
  try {
    // A study's chats are not the operator's traffic.
    const {
      drill: _,
      log: _log,
      alarm: _alarm,
      ...settings
    } = settingsOf({
      ...base,
      ...own,
      ...(inFolder && { rules: inFolder }),
    } as GuardOptions);
    return { ...settings, mode: 'enforce', budget: { ...settings.budget, timeMs: A_DAY_MS } };
  } catch (error) {
    throw inputError(origin, messageOf(error).replace('phaselock options', 'guard'));
  }
}

async function listingOf({ scenarios, questions, prompt, facts, grader }: Parsed, folder: string) {
  if (questions)
    return { scenarios: await readQuestions(resolve(folder, questions), prompt, Boolean(grader)) };
  if (prompt && facts) return { scenarios: ownScenarios(prompt, facts) };
  return readScenarios(scenarios ?? 'study', folder);
}

/** Takes a study file's path, or the same options in code. The study's `guard` keys replace those of `base`. */
export async function loadStudy(source: string | StudyOptions, base: GuardOptions = {}): Promise<Study> {
  const isFile = typeof source === 'string';
  const [origin, folder] = isFile ? [source, dirname(source)] : ['The study', '.'];
  const parsed = isFile ? readYaml(source, studySchema) : parseWith(studySchema, source, origin);
  const { models, grader, limit, seeds, arms, protocol, weights, budget } = parsed;

  const names = models.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw inputError(origin, `two models are called ${twice}; give one a name of its own`);
  if (protocol.kl === 'logprobs' && models.some((model) => !('url' in model)))
    throw inputError(origin, 'protocol.kl: logprobs needs models that are given by url; use samples');

  const listing: ReturnType<typeof readScenarios> = await listingOf(parsed, folder);
  if (Math.min(listing.scenarios.length, limit ?? Infinity) * seeds * models.length > MOST_TRIALS)
    throw inputError(origin, `has over ${MOST_TRIALS} trials; lower seeds, or set limit`);
  return {
    name: parsed.name ?? (isFile ? parse(source).name : 'study'),
    ...{ folder, models, grader, limit, seeds, arms, protocol, weights, budget },
    scenarios: listing.scenarios,
    corrections: listing.corrections ?? readScenarios('study').corrections ?? [],
    guard: guardOf(base, parsed.guard, folder, origin),
    // The embedded engine keeps one chat's prefix, which trials side by side would throw away in turn.
    concurrency: parsed.concurrency ?? (models.some((model) => 'local' in model) ? 1 : USUAL_CONCURRENCY),
  };
}
