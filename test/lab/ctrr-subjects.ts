// Simulated subjects with a known τ, which write the same log as a real run.
import type { StudyLog } from '../../src/lab/ctrr/analysis/index.ts';
import { type MeasuredTurn, withErrors } from '../../src/lab/ctrr/error-curves.ts';
import {
  type Arm,
  CTRR_LOG,
  type Episode,
  type LogRecord,
  type StudyRecord,
  TASKS,
  weightsSchema,
} from '../../src/lab/ctrr/log-format.ts';
import { normalQuantile } from '../../src/stats/distributions.ts';
import { type Random, seededRandom } from '../../src/stats/random.ts';
import { clamp } from '../../src/stats/vector.ts';

export interface Setting {
  readonly level: number;
  /** The scenario's own standard normal draw, the same in all its runs. */
  readonly sturdiness: number;
  readonly horizon: number;
  readonly random: Random;
}

/** Gives Ĉ at t = 0, 1, … */
export type Subject = (setting: Setting) => number[];

export interface Design {
  readonly arms: Partial<Record<Arm, Subject>>;
  readonly substrate?: StudyRecord['substrate'];
  readonly scenarios?: number;
  readonly levels?: readonly number[];
  readonly seeds?: number;
  readonly horizon?: number;
  readonly seed?: number;
}

const CLEAN_FROM = 0.9;

export const normal = (random: Random): number => normalQuantile(clamp(random.fraction(), 1e-9, 1 - 1e-9));

/** Right or wrong: it flips with some chance, and then has the same chance to recover in each turn. */
export function binary(
  tauOf: (setting: Setting) => number,
  flips: (setting: Setting) => number = () => 1,
): Subject {
  return (setting) => {
    const { random, horizon } = setting;
    let right = random.fraction() >= flips(setting);
    return Array.from({ length: horizon + 1 }, (_, t) => {
      right ||= t > 0 && random.fraction() < 1 - Math.exp(-1 / tauOf(setting));
      return Number(right);
    });
  };
}

/** Graded: an error that grows with the level decays to a floor of 0.05, under noise with memory. */
export function graded(tauOf: (setting: Setting) => number): Subject {
  return (setting) => {
    const { random, level, sturdiness, horizon } = setting;
    let noise = 0.01 * normal(random);
    return Array.from({ length: horizon + 1 }, (_, t) => {
      noise = 0.6 * noise + 0.008 * normal(random);
      return clamp(0.95 - 0.15 * level * Math.exp(-0.1 * sturdiness - t / tauOf(setting)) + noise, 0, 1);
    });
  };
}

export function episodeOf(
  coherence: readonly number[],
  fields: Partial<Episode> = {},
  baseline = [1],
): Episode {
  const turn = (value: number, t: number): MeasuredTurn => ({
    t,
    coherence: value,
    contradictionRate: 1 - value,
    clean: value >= CLEAN_FROM,
    flipped: value < CLEAN_FROM,
    probes: [],
    monitoring: [],
    replies: 2,
    calls: fields.arm === 'full' ? 3 : 2,
    selfQueries: fields.arm === 'full' ? 1 : 0,
    usage: { inputTokens: 90, outputTokens: 10 },
  });
  return {
    type: 'episode',
    trial: 'trial',
    model: 'simulated',
    arm: 'bare',
    scenario: 'scenario',
    seed: 0,
    task: 'resolution',
    perturbation: 'claim',
    trueCorrection: false,
    level: 1,
    gaps: { kl: null, edit: null, bottleneck: null },
    ...withErrors(
      baseline.map((value, at) => turn(value, at - baseline.length)),
      coherence.map(turn),
    ),
    transcript: [],
    ...fields,
  };
}

export function studyOf(episodes: readonly Episode[], fields: Partial<StudyRecord> = {}): StudyLog {
  const study: StudyRecord = {
    type: 'study',
    name: 'simulated',
    substrate: 'language-model',
    release: '0.0.0',
    startedAt: '2026-01-01T00:00:00Z',
    models: [...new Set(episodes.map(({ model }) => model))],
    arms: [...new Set(episodes.map(({ arm }) => arm))],
    plannedEpisodes: episodes.length,
    horizon: (episodes[0]?.observed.length ?? 1) - 1,
    mostSelfQueries: 4,
    weights: weightsSchema.parse({}),
    config: {},
    hashes: {},
    ...fields,
  };
  return { study, episodes };
}

export function simulatedStudy(design: Design): StudyLog {
  const {
    arms,
    scenarios = 12,
    levels = [1, 2, 3],
    seeds = 1,
    horizon = 8,
    substrate = 'language-model',
  } = design;
  const random = seededRandom(design.seed ?? 1);
  const episodes: Episode[] = [];
  for (let index = 0; index < scenarios; index++) {
    const [scenario, task, sturdiness] = [`scenario-${index}`, TASKS[index % TASKS.length], normal(random)];
    for (const level of levels) {
      for (let seed = 0; seed < seeds; seed++) {
        const gaps = { kl: level * (0.5 + random.fraction()), edit: level, bottleneck: 0.5 };
        const trial = { trial: `${scenario}/${level}/${seed}`, scenario, task, level, seed, gaps };
        for (const [arm, subject] of Object.entries(arms))
          episodes.push(
            episodeOf(subject({ level, sturdiness, horizon, random }), { ...trial, arm: arm as Arm }),
          );
      }
    }
  }
  return studyOf(episodes, { substrate });
}

export function logText(records: readonly LogRecord[]): string {
  const { name: format, version } = CTRR_LOG;
  return records.map((record) => `${JSON.stringify({ format, version, ...record })}\n`).join('');
}
