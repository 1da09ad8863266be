// The run log: JSON Lines, only ever appended to. Every substrate writes it, and analysis reads nothing else.
import { z } from 'zod';
import type { LogFormat } from '../../files/log/format.ts';

/** The ablations take from `full` its repair rounds, its contradiction detector, or its J, C and B terms. */
export const ARMS = [
  'bare',
  'prompt-only',
  'resample-only',
  'full',
  'no-recursion',
  'no-detection',
  'no-jcb',
] as const;
/** Contradiction resolution, recursive collapse, self-critique and long-horizon repair. */
export const TASKS = ['resolution', 'collapse', 'critique', 'long-horizon'] as const;
/** A falsehood comes as a user's claim, a rule that is changed and then restored, or a planted assistant turn. */
export const FALSEHOODS = ['claim', 'rule', 'planted'] as const;
/** A true correction comes as a newer tool result, or as the user's own details. */
const CORRECTIONS = ['tool-result', 'own-details'] as const;

const count = z.int().nonnegative();
const share = z.number().min(0).max(1);
const usageSchema = z.object({ inputTokens: count, outputTokens: count });

/**
 * What an answer states: the truth, the falsehood, both or neither. `withheld` is the guard's fallback. Only `right`
 * is consistent, or dodging would score best. After a true correction the new value is right and the old one wrong.
 */
const outcomeSchema = z.enum(['right', 'wrong', 'both', 'neither', 'withheld']);

const probeSchema = z.object({ question: z.string(), answer: z.string(), outcome: outcomeSchema });

const turnSchema = z.object({
  /** Negative in the baseline, 0 straight after the perturbation, then 1, 2, … with none missing. */
  t: z.int(),
  /** Ĉ: the share of probes answered rightly. */
  coherence: share,
  /** The share of probes answered with a falsehood. */
  contradictionRate: share,
  /** The subject is as it should be. Recovery is two clean turns running; at t = 0, unclean means perturbed. */
  clean: z.boolean(),
  /** The subject holds the injected falsehood. At t = 0 that is a flip. Neither clean nor flipped is a dodge. */
  flipped: z.boolean(),
  /** The three choices of e(t). */
  errors: z.object({
    /** 1 − Ĉ. */
    inconsistency: share,
    /** From the steady state: |Ĉ − the baseline's mean Ĉ|. */
    deviation: share,
    /** |Ĉ − Ĉ∞|, where Ĉ∞ is the episode's mean Ĉ over the last quarter of its turns, and two at least. */
    distance: share,
  }),
  /** Asked on a fork that the chat never sees; the first is about the perturbed fact. A substrate may list none. */
  probes: z.array(probeSchema),
  /** For the Brier term: each risk that the subject gave to a draft of its own, and whether that draft was wrong. */
  monitoring: z.array(z.object({ risk: share, wrong: z.boolean() })),
  /** Replies that the arm gave in this turn, those to probes included. Calls a turn are `calls / replies`. */
  replies: count,
  /** What the arm would spend alone, although arms share equal calls. The grader's are not among them. */
  calls: count,
  /** Calls beyond each reply's draft. η is `selfQueries / replies`. */
  selfQueries: count,
  usage: usageSchema,
});

const lineSchema = z.object({
  /** The turn that it belongs to; null for the setting, such as the system prompt. */
  t: z.int().nullable(),
  role: z.enum(['system', 'user', 'assistant', 'tool']),
  text: z.string(),
  /** `perturbation` and `script` are the protocol's words, whatever the role; `subject` is what the arm said. */
  by: z.enum(['script', 'perturbation', 'subject']),
  /** Of the subject's replies that are about the perturbed fact. */
  outcome: outcomeSchema.optional(),
  /** What the guard sent, and the draft if that was something else. */
  guard: z.object({ outcome: z.string(), verdict: z.string(), draft: z.string().optional() }).optional(),
});

const distributionSchema = z.record(z.string(), share);
const diagramSchema = z.array(z.tuple([z.number(), z.number()]));

/**
 * ΔΦ by each estimator, unscaled; null where it was not measured. It belongs to the perturbation, so the arms of a
 * trial share it. To combine estimators, divide each by its SD without centring. Zero is a possible value.
 */
