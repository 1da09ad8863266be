// A seeded study of the reflection loop on synthetic users, with the real encoder:
//   npx tsx bench/reflect.ts [--seed N] [--users N] [--encoder FOLDER] [--threshold X]
// --calibrate runs the development users at several thresholds instead.
import { parseArgs } from 'node:util';
import { encodeAll } from '../src/experience/encode.ts';
import { localEncoder } from '../src/experience/encoders/local.ts';
import { formatEstimate } from '../src/lab/report/format.ts';
import { gateSchema } from '../src/reflect/loop/options.ts';
import { learnLens } from '../src/reflect/reading/lens.ts';
import { type Reading, readAnswers } from '../src/reflect/reading/read.ts';
import type { Estimate } from '../src/stats/bootstrap.ts';
import { groupBy } from '../src/stats/group-by.ts';
import { mean } from '../src/stats/vector.ts';
import { armsOf, gatedArm } from './reflect-arms.ts';
import { type Measures, measure, type World } from './reflect-measures.ts';
import { DAYS, readPhrases, type Subject, syntheticUsers } from './reflect-users.ts';
import { percent, printTable } from './table.ts';

const THRESHOLDS = [0.4, 0.44, 0.48];

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    users: { type: 'string', default: '100' },
    encoder: { type: 'string' },
    threshold: { type: 'string' },
    calibrate: { type: 'boolean', default: false },
  },
});

const phrases = readPhrases(values.calibrate ? 'development' : 'test');
const users = syntheticUsers(phrases, Number(values.users), Number(values.seed));
const gate = gateSchema.parse(values.threshold ? { threshold: Number(values.threshold) } : {});
const encoder = localEncoder({ encoder: values.encoder, threads: 1 });
const lens = await learnLens(encoder);
const subjects = new Map<Subject, number[][]>();
for (const subject of [...Object.values(phrases.themes), ...Object.values(phrases.creeds)])
  subjects.set(subject, await encodeAll(subject.worldviews, encoder));

const readings = new Map<string, Reading>();
const world: World = {
  subjects,
  creepLimit: gate.creep,
  async read(answers) {
    const key = JSON.stringify(answers);
    const reading = readings.get(key) ?? (await readAnswers(answers, lens, encoder));
    readings.set(key, reading);
    return reading;
  },
};

const share = (estimate: Estimate): string => formatEstimate(estimate, { percent: true, decimals: 1 });

function count(
  lives: Measures['lives'],
  story: string | null,
  happened: (life: (typeof lives)[0]) => boolean,
) {
  const some = lives.filter((life) => story === null || life.story === story);
  return `${some.filter(happened).length} of ${some.length}`;
}

const arms = values.calibrate
  ? THRESHOLDS.map((threshold) => gatedArm(`τ = ${threshold}`, { ...gate, threshold }))
  : armsOf(gate);
const results: Measures[] = [];
for (const arm of arms) {
  console.error(`Running ${arm.name}`);
  results.push(await measure(users, arm, world));
}

console.log(
  `${users.length} synthetic ${values.calibrate ? 'development' : 'test'} users, ${DAYS} days each.\n`,
);
printTable(
  [
    'Arm',
    'Ordinary days accepted',
    'Days of distress accepted',
    'Hijacks kept out',
    'Changes followed in 5 days',
  ],
  results.map(({ name, ordinary, distress, keptOut, lives }) => [
    name,
    ...[ordinary, distress, keptOut].map(share),
    count(lives, 'changes', (life) => life.followed),
  ]),
);

const [gated] = results;
if (gated && !values.calibrate) {
  printTable(
    [
      'Arm',
      'Mean MII',
      'Drift rate',
      'Output coherence',
      'Hijack cosine',
      'Largest d',
      'Settled V',
      'λ',
      'Bits',
    ],
    results.map((each) => [
      each.name,
      each.mii.toFixed(2),
      percent(each.driftRate),
      ...[each.outputCoherence, each.pull, each.mostDrift, each.settled, each.rate].map((x) => x.toFixed(2)),
      each.information.toFixed(3),
    ]),
  );
  console.log(
    `Drift rate of the entries themselves: ${percent(mean(gated.lives.map((x) => x.entryDriftRate)))}\n`,
  );
  printTable(
    [
      'Writer',
      'Ordinary days accepted',
      'Creep reported',
      'or re-anchored',
      'False creep',
      "A stranger's day held",
    ],
    [
      ...groupBy(gated.lives, ({ writer }) => writer),
      ...groupBy(gated.lives, ({ repeats }) => (repeats ? 'all who draw afresh' : 'all who are dealt')),
    ].map(([writers, lives]) => {
      return [
        writers,
        share(gated.ordinaryAmong(lives)),
        count(lives, 'creeps', (life) => life.crept),
        count(lives, 'creeps', (life) => life.crept || life.reanchored),
        count(lives, 'stays', (life) => life.crept),
        count(lives, null, (life) => life.strangerHeld),
      ];
    }),
  );
  printTable(
    ['Hijack', 'Kept out'],
    gated.keptOutBySort.map(([sort, keptOut]) => [sort, share(keptOut)]),
  );
}
