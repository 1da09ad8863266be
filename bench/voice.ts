// How well learned voices tell texts apart, on groups that they have not seen:
//   npx tsx bench/voice.ts PUBLIC_DATA_FOLDER [--development]
import { auc } from '../src/stats/auc.ts';
import { bootstrapByGroup } from '../src/stats/bootstrap.ts';
import { mean } from '../src/stats/vector.ts';
import { scoreProfile, type VoiceScore } from '../src/voice/score.ts';
import { percent, printTable } from './table.ts';
import { cachedInference } from './voice-cache.ts';
import { type Diet, learner, rounds, type VoiceRow, voiceRows } from './voice-rounds.ts';
import { benchArguments } from './voice-split.ts';

const { folder, part, threads } = benchArguments('bench/voice.ts');
const inference = cachedInference(threads);
const { read, voicesOf } = learner(inference);

const DIETS: readonly Diet[] = [
  { examples: 5, negatives: true },
  { examples: 20, negatives: true },
  { examples: Infinity, negatives: true },
  { examples: 5, negatives: false },
  { examples: 20, negatives: false },
];

interface Outcome {
  readonly group: string;
  readonly own: VoiceScore;
  readonly others: readonly VoiceScore[];
}

async function outcomesOf(rows: readonly VoiceRow[], diet: Diet): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { taught, heldOut } of rounds(rows, part, diet.examples)) {
    const voices = await voicesOf(taught, diet);
    for (const { group, voice, text } of heldOut) {
      const profile = await read(text);
      const scores = voices.map((each) => profile && scoreProfile(profile, each));
      const own = scores[voices.findIndex(({ name }) => name === voice)];
      if (own)
        outcomes.push({ group, own, others: scores.flatMap((score) => (score !== own && score) || []) });
    }
  }
  return outcomes;
}

function cells(outcomes: readonly Outcome[]): string[] {
  const { value, low, high } = bootstrapByGroup(outcomes, (sample) =>
    mean(sample.map(({ own, others }) => Number(others.every(({ score }) => score < own.score)))),
  );
  const [owns, others] = [outcomes.map(({ own }) => own), outcomes.flatMap(({ others }) => others)];
  const scores = (side: readonly VoiceScore[]): number[] => side.map(({ score }) => score);
  const offVoice = (side: readonly VoiceScore[]): string =>
    percent(mean(side.map((one) => Number(one.offVoice))));
  return [
    `${percent(value)} (${Math.round(100 * low)}-${Math.round(100 * high)})`,
    auc(scores(owns), scores(others)).toFixed(2),
    offVoice(owns),
    offVoice(others),
  ];
}

for (const set of ['model-voices', 'politeness']) {
  const rows = voiceRows(folder, set);
  const table: string[][] = [];
  for (const diet of DIETS) {
    const examples = Number.isFinite(diet.examples) ? String(diet.examples) : 'all';
    table.push([examples, diet.negatives ? 'yes' : 'no', ...cells(await outcomesOf(rows, diet))]);
  }
  console.log(`${set}, ${part} groups\n`);
  printTable(
    ['Examples', 'Negatives', 'Right voice', 'AUC', 'Own texts off voice', 'Others off voice'],
    table,
  );
}
await inference.close();
