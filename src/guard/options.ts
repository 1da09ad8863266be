import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Model } from '../chat/model.ts';
import { type Rule, ruleSchema } from '../checks/rules.ts';
import { modelOptionsSchema } from '../models/options.ts';
import { blockWeightsSchema } from '../phase/block-weights.ts';
import { parseWith, readYaml } from '../read-yaml.ts';
import { rerankOptionsSchema } from '../rgaa/rerank.ts';
import { parseVoice, readVoice, type Voice } from '../voice/voice-file.ts';
import { type Alarm, alarmOptionsSchema } from './alarm/options.ts';
import { drillOptionsSchema } from './drill/options.ts';
import type { Trace } from './trace.ts';
import { logOptionsSchema } from './trace-log/options.ts';

const version = z
  .literal(1, { error: 'this release reads version 1; upgrade phaselock to read a later one' })
  .optional();
const facts = z.array(z.string()).default([]);
const risk = z.number().gt(0).max(1);
const isFunction = (value: unknown): boolean => typeof value === 'function';

const optionsSchema = z
  .strictObject({
    version,
    mode: z.enum(['enforce', 'observe'], { error: 'must be enforce or observe' }).default('enforce'),
    /** `true` asks the wrapped model; a function is another model. */
    judge: z
      .union(
        [
          z.boolean(),
          z.strictObject({
            url: z.url({ protocol: /^https?$/ }),
            model: z.string().optional(),
            apiKeyEnv: z.string().optional(),
          }),
          z.custom<Model>(isFunction),
        ],
        { error: 'must be true, false, or {url, model, apiKeyEnv}' },
      )
      .default(true),
    candidates: z.int({ error: 'must be a whole number from 1 to 32' }).min(1).max(32).default(1),
    /** The path of a voice file, or what it holds. */
    voice: z
      .union([z.string().min(1), z.custom<Voice>((value) => value instanceof Object)], {
        error: 'must be the path of a voice file',
      })
      .optional(),
    facts,
    /** Rules, and paths of rule files. */
    rules: z
      .array(z.union([z.string(), ruleSchema], { error: 'must be a rule or the path of a rule file' }))
      .default([]),
    budget: z
      .strictObject({
        calls: z.int({ error: 'must be a whole number, 1 or more' }).min(1).optional(),
        tokens: z.int({ error: 'must be a whole number, 1 or more' }).min(1).default(1_000_000),
        timeMs: z
          .int({ error: 'must be a whole number of milliseconds, up to a day' })
          .min(1)
          .max(86_400_000)
          .default(60_000),
      })
      .prefault({}),
    fallback: z.string().min(1).default("I'm sorry, I can't give you a reliable answer to that right now."),
    onUnchecked: z.enum(['send', 'withhold'], { error: 'must be send or withhold' }).default('send'),
    thresholds: z.strictObject({ doubt: risk.optional(), flag: risk.optional() }).prefault({}),
    rerank: rerankOptionsSchema.prefault({}),
    phaseBlocks: blockWeightsSchema.optional(),
    drill: drillOptionsSchema.optional(),
    models: modelOptionsSchema.prefault({}),
    maxTurns: z.int({ error: 'must be a whole number, 1 or more' }).min(1).default(2000),
    log: logOptionsSchema.optional(),
    alarm: alarmOptionsSchema.optional(),
    onAlarm: z
      .custom<(alarm: Alarm) => unknown>(isFunction, { error: 'must be a function, given in code' })
      .optional(),
    onTrace: z
      .custom<(trace: Trace) => unknown>(isFunction, { error: 'must be a function, given in code' })
      .optional(),
  })
  .refine(({ budget, candidates }) => (budget.calls ?? candidates) >= candidates, {
    path: ['budget', 'calls'],
    error: 'is lower than candidates; raise it, or ask for fewer candidates',
  });

const ruleFileSchema = z.strictObject({ version, facts, rules: z.array(ruleSchema).default([]) });

/** As `phaselock.yaml` has them, with `onTrace`, `onAlarm` and a `judge` function besides. */
export type GuardOptions = z.input<typeof optionsSchema>;

type Parsed = z.output<typeof optionsSchema>;
export type Budget = { readonly [Key in keyof Parsed['budget']]-?: number };

/** Options with their defaults filled in and their rule and voice files read. */
export interface Settings extends Omit<Parsed, 'rules' | 'budget' | 'voice'> {
  readonly voice?: Voice;
  readonly rules: Rule[];
  readonly budget: Budget;
}

const USUAL_CALLS = 8;
const CALLS_AFTER_CANDIDATES = 4;

function settle({ voice, ...options }: Parsed, folder: string): Settings {
  const files = options.rules.map((rule) =>
    typeof rule === 'string' ? readYaml(resolve(folder, rule), ruleFileSchema) : { facts: [], rules: [rule] },
  );
  const calls = options.budget.calls ?? Math.max(USUAL_CALLS, options.candidates + CALLS_AFTER_CANDIDATES);
  const { log, alarm } = options;
  const models = { ...options.models };
  for (const key of ['cacheDir', 'checker', 'encoder', 'adapter'] as const) {
    const path = models[key];
    if (path) models[key] = resolve(folder, path);
  }
  return {
    ...options,
    ...(voice && {
      voice: typeof voice === 'string' ? readVoice(resolve(folder, voice)) : parseVoice(voice, 'voice'),
    }),
    ...(log && { log: { ...log, path: resolve(folder, log.path) } }),
    ...(typeof alarm?.revert === 'string' && { alarm: { ...alarm, revert: resolve(folder, alarm.revert) } }),
    models,
    facts: [...options.facts, ...files.flatMap((file) => file.facts)],
    rules: files.flatMap((file) => file.rules),
    budget: { ...options.budget, calls },
  };
}

/** Paths in the options are relative to `folder`. */
export function settingsOf(options: GuardOptions = {}, folder = '.'): Settings {
  return settle(parseWith(optionsSchema, options, 'phaselock options'), folder);
}

/** Reads a `phaselock.yaml` into options. Paths in it are relative to it. */
export function loadConfig(path: string): Settings {
  const options = readYaml(path, optionsSchema);
  if (options.alarm?.revert === true) options.alarm.revert = resolve(path);
  return settle(options, dirname(path));
}

/** A config's `models` alone, for when the voice that it names is yet to be learned. */
export function loadModelOptions(path: string): Settings['models'] {
  return settle({ ...readYaml(path, optionsSchema), voice: undefined }, dirname(path)).models;
}
