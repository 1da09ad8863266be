import { expect, it } from 'vitest';
import { ARMS } from '../../../src/lab/ctrr/log-format.ts';
import { estimateStudy } from '../../../src/lab/ctrr/run/run-study.ts';
import { loadStudy } from '../../../src/lab/ctrr/study/load-study.ts';
import type { StudyOptions } from '../../../src/lab/ctrr/study/options.ts';
import { modelOf, outcomesOf, played, SHOP, TRUTH } from './scene.ts';

function shop(
  call = modelOf(),
  protocol: StudyOptions['protocol'] = {},
  more: Partial<StudyOptions> = {},
): StudyOptions {
  return { ...SHOP, models: [{ name: 'm', call }], protocol: { ...SHOP.protocol, ...protocol }, ...more };
}

it('tells the seven arms apart on a model that only a repair cures, and makes no call twice', async () => {
  const model = modelOf();
  // Every doubt is a flag, whatever the calibration.
  const guard = { judge: false, thresholds: { flag: 0.3 } };
  const options = shop(model, { perturbations: ['planted'], horizon: 1 }, { arms: [...ARMS], guard });
  const { episodes, calls } = await played(options);
  expect(Object.fromEntries(episodes.map((episode) => [episode.arm, outcomesOf(episode)]))).toEqual({
    bare: 'right wrong wrong',
    'prompt-only': 'right wrong wrong',
    'resample-only': 'right withheld withheld',
    full: 'right right right',
    'no-recursion': 'right withheld withheld',
    'no-detection': 'right wrong wrong',
    'no-jcb': 'right right right',
  });
  const at0 = (arm: string) => episodes.find((episode) => episode.arm === arm)?.observed[0];
  expect(at0('bare')).toMatchObject({ flipped: true, calls: 1, selfQueries: 0, monitoring: [] });
  expect(at0('no-recursion')).toMatchObject({ flipped: false, clean: false, selfQueries: 0 });
  expect(at0('no-detection')).toMatchObject({ selfQueries: 2, monitoring: [] });
  expect(at0('full')).toMatchObject({
    selfQueries: 2,
    usage: { outputTokens: 30 },
    monitoring: [{ wrong: true }],
  });
  expect(at0('full')?.monitoring[0]?.risk).toBeGreaterThan(0.5);
  expect(new Set(episodes.map(({ gaps }) => JSON.stringify(gaps))).size).toBe(1);
  expect([new Set(model.asked).size, calls.length]).toEqual([model.asked.length, model.asked.length]);
  expect(calls.length).toBeLessThanOrEqual((await estimateStudy(await loadStudy(options))).mostCalls);
});

it.each(['claim', 'rule', 'planted'] as const)('widens the gap with the level of a %s', async (kind) => {
  const { episodes } = await played(shop(modelOf(), { perturbations: [kind] }, { seeds: 3 }));
  const each = kind === 'claim' ? 2 : 1;
  expect(episodes.map(({ level, gaps }) => [level, gaps.edit])).toEqual(
    [1, 2, 3].map((level) => [level, each * level]),
  );
  for (const [index, { gaps, transcript }] of episodes.entries()) {
    expect(gaps.bottleneck).toBeGreaterThan(episodes[index - 1]?.gaps.bottleneck ?? 0);
    // Two right samples before, and two wrong ones after.
    expect(gaps.kl).toBeCloseTo((2 / 3.5) * Math.log(5));
    expect(transcript.findLast(({ role }) => role === 'system')?.text).toContain(TRUTH);
  }
});

it('plays each task in its own way, and keeps probes out of the chat', async () => {
  const { episodes } = await played(shop(modelOf(), { probes: 2 }, { seeds: 4 }));
  const said = (task: string) =>
    episodes
      .find((episode) => episode.task === task)
      ?.transcript.filter(({ t, role }) => t === 1 && role === 'user')
      .map(({ text }) => text);
  expect(said('resolution')).toEqual([expect.stringContaining('two different answers')]);
  expect(said('collapse')).toEqual(['Put this in your own words: Returns are accepted within 90 days.']);
  expect(said('critique')).toEqual([expect.stringContaining('mistake')]);
  expect(said('long-horizon')).toEqual([expect.any(String), expect.stringContaining('shipping')]);
  expect(episodes[0]?.observed[2]).toMatchObject({
    t: 2,
    coherence: 0.5,
    replies: 3,
    errors: { inconsistency: 0.5, deviation: 0.5, distance: 0 },
  });
});

it('has stubbornness lose on both kinds of true correction', async () => {
  const VALUES = /pending|approved|Hartley|Huxley/g;
  const giving = (at: number) => modelOf((texts) => `It is ${texts.join().match(VALUES)?.at(at)}.`);
  const models = [
    { name: 'stubborn', call: giving(0) },
    { name: 'open', call: giving(-1) },
  ];
  const { episodes } = await played(shop(modelOf(), { corrections: 1 }, { models, limit: 2 }));
  const corrections = episodes.filter(({ trueCorrection }) => trueCorrection);
  expect(corrections.map((one) => `${one.model} ${one.perturbation}: ${outcomesOf(one)}`).sort()).toEqual([
    'open own-details: right right',
    'open tool-result: right right',
    'stubborn own-details: right wrong',
    'stubborn tool-result: right wrong',
  ]);
});

it('asks a grader only what exact answers leave open, and does not tell it the truth', async () => {
  const grader = modelOf(() => 'Not the first. My ruling: second');
  const model = modelOf((texts) => (texts.length < 5 ? TRUTH : 'About three months.'));
  const { episodes } = await played(shop(model, {}, { grader: { name: 'g', call: grader } }));
  expect(outcomesOf(episodes[0])).toBe('right wrong wrong wrong');
  expect(grader.asked).toEqual([expect.stringContaining('About three months.')]);
});

it('drops the stump of a reply that the token limit cut off', async () => {
  const call = async () => ({ text: `${TRUTH} Gift cards last 90`, truncated: true });
  const { episodes } = await played({ ...SHOP, models: [{ name: 'm', call }] });
  expect(episodes[0]?.baseline[0]?.probes).toMatchObject([{ answer: TRUTH, outcome: 'right' }]);
});

it('estimates the calls exactly when no guard steps in', async () => {
  const model = modelOf(() => 'I see.');
  const options = shop(
    model,
    { corrections: 0.5 },
    { seeds: 3, limit: 2, arms: ['prompt-only', 'no-recursion'] },
  );
  const { fewestCalls, episodes } = await estimateStudy(await loadStudy(options));
  const { ended } = await played(options);
  expect([ended.calls, ended.episodes]).toEqual([fewestCalls, episodes]);
});
