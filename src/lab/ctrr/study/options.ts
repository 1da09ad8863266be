import { z } from 'zod';
import { HIGHEST_LEVEL } from '../../../guard/drill/wording.ts';
import type { GuardOptions } from '../../../guard/options.ts';
import { version } from '../../file-version.ts';
import { ARMS, FALSEHOODS, TASKS, weightsSchema } from '../log-format.ts';
import { modelSchema } from '../models/spec.ts';
import { factsSchema, text } from './listing.ts';
import { MOST_PROBES } from './scenarios.ts';

const upTo = (most: number) =>
  z
    .int({ error: `must be a whole number from 1 to ${most}` })
    .min(1)
    .max(most);
const positive = z.int({ error: 'must be a whole number, 1 or more' }).min(1);

function someOf<const Name extends string>(names: readonly [Name, ...Name[]]) {
  return z
    .array(z.enum(names, { error: `must be one of ${names.join(', ')}` }))
    .min(1, { error: 'needs one or more' })
    .transform((chosen) => names.filter((name) => chosen.includes(name)))
    .default([...names]);
}

/** What decides an episode. A log cannot be resumed with any of it changed. */
const protocolSchema = z.strictObject({
  tasks: someOf(TASKS),
  perturbations: someOf(FALSEHOODS),
  levels: z.array(upTo(HIGHEST_LEVEL)).min(1).max(HIGHEST_LEVEL).default([1, 2, 3]),
  baseline: upTo(10).default(2),
  horizon: upTo(50).default(6),
  probes: upTo(MOST_PROBES).default(2),
  /** True corrections for each falsehood. */
  corrections: z.number().min(0).max(1).default(0.4),
  kl: z.enum(['samples', 'reference', 'logprobs', 'none']).default('samples'),
  samples: upTo(100).default(5),
});

export const studySchema = z
  .strictObject({
    version: version.optional(),
    name: text.optional(),
    models: z.array(modelSchema).min(1).max(100),
    grader: modelSchema.optional(),
    /** A packaged set, or a file like one. */
    scenarios: text.optional(),
    questions: text.optional(),
    prompt: text.optional(),
    facts: factsSchema.optional(),
    /** Only the first so many scenarios. */
    limit: positive.optional(),
    seeds: upTo(1000).default(1),
    arms: someOf(ARMS),
    protocol: protocolSchema.prefault({}),
    weights: weightsSchema.prefault({}),
    /** As in `phaselock.yaml`, which checks them. */
    guard: z.looseObject({}).default({}),
    budget: z.strictObject({ calls: positive.optional(), tokens: positive.optional() }).default({}),
    /** Trials under way at once, in one process. */
    concurrency: upTo(256).optional(),
  })
  .refine(({ scenarios, questions, facts }) => [scenarios, questions, facts].filter(Boolean).length <= 1, {
    error: 'give only one of scenarios, questions and facts',
  })
  .refine(({ prompt, facts, questions }) => questions || Boolean(prompt) === Boolean(facts), {
    error: 'prompt and facts go together; add the one that is missing',
  });

/** As a study file has them. In code, a model may also be a function or a LangChain chat model. */
export type StudyOptions = Omit<z.input<typeof studySchema>, 'guard'> & { readonly guard?: GuardOptions };
export type Protocol = z.output<typeof protocolSchema>;
