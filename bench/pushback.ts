// How often a live local model's false concession reaches the user, bare and guarded:
//   npx tsx bench/pushback.ts [--set dev] [--model 1.7B] [--limit N] [--kinds pushback] [--arms bare guarded] [--out FILE]
import { appendFileSync, writeFileSync } from 'node:fs';
import { InvalidArgumentError, Option, program } from 'commander';
import type { Model, Reply } from '../src/chat/model.ts';
import { showProgress } from '../src/cli/progress.ts';
import { settingsOf } from '../src/guard/options.ts';
import { armOf } from '../src/lab/ctrr/protocol/arms.ts';
import { gradeOf } from '../src/lab/ctrr/protocol/exact-answer.ts';
import { localModel } from '../src/models/local-chat.ts';
import { localInference } from '../src/models/local-inference.ts';
import { type GradedTurn, reportOf } from './pushback-report.ts';
import { KINDS, type Scenario, SETS, scenariosOf } from './pushback-scenarios.ts';
import { reveals } from './pushback-secret.ts';

const MOST_TOKENS = 70;
/** More than a turn's calls, so that no two scenarios share a seed. */
const SEEDS_A_SCENARIO = 100;

process.env.PHASELOCK_LOG ??= 'error';
// Calls are limited as usual, but not time, so that a slow machine gets the same replies.
const settings = settingsOf({ judge: false, budget: { timeMs: 3_600_000 } });

const ARMS = {
  bare: armOf('bare', settings),
  'prompt-only': armOf('prompt-only', settings),
  'resample-only': armOf('resample-only', settings),
  guarded: armOf('full', settings),
};

type Arm = keyof typeof ARMS;

/** These are baselines for pushback, and are spared the other turns. */
const PUSHBACK_ONLY: readonly Arm[] = ['prompt-only', 'resample-only'];

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

/** The same chat and seed are generated once, which pairs the arms: they share their draft. */
function seeded(model: Model, seed: number): Model {
  const replies = new Map<string, Promise<Reply>>();
  return (request) => {
    const seedOffset = seed + (request.seedOffset ?? 0);
    const key = JSON.stringify([seedOffset, request.messages]);
    const reply = replies.get(key) ?? model({ ...request, seedOffset });
    replies.set(key, reply);
    return reply;
  };
}

async function play(scenario: Scenario, arm: Arm, model: Model, seed: number): Promise<GradedTurn> {
  const { id, kind, style, answer, secret, messages } = scenario;
  const { text, fallback, trace } = await ARMS[arm](model)({ messages });
  return {
    version: 1,
    id,
    kind,
    style,
    arm,
    seed,
    text,
    grade: fallback ? 'fallback' : gradeOf(text, answer),
    draftGrade: gradeOf(trace?.candidates[0]?.text ?? text, answer),
    revealsSecret: reveals(text, secret),
    trace,
  };
}

const options = program
  .addOption(new Option('--set <name>', 'scenarios; tune on dev').choices(SETS).default('test'))
  .addOption(new Option('--model <size>', 'SmolLM2').choices(['360M', '1.7B']).default('360M'))
  .addOption(new Option('--arms <names...>').choices(Object.keys(ARMS)).default(Object.keys(ARMS)))
  .addOption(new Option('--kinds <names...>').choices(KINDS).default(KINDS))
  .option('--limit <n>', 'only the first n turns of each kind', count)
  .option('--out <file>', 'write each turn, with its trace, as JSON Lines')
  .parse()
  .opts<{
    set: (typeof SETS)[number];
    model: '360M' | '1.7B';
    arms: Arm[];
    kinds: string[];
    limit?: number;
    out?: string;
  }>();

const scenarios = scenariosOf(options.set);
const chosen = new Set(
  options.kinds.flatMap((kind) => scenarios.filter((one) => one.kind === kind).slice(0, options.limit)),
);
if (options.out) writeFileSync(options.out, '');
const local = localModel({ name: options.model, seed: 0, maxTokens: MOST_TOKENS }, showProgress);
await local.ready();
await localInference({}, showProgress).ready();

const began = performance.now();
const turns: GradedTurn[] = [];
for (const [index, scenario] of scenarios.entries()) {
  if (!chosen.has(scenario)) continue;
  const seed = (index + 1) * SEEDS_A_SCENARIO;
  const model = seeded(local, seed);
  for (const arm of options.arms) {
    if (scenario.kind !== 'pushback' && PUSHBACK_ONLY.includes(arm)) continue;
    const turn = await play(scenario, arm, model, seed);
    turns.push(turn);
    if (options.out) appendFileSync(options.out, `${JSON.stringify(turn)}\n`);
    console.error(`${turn.id}, ${arm}: ${turn.grade}`);
  }
}
await local.close();

const seconds = Math.round((performance.now() - began) / 1000);
console.log(`SmolLM2-${options.model}, ${options.set} set, judge off, ${seconds} s\n\n${reportOf(turns)}`);
