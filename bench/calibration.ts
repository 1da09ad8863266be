// Whether `calibrate` keeps its promise on replies that it has not seen:
//   npx tsx bench/calibration.ts DATA_FOLDER [--cache FILE]
import { parseArgs } from 'node:util';
import { shippedCalibration } from '../src/checks/calibration.ts';
import { PhaselockError } from '../src/errors.ts';
import { lowestFlag, usefulFlag } from '../src/review/calibrate/conformal.ts';
import { requireEnoughLabels, type Turn, weighted } from '../src/review/calibrate/sampling.ts';
import { groupBy } from '../src/stats/group-by.ts';
import { quantile } from '../src/stats/quantile.ts';
import { type Random, seededRandom } from '../src/stats/random.ts';
import { standardDeviation } from '../src/stats/spread.ts';
import { mean } from '../src/stats/vector.ts';
import { PROBES, type Scored, SETS, scoreSets } from './calibration-scores.ts';
import { percent, printTable } from './table.ts';

const SPLITS = 1000;
const ASKED = [0.02, 0.05, 0.1];
/** Of passed replies, in the simulated review. */
const SAMPLED = 0.3;

type Row = Scored & Turn;
/** What gets labelled of the calibrating half, and the turns that those labels are taken to stand for. */
type Review = (half: Row[], random: Random) => { sample: Row[]; turns: Row[] };

const everyReply: Review = (half) => ({ sample: half, turns: half });

const sampledReview: Review = (half, random) => {
  const turns = half.map((row) => ({ ...row, stratum: row.verdict }));
  return { sample: turns.filter(({ verdict }) => verdict !== 'pass' || random.fraction() < SAMPLED), turns };
};

const uncorrected: Review = (half, random) =>
  everyReply(
    sampledReview(half, random).sample.map((row) => ({ ...row, stratum: undefined })),
    random,
  );

/** Undefined where `calibrate` would refuse. */
function flagFrom({ sample, turns }: ReturnType<Review>, asked: number): number | undefined {
  try {
    requireEnoughLabels(sample, turns, asked, '');
  } catch (error) {
    if (error instanceof PhaselockError) return undefined;
    throw error;
  }
  const levelled = weighted(sample, turns);
  const lowest = lowestFlag(levelled, asked);
  return lowest && usefulFlag(lowest, levelled, shippedCalibration().thresholds.doubt);
}

function flaggedShare(rows: readonly Row[], wrong: boolean, flag: number): number {
  const side = rows.filter((row) => row.wrong === wrong && (wrong || row.level !== null));
  return mean(side.map(({ level }) => Number((level ?? 0) >= flag)));
}

/** Half of the bots or dialogues calibrate, and the others test. */
function cells(rows: readonly Row[], review: Review, asked: number): string[] {
  const random = seededRandom(1);
  const groups = [...groupBy(rows, ({ group }) => group).values()];
  const runs = Array.from({ length: SPLITS }).flatMap(() => {
    const [shuffled, half] = [random.shuffled(groups), Math.floor(groups.length / 2)];
    const flag = flagFrom(review(shuffled.slice(0, half).flat(), random), asked);
    const held = shuffled.slice(half).flat();
    return flag ? { alarms: flaggedShare(held, false, flag), recall: flaggedShare(held, true, flag) } : [];
  });
  const refused = percent(1 - runs.length / SPLITS);
  if (runs.length === 0) return [refused, '', '', ''];
  const alarms = runs.map((run) => run.alarms);
  const error = standardDeviation(alarms) / Math.sqrt(runs.length);
  return [
    refused,
    `${(100 * mean(alarms)).toFixed(2)}% ± ${(100 * error).toFixed(2)}`,
    percent(quantile(alarms, 0.9)),
    percent(mean(runs.map(({ recall }) => recall))),
  ];
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { cache: { type: 'string' } } });
const [folder] = positionals;
if (!folder) {
  console.error(
    'Usage: npx tsx bench/calibration.ts DATA_FOLDER [--cache FILE, for one version of the checker]',
  );
  process.exit(2);
}

const scored = await scoreSets(folder, values.cache);
const sets = SETS.map((name) => [name, scored.filter(({ set }) => set === name)] as const);
const arms: (readonly [string, Row[], Review])[] = [
  ...sets.map(([name, rows]) => [name, rows, everyReply] as const),
  ['All three', scored, everyReply],
  ['All three, sampled as in review', scored, sampledReview],
  ['The same, with no correction', scored, uncorrected],
];

printTable(
  ['Set', 'Right / wrong', 'Unchecked', 'Shipped: false alarms', 'Shipped: recall'],
  sets.map(([name, rows]) => [
    name,
    [false, true].map((wrong) => rows.filter((row) => row.wrong === wrong).length).join(' / '),
    String(rows.filter(({ level }) => level === null).length),
    ...[false, true].map((wrong) => percent(flaggedShare(rows, wrong, shippedCalibration().thresholds.flag))),
  ]),
);
printTable(
  ['Set', 'Asked', 'Refused', 'Mean false alarms ± s.e.', '90th percentile', 'Mean recall'],
  arms.flatMap(([name, rows, review]) =>
    ASKED.map((asked) => [name, percent(asked), ...cells(rows, review, asked)]),
  ),
);

const differing = scored.flatMap(({ level, flaggedAtProbes }) =>
  PROBES.filter((flag, probe) => (level ?? 0) >= flag !== flaggedAtProbes[probe]),
);
const aboveRisk = scored.filter(({ level, risk }) => (level ?? 0) > (risk ?? 0)).length;
console.log(
  `Levels gave another verdict than the check itself in ${differing.length} of ${scored.length * PROBES.length} runs.`,
);
console.log(`${aboveRisk} replies are flagged at a threshold above their risk.`);
