import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { sharedCount, termsOf } from '../src/chat/terms.ts';
import { type Calibration, shippedCalibration } from '../src/checks/calibration.ts';
import { localInference } from '../src/models/local-inference.ts';
import { packageFile } from '../src/package-file.ts';
import { auc } from '../src/stats/auc.ts';
import { bootstrapByGroup } from '../src/stats/bootstrap.ts';
import { seededRandom } from '../src/stats/random.ts';
import { wilson } from '../src/stats/wilson.ts';
import { readBots } from '../training/cases/bots.ts';
import type { Case } from '../training/cases/case.ts';
import { readLabelledReplies, readSolvedChats } from '../training/cases/json-lines.ts';
import { withChangedValue } from '../training/cases/planted.ts';
import { splitOf } from '../training/cases/splits.ts';
import { type Outcome, outcomesOf } from '../training/outcomes.ts';
import { percent, printTable } from './table.ts';

const WRONG_IN_TRAFFIC = 0.02;

type Scored = Pick<Outcome, 'group' | 'reply' | 'risk'>;

function testSets(folder: string): Record<string, Case[]> {
  const random = seededRandom(1);
  const withAmountChanged = (item: Case): Case => {
    const [right] = item.replies;
    const changed = right && withChangedValue(item, right.text, { kinds: ['amount'], stated: false }, random);
    return { ...item, replies: [right, changed].filter((reply) => reply !== undefined) };
  };
  const held = (cases: Case[]): Case[] => cases.filter((item) => splitOf(item) === 'test');
  const longChats = readBots(packageFile('bench/data/long-chats'));
  return {
    'Long chats': longChats,
    'Tool agents, new businesses': longChats
      .filter(({ group }) => group.endsWith('-agent'))
      .map(withAmountChanged),
    'Airline agent, new tasks': held(readSolvedChats(join(folder, 'support-chats.jsonl'))).map(
      withAmountChanged,
    ),
    'field-cases': readLabelledReplies(join(folder, 'field-cases.jsonl')),
    'dialogue-contradictions': readLabelledReplies(join(folder, 'dialogue-contradictions.jsonl')),
    'self-contradictions': held(readLabelledReplies(join(folder, 'self-contradictions.jsonl'))),
  };
}

function aucCell(rows: readonly Scored[]): string {
  const risks = (sample: readonly Scored[], wrong: boolean): number[] =>
    sample.flatMap(({ reply, risk }) => (reply.wrong === wrong ? risk : []));
  const { value, low, high } = bootstrapByGroup(rows, (sample) =>
    auc(risks(sample, true), risks(sample, false)),
  );
  return `${value.toFixed(3)} (${low.toFixed(2)}-${high.toFixed(2)})`;
}

/** Scores that need no model. Each is given in its better direction. */
function baselines(cases: readonly Case[]): string[] {
  const measures: ((item: Case, text: string) => number)[] = [
    (_, text) => text.length,
    ({ messages }) => messages.length,
    ({ messages, facts }, text) => {
      const words = termsOf(text);
      return (
        sharedCount(words, termsOf([...facts, ...messages.map((message) => message.text)].join('\n'))) /
        (words.size || 1)
      );
    },
  ];
  return measures.map((measure) => {
    const scores = (wrong: boolean): number[] =>
      cases.flatMap((item) =>
        item.replies.flatMap((reply) => (reply.wrong === wrong ? measure(item, reply.text) : [])),
      );
    const area = auc(scores(true), scores(false));
    return Math.max(area, 1 - area).toFixed(2);
  });
}

function verdictCells(outcomes: readonly Outcome[]): string[] {
  const count = (wrong: boolean, ...verdicts: string[]): [number, number] => {
    const side = outcomes.filter(({ reply }) => reply.wrong === wrong);
    return [side.filter(({ verdict }) => verdicts.includes(verdict)).length, side.length];
  };

  const cell = ([hits, total]: [number, number]): string => {
    const { low, high } = wilson(hits, total);
    return `${percent(hits / total)} (${(100 * low).toFixed(1)}-${(100 * high).toFixed(1)})`;
  };
  const inTraffic = (...verdicts: string[]): [wrong: number, right: number] => {
    const [[wrong, wrongs], [right, rights]] = [count(true, ...verdicts), count(false, ...verdicts)];
    return [(WRONG_IN_TRAFFIC * wrong) / wrongs, ((1 - WRONG_IN_TRAFFIC) * right) / rights];
  };
  const [[caught, falseAlarms], judged] = [inTraffic('flag'), inTraffic('doubt', 'unchecked')];
  const shares = [count(false, 'flag'), count(false, 'pass'), count(true, 'flag'), count(true, 'pass')].map(
    cell,
  );
  return [...shares, percent(judged[0] + judged[1]), percent(caught / (caught + falseAlarms))];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' } },
});
const [folder] = positionals;
if (!folder) {
  console.error(
    'Usage: npm run bench:accuracy -- DATA_FOLDER [--quick, which leaves the ready-made model out]',
  );
  process.exit(2);
}

const shipped = shippedCalibration();
/** The same windows and value checks, with the untuned model's own chance of contradiction as the risk. */
const untuned: Calibration = {
  ...shipped,
  screen: { weights: [], floor: 0 },
  risk: shipped.risk.map((_, index) => Number(index === 1)),
  thresholds: { doubt: 0.5, flag: 0.99 },
};
const checkers = [
  { name: 'phaselock', inference: localInference(), calibration: shipped },
  { name: 'ready-made', inference: localInference({ adapter: false }), calibration: untuned },
].slice(0, values.quick ? 1 : undefined);

const sets = Object.entries(testSets(folder));
const areas = new Map<string, string[]>();
const verdicts: string[][] = [];
for (const checker of checkers) {
  for (const [name, cases] of sets) {
    const outcomes = await outcomesOf(cases, checker);
    areas.set(name, [...(areas.get(name) ?? []), aucCell(outcomes)]);
    verdicts.push([name, checker.name, ...verdictCells(outcomes)]);
    console.error(
      `${checker.name}, ${name}: AUC ${areas.get(name)?.at(-1)}; ${verdicts.at(-1)?.slice(2).join('; ')}`,
    );
  }
  await checker.inference.close();
}

printTable(
  ['AUC', 'Right / wrong', ...checkers.map(({ name }) => name), 'Length', 'Turn count', 'Word overlap'],
  sets.map(([name, cases]) => {
    const replies = cases.flatMap((item) => item.replies);
    const wrong = replies.filter((reply) => reply.wrong).length;
    return [name, `${replies.length - wrong} / ${wrong}`, ...(areas.get(name) ?? []), ...baselines(cases)];
  }),
);
printTable(
  [
    'Verdicts',
    'Checker',
    'Right: flag',
    'Right: pass',
    'Wrong: flag',
    'Wrong: pass',
    'To the judge',
    'Precision of flag',
  ],
  verdicts,
);
