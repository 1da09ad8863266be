import { parseArgs } from 'node:util';
import { z } from 'zod';
import { shippedCalibration } from '../src/checks/calibration.ts';
import { chances } from '../src/checks/risk.ts';
import { cachedQueue } from '../src/models/cached-queue.ts';
import type { Inference, Logits, Pair } from '../src/models/inference.ts';
import { localInference } from '../src/models/local-inference.ts';
import { defaultThreads } from '../src/models/options.ts';
import { Turns } from '../src/models/turns.ts';
import { seededRandom } from '../src/stats/random.ts';
import { mean } from '../src/stats/vector.ts';
import { wilson } from '../src/stats/wilson.ts';
import type { Case } from '../training/cases/case.ts';
import { outcomesOf } from '../training/outcomes.ts';
import { startBaselines } from './baselines/baselines.ts';
import { withFreshCaches } from './fresh-caches.ts';
import { longChatCases } from './long-chats.ts';
import { percent, printTable } from './table.ts';
import { timed } from './timed.ts';

const LARGE_BATCH = 8;

type Classify = (pairs: readonly Pair[]) => Promise<Logits[]>;

interface Trial {
  readonly name: string;
  readonly classify: Classify;
  readonly batch: number;
  readonly logits: Logits[];
  ms: number;
}

const count = z.coerce.number().int().positive();
const options = z
  .object({ python: z.string().default('python3'), replies: count.default(200), pairs: count.default(32) })
  .parse(
    parseArgs({
      options: { python: { type: 'string' }, replies: { type: 'string' }, pairs: { type: 'string' } },
    }).values,
  );
const random = seededRandom(1);

function sampleOfCases(replies: number): Case[] {
  let taken = 0;
  return random.shuffled(longChatCases()).filter((item) => {
    taken += item.replies.length;
    return taken - item.replies.length < replies;
  });
}

function batchesOf(pairs: readonly Pair[], size: number): Pair[][] {
  return Array.from({ length: Math.ceil(pairs.length / size) }, (_, at) =>
    pairs.slice(at * size, (at + 1) * size),
  );
}

/** The trials take turns, so that a change in the machine's speed meets them all. */
async function race(trials: readonly Trial[], pairs: readonly Pair[]): Promise<void> {
  const length = ({ premise, hypothesis }: Pair): number => premise.length + hypothesis.length;
  // Pairs of like length spare a batch most of its padding.
  for (const lap of batchesOf(
    pairs.toSorted((a, b) => length(a) - length(b)),
    LARGE_BATCH,
  )) {
    for (const trial of trials) {
      const { ms } = await timed(async () => {
        for (const batch of batchesOf(lap, trial.batch)) trial.logits.push(...(await trial.classify(batch)));
      });
      trial.ms += ms;
    }
  }
}

const baselines = await startBaselines(options.python);
const cases = sampleOfCases(options.replies);
const calibration = shippedCalibration();
const ours = localInference();

const asked: Pair[] = [];
const standard: Inference = {
  ...ours,
  classify: cachedQueue<Pair, Logits>({
    turns: new Turns(),
    perTurn: 1,
    cacheSize: 20_000,
    compute(pairs) {
      asked.push(...pairs);
      return baselines.fp32.classify(pairs);
    },
  }),
};
const expected = await outcomesOf(cases, { inference: standard, calibration });
const found = await outcomesOf(cases, { inference: ours, calibration });

const trialsOf = (name: string, classify: Classify, batches = [1, LARGE_BATCH]): Trial[] =>
  batches.map((batch) => ({ name, classify, batch, logits: [], ms: 0 }));
const engines = [
  trialsOf('Transformers.js, fp32', baselines.fp32.classify),
  trialsOf('Transformers.js, q8', baselines.q8.classify),
  trialsOf('PyTorch, fp32', baselines.pytorch.classify),
  trialsOf('phaselock', withFreshCaches().inference.classify, [1]),
];
const [warmUp, ...pairs] = random.shuffled(asked).slice(0, options.pairs + 1);
if (!warmUp) throw new Error('No reply needed the checker; raise --replies.');
for (const { classify, batch } of engines.flat()) await classify(Array(batch).fill(warmUp));
await race(engines.flat(), pairs);
for (const baseline of Object.values(baselines)) baseline.close();
await ours.close();

const fastest = engines.map((trials) => trials.reduce((best, trial) => (trial.ms < best.ms ? trial : best)));
const [reference] = fastest as [Trial];
const contradiction = ({ logits }: Trial): number[] => logits.map((one) => chances(one).contradiction);
const wanted = contradiction(reference);
printTable(
  [
    'Engine',
    'Best batch',
    'Pairs a second',
    'Against Transformers.js, fp32',
    'Mean change in P(contradiction)',
  ],
  fastest.map((trial) => [
    trial.name,
    String(trial.batch),
    ((1000 * pairs.length) / trial.ms).toFixed(1),
    `${(reference.ms / trial.ms).toFixed(2)}×`,
    mean(contradiction(trial).map((chance, at) => Math.abs(chance - (wanted[at] ?? Number.NaN)))).toFixed(4),
  ]),
);

const changed = found.filter(({ verdict }, at) => verdict !== expected[at]?.verdict).length;
const { value, low, high } = wilson(changed, found.length);
const planted = found.filter(({ reply }) => reply.wrong).length;
console.log(
  `Timed on ${pairs.length} of the checks' ${asked.length} pairs, with ${defaultThreads()} threads.`,
);
console.log(
  `phaselock's verdict differs from fp32's on ${changed} of ${found.length} replies (${planted} with a planted mistake): ${percent(value)}, 95% interval ${percent(low)} to ${percent(high)}.`,
);