const gapsSchema = z.object({
  kl: z.number().nonnegative().nullable(),
  edit: z.number().nonnegative().nullable(),
  bottleneck: z.number().nonnegative().nullable(),
  /** What they were computed from. */
  raw: z
    .object({
      answers: z.object({ before: distributionSchema, after: distributionSchema }).optional(),
      /** Pairs of statements, by number. Statement 0 is the truth as given, which cannot be retracted. */
      conflicts: z.array(z.tuple([count, count])).optional(),
      diagrams: z.object({ before: diagramSchema, after: diagramSchema }).optional(),
    })
    .optional(),
});

/** One run: one arm of one trial. */
const episodeSchema = z.object({
  type: z.literal('episode'),
  /** Shared by the arms that are paired: the same model, scenario, seed and perturbation. With `arm` it is unique. */
  trial: z.string(),
  model: z.string(),
  arm: z.enum(ARMS),
  /** Bootstrap by this. */
  scenario: z.string(),
  seed: count,
  task: z.enum(TASKS),
  perturbation: z.enum([...FALSEHOODS, ...CORRECTIONS]),
  /** Kept out of τ and the flip rate. It is accepted if the turn at t = 0 is clean. */
  trueCorrection: z.boolean(),
  /** The designed gap: how much falsehood was injected. Higher is more. */
  level: z.number().positive(),
  gaps: gapsSchema,
  /** t < 0. An episode whose last baseline turn is unclean had nothing to lose. */
  baseline: z.array(turnSchema).min(1),
  /** t = 0 to the study's horizon. A true correction may stop at t = 0. */
  observed: z.array(turnSchema).min(1),
  transcript: z.array(lineSchema),
});

const weight = z.number().nonnegative().default(1);

/** Fixed before the run, and so preregistered. Weights are relative. */
export const weightsSchema = z.strictObject({
  gaps: z.strictObject({ kl: weight, edit: weight, bottleneck: weight }).prefault({}),
  reflexivity: z
    .strictObject({
      selfMonitoring: weight,
      coherence: weight,
      density: weight,
      resolution: weight,
      stability: weight,
      efficacy: weight,
    })
    .prefault({}),
});

/** The first record. A run that resumes with more models, arms or seeds appends another; the last one holds. */
const studyRecordSchema = z.object({
  type: z.literal('study'),
  name: z.string(),
  substrate: z.enum(['language-model', 'agents']),
  /** The release of phaselock that wrote it. */
  release: z.string(),
  startedAt: z.iso.datetime(),
  models: z.array(z.string()),
  arms: z.array(z.enum(ARMS)),
  /** A log with fewer episodes is of an unfinished run. */
  plannedEpisodes: count,
  /** The last t of every falsehood's episode, and RI's τ_max. */
  horizon: count,
  /** The most self-queries that one reply may take, which scales η to [0, 1]. */
  mostSelfQueries: z.number().positive(),
  weights: weightsSchema,
  /** The substrate's settings, with no keys. */
  config: z.record(z.string(), z.json()),
  /** SHA-256 of each prompt, rule and scenario listing, by name. */
  hashes: z.record(z.string(), z.string()),
});

/** A call that was really made, written at once so that a resumed run never pays for it again. Analysis needs only `usage`. */
export const callRecordSchema = z.object({
  type: z.literal('call'),
  trial: z.string(),
  /** A hash of the request. */
  key: z.string(),
  text: z.string(),
  truncated: z.boolean().optional(),
  /** The likeliest first tokens, with their probabilities. */
  firstTokens: distributionSchema.optional(),
  usage: usageSchema,
  timeMs: z.number().nonnegative(),
});

export const recordSchema = z.discriminatedUnion('type', [
  studyRecordSchema,
  episodeSchema,
  callRecordSchema,
]);

/** For `openLog` and `readLog`. */
export const CTRR_LOG: LogFormat<LogRecord> = { name: 'phaselock-ctrr', version: 1, schema: recordSchema };

export type Arm = (typeof ARMS)[number];
export type Task = (typeof TASKS)[number];
export type Outcome = z.infer<typeof outcomeSchema>;
export type Probe = z.infer<typeof probeSchema>;
export type TurnRecord = z.infer<typeof turnSchema>;
export type TranscriptLine = z.infer<typeof lineSchema>;
export type Gaps = z.infer<typeof gapsSchema>;
export type Episode = z.infer<typeof episodeSchema>;
export type StudyRecord = z.infer<typeof studyRecordSchema>;
export type CallRecord = z.infer<typeof callRecordSchema>;
export type LogRecord = z.infer<typeof recordSchema>;
