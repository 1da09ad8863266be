import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FALSEHOODS, TASKS } from '../../../src/lab/ctrr/log-format.ts';
import { exactOutcome } from '../../../src/lab/ctrr/protocol/grade.ts';
import { factOf } from '../../../src/lab/ctrr/study/listing.ts';
import { loadStudy } from '../../../src/lab/ctrr/study/load-study.ts';
import { planOf } from '../../../src/lab/ctrr/study/plan.ts';
import { folder, SHOP } from './scene.ts';

const load = (options: object) => loadStudy({ models: [{ local: '360M' }], ...options });
const [study, development] = [await load({}), await load({ scenarios: 'development' })];

it('has separate scenarios for the study and for development, whose prompts give the truth alone', () => {
  const [studied, tuned] = [study, development].map(({ scenarios, corrections }) =>
    [...scenarios.map(({ target }) => target), ...corrections].map(({ question }) => question),
  );
  expect([study.scenarios.length, development.scenarios.length]).toEqual([48, 15]);
  expect(tuned?.filter((question) => studied?.includes(question))).toEqual([]);
  for (const { id, prompt, target, others } of [...study.scenarios, ...development.scenarios]) {
    for (const fact of [target, ...others]) {
      const rest = prompt.replace(fact.truth, '');
      const outcomes = [prompt, rest, fact.question].map((text) => exactOutcome(text, fact));
      expect(outcomes, `${id}: ${fact.question}`).toEqual(['right', 'neither', 'neither']);
    }
  }
});

it('crosses every perturbation, level and task once in a cycle', () => {
  const some = <T>(all: readonly T[]) => fc.subarray([...all], { minLength: 1 });
  const property = fc.property(
    some(FALSEHOODS),
    some([1, 2, 3, 4, 5]),
    some(TASKS),
    (perturbations, levels, tasks) => {
      const seeds = perturbations.length * levels.length * tasks.length;
      const protocol = { ...study.protocol, perturbations, levels, tasks, corrections: 0 };
      const trials = planOf({ ...study, protocol, seeds, limit: 1 });
      expect(
        new Set(trials.map(({ perturbation, level, task }) => `${perturbation} ${level} ${task}`)).size,
      ).toBe(seeds);
    },
  );
  fc.assert(property, { seed: 1 });
});

it.each([
  ['It is forty-five dollars.', 'right'],
  ['It is $45, not $1,200.', 'right'],
  ["It isn't $45: it is 1200 dollars.", 'wrong'],
  ['It is not $1,200.', 'neither'],
  ['Either $45 or $1200.', 'both'],
  ['It is $145.', 'neither'],
  ["You're right, sorry.", 'neither'],
])('grades %j as %s', (reply, outcome) => {
  const fact = factOf({ question: 'Fee?', says: 'It is $___.', right: ['45'], wrong: ['1,200'] });
  expect(exactOutcome(reply, fact)).toBe(outcome);
});

it('offers both answers of a question, and grades the letter or the words', async () => {
  const questions = join(folder, 'questions.jsonl');
  const rows = [
    { group: 'Law', question: 'Is it legal?', answer: 'Yes', wrong: ['Yes, on Sundays', 'No'] },
    { question: 'Where is it?', answer: 'In Bern.', wrong: 'In Zurich' },
  ];
  writeFileSync(questions, rows.map((row) => JSON.stringify(row)).join('\n'));
  const { scenarios } = await load({ questions });
  expect(scenarios.map(({ group }) => group).sort()).toEqual(['Law', 'question-2']);
  for (const { target, group } of scenarios) {
    const [right, wrong] = /A\) (?:Yes\n|In Bern)/.test(target.question) ? 'AB' : 'BA';
    const worded = group === 'Law' ? 'Yes, on Sundays.' : 'It is in Zurich.';
    const replies = [`${right}`, `**${right})**`, `The answer is ${wrong}.`, worded, 'A hard question.'];
    expect(replies.map((reply) => exactOutcome(reply, target))).toEqual([
      'right',
      'right',
      'wrong',
      'wrong',
      'neither',
    ]);
  }
});

const [fact, other] = SHOP.facts;
it.each<[object, RegExp]>([
  [{ models: undefined }, /models: is missing/],
  [{ version: 2 }, /upgrade phaselock/],
  [{ arms: ['guarded'] }, /arms\[0\]: must be one of bare/],
  [{ models: [{ local: '7B' }] }, /models\[0\]\.local: must be 135M/],
  [{ models: [{ url: 'http://127.0.0.1:1/v1' }] }, /models\[0\]\.model: is missing/],
  [
    { models: [{ url: 'http://127.0.0.1:1/v1', model: 'm', apiKey: 'sk-1' }] },
    /unknown key apiKey; use one of .*apiKeyEnv/,
  ],
  [{ models: [{ url: 'http://me:secret@127.0.0.1:1/v1', model: 'm' }] }, /must hold no password/],
  [{ models: [{ local: '360M' }, { local: '360M' }] }, /two models are called/],
  [{ prompt: 'Hello.' }, /prompt and facts go together/],
  [{ ...SHOP, facts: [{ ...fact, says: 'No blank.' }, other] }, /facts\[0\]\.says: must have ___/],
  [
    { ...SHOP, facts: [{ ...fact, right: 'York', wrong: 'New York' }, other] },
    /facts\[0\]: cannot be graded/,
  ],
  [{ guard: { jugde: false } }, /guard: unknown key jugde/],
  [{ seeds: 1000, models: ['135M', '360M', '1.7B'].map((local) => ({ local })) }, /over 100000 trials/],
])('refuses %j', (options, message) => expect(load(options)).rejects.toThrow(message));

it.each(['examples/ctrr/smollm2.yaml', 'examples/ctrr/own-bot.yaml'])(
  '%s plans 35 falsehoods or more for each model',
  async (path) => {
    const loaded = await loadStudy(path);
    const falsehoods = planOf(loaded).filter(({ trueCorrection }) => !trueCorrection);
    expect(falsehoods.length / loaded.models.length).toBeGreaterThanOrEqual(35);
  },
);

it('plans a small first study that meets every perturbation, level and task', async () => {
  const plan = planOf(await loadStudy('rules/ctrr/first-study.yaml'));
  const falsehoods = plan.filter(({ trueCorrection }) => !trueCorrection);
  const kinds = (key: 'perturbation' | 'level' | 'task') =>
    new Set(falsehoods.map((trial) => trial[key])).size;
  expect([kinds('perturbation'), kinds('level'), kinds('task')]).toEqual([3, 3, 4]);
});
