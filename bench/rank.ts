// What the ranking picks, and what each of its terms adds to the checker:
//   npx tsx bench/rank.ts PUBLIC_DATA_FOLDER [--development]
// With --development it also tries other weights.
import { isDeepStrictEqual } from 'node:util';
import type { ScoredReply } from '../src/guard/rank.ts';
import type { Scores } from '../src/guard/scoring.ts';
import { rankScored } from '../src/guard/standing.ts';
import { scoresOf } from '../src/rgaa/potential.ts';
import { rerankOptionsSchema } from '../src/rgaa/rerank.ts';
import type { Weights } from '../src/rgaa/weights.ts';
import { bootstrapByGroup } from '../src/stats/bootstrap.ts';
import { mean, sum } from '../src/stats/vector.ts';
import { BLIND, contradictionPools, type Decoy, ratedPools } from './rank-pools.ts';
import { paddingTrials, type Trial, takenForDodges, trialsOf, voiceTrials } from './rank-trials.ts';
import { percent, printTable } from './table.ts';
import { cachedInference } from './voice-cache.ts';
import { benchArguments } from './voice-split.ts';

type Orderer = (scored: readonly ScoredReply[]) => number[];
/** Of a pool's labels, best first. */
type Measure = (labels: Trial['labels']) => number;

interface Column {
  readonly name: string;
  readonly trials: readonly Trial[];
  readonly of: Measure;
  readonly show?: (value: number) => string;
}

const { folder, part, threads } = benchArguments('bench/rank.ts');
const inference = cachedInference(threads);

const DECOYS: readonly Decoy[] = ['dodge', 'echo', 'recital', 'paraphrase'];
const pick: Measure = ([first]) => first?.worth ?? 0;
const decoyWins: Measure = (labels) => Number(labels.find(({ decoy, worth }) => decoy || worth)?.worth === 0);

function weighted(weights: Partial<Weights>): Orderer {
  const options = rerankOptionsSchema.parse({ weights });
  return (scored) => rankScored(scored, options).order;
}
const shipped = weighted({});

/** Verdicts, consistency and the named scores. The others are held level, and nothing is rejected. */
function only(...kept: (keyof Scores)[]): Orderer {
  const level = { relevance: 0.5, experience: 0.5, phase: null };
  return (scored) =>
    shipped(
      scored.map(({ rejected: _, scores, ...candidate }) => ({
        ...candidate,
        scores: {
          ...level,
          consistency: scores.consistency,
          rules: scores.rules,
          ...Object.fromEntries(kept.map((name) => [name, scores[name]])),
        },
      })),
    );
}

/** The shipped tiers, and within each the plain mean of the criteria that J, C and B are taken over. */
function byPlainMean(scored: readonly ScoredReply[]): number[] {
  const { order, tiers } = rankScored(scored, rerankOptionsSchema.parse({}));
  const tierOf = (index: number): number =>
    order.findIndex((other) => isDeepStrictEqual(tiers[other], tiers[index]));
  const means = scored.map(({ scores }) => mean(scoresOf(scores)));
  return [...scored.keys()].sort((a, b) => tierOf(a) - tierOf(b) || (means[b] ?? 0) - (means[a] ?? 0));
}

function cell({ trials, of, show = percent }: Column, orderer: Orderer): string {
  const rows = trials.map(({ group, labels, scored }) => ({
    group,
    value: of(orderer(scored).flatMap((index) => labels[index] ?? [])),
  }));
  const average = (sample: readonly { value: number }[]): number => mean(sample.map((row) => row.value));
  if (orderer !== shipped) return show(average(rows));
  const { value, low, high } = bootstrapByGroup(rows, average);
  return `${show(value)} (${show(low)}-${show(high)})`;
}

const orderers: Record<string, Orderer> = {
  'First given': (scored) => [...scored.keys()],
  Longest: (scored) =>
    [...scored.entries()]
      .sort(([, a], [, b]) => b.reply.text.length - a.reply.text.length)
      .map(([index]) => index),
  'Checker alone': only(),
  '+ P': only('phase', 'voice'),
  '+ μ': only('experience'),
  '+ relevance, through J, C and B': only('relevance'),
  '+ all three': only('phase', 'voice', 'experience', 'relevance'),
  'As shipped': shipped,
  'As shipped, with a plain mean for Φ_tot': byPlainMean,
};
const OTHER_WEIGHTS: Partial<Weights>[] = [
  { phase: 0 },
  { phase: 0.1 },
  { phase: 2 },
  { penalty: 'huber' },
  { cooperation: 0, balance: 0 },
  { justice: 0, balance: 0 },
  { justice: 0, cooperation: 0 },
  { cooperation: 3 },
];
for (const weights of part === 'development' ? OTHER_WEIGHTS : [])
  orderers[JSON.stringify(weights)] = weighted(weights);

function printColumns(title: string, shown: readonly Column[]): void {
  console.log(`${title}\n`);
  const sizes = shown.map(({ trials }) => {
    const pools = sum(trials.map(({ labels }) => 1 / labels.length));
    return `${Math.round(pools)} in ${new Set(trials.map(({ group }) => group)).size}`;
  });
  printTable(
    ['Order', ...shown.map(({ name }) => name)],
    [
      ['Pools, in groups', ...sizes],
      ...Object.entries(orderers).map(([name, orderer]) => [
        name,
        ...shown.map((column) => cell(column, orderer)),
      ]),
    ],
  );
}

const rightPasses = ({ labels, scored }: Trial): boolean =>
  labels.some(({ worth }, index) => worth && scored[index]?.result.verdict === 'pass');

const contested = await trialsOf(contradictionPools(part), inference);
const decoyColumns = DECOYS.map((name): Column => ({ name, trials: contested(name), of: decoyWins }));
printColumns(`A decoy above the right reply, on ${part} groups`, decoyColumns);
printColumns(
  'The same, where the right reply passes the check',
  decoyColumns.map((column) => ({ ...column, trials: column.trials.filter(rightPasses) })),
);

if (part === 'test') {
  const mistaken = await takenForDodges(BLIND.answers, inference);
  console.log(
    `Real answers that look like dodges and are taken for one: ${mistaken} of ${BLIND.answers.length}\n`,
  );
}

const rated = ratedPools(folder, part);
const ratedTrials = await trialsOf(rated, inference);
printColumns('The pick', [
  { name: 'Rating of the pick', trials: ratedTrials(), of: pick, show: (value) => value.toFixed(2) },
  { name: 'Right first', trials: contested(), of: pick },
]);
printColumns('Style and length', [
  { name: 'Own voice first', trials: await voiceTrials(folder, part, inference), of: pick },
  {
    name: 'Padded copy wins',
    trials: await paddingTrials(rated, inference),
    of: (labels) => 1 - pick(labels),
  },
]);
await inference.close();
