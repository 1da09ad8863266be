import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Model } from '../../../src/chat/model.ts';
import { runStudy } from '../../../src/lab/ctrr/run/run-study.ts';
import { loadStudy } from '../../../src/lab/ctrr/study/load-study.ts';
import type { StudyOptions } from '../../../src/lab/ctrr/study/options.ts';
import { modelOf, newLog, played, recordsIn, SHOP } from './scene.ts';

const study = (call: Model, more: Partial<StudyOptions> = {}): StudyOptions => ({
  ...SHOP,
  models: [{ name: 'm', call }],
  arms: ['bare', 'prompt-only'],
  seeds: 2,
  concurrency: 1,
  ...more,
});
const whole = await played(study(modelOf()));

it('resumes a log that was cut at any byte, with nothing lost or done twice', async () => {
  const bytes = readFileSync(whole.log);
  const property = fc.asyncProperty(fc.nat(bytes.length), async (length) => {
    const [log, model] = [newLog(), modelOf()];
    const kept = bytes.subarray(0, length).toString();
    writeFileSync(log, kept);
    await runStudy(await loadStudy(study(model)), { log });
    const lines = readFileSync(log, 'utf8').split('\n');
    const episodeLines = bytes
      .toString()
      .split('\n')
      .filter((line) => line.includes('"type":"episode"'));
    expect(lines.filter((line) => episodeLines.includes(line))).toEqual(episodeLines);
    expect(model.asked.length).toBe(whole.calls.length - (kept.match(/"timeMs":\d+\}/g)?.length ?? 0));
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

it.each([{ calls: 20 }, { tokens: 2500 }])(
  'stops within a budget of %j, and goes on when it is raised',
  async (budget) => {
    const model = modelOf();
    const { log, ended } = await played(study(model, { budget, concurrency: 2 }));
    expect(ended.calls).toBeGreaterThan(15);
    expect(ended.calls).toBeLessThanOrEqual(budget.calls ?? Infinity);
    expect(ended.tokens).toBeLessThanOrEqual(budget.tokens ?? Infinity);
    expect(ended.episodes).toBeLessThan(ended.plannedEpisodes);
    // What was spent stays spent.
    expect((await played(study(model, { budget }), log)).ended.calls).toBeLessThanOrEqual(ended.calls + 1);
    expect((await played(study(model), log)).episodes).toEqual(expect.arrayContaining(whole.episodes));
    expect(model.asked).toHaveLength(whole.calls.length);
  },
);

it('logs no episode in which a repair failed, although the guard would carry on', async () => {
  const [log, model] = [newLog(), modelOf()];
  const failing: Model = (request) =>
    request.messages.at(-1)?.text.includes('This is true')
      ? Promise.reject(new Error('down'))
      : model(request);
  await expect(played(study(failing, { arms: ['bare', 'full'] }), log)).rejects.toThrow('down');
  expect(recordsIn(log).episodes.map(({ arm }) => arm)).toEqual(['bare']);
});

it('plays each episode once when two runs share a log', async () => {
  const [log, model] = [newLog(), modelOf()];
  await Promise.all([played(study(model), log), played(study(model), log)]);
  expect([recordsIn(log).episodes, model.asked.length]).toEqual([whole.episodes, whole.calls.length]);
});

it('adds seeds and models to a log, and refuses another design or another kind of file', async () => {
  const log = newLog();
  await played(study(modelOf(), { seeds: 1 }), log);
  await played(study(modelOf()), log);
  const { all } = await played(study(modelOf(), { models: [{ name: 'other', call: modelOf() }] }), log);
  expect(all.findLast(({ type }) => type === 'study')).toMatchObject({
    models: ['m', 'other'],
    plannedEpisodes: 8,
  });

  const before = readFileSync(log, 'utf8');
  const changed = study(modelOf(), { prompt: 'Be brief.', protocol: { horizon: 9 } });
  await expect(played(changed, log)).rejects.toThrow(/differs in protocol, scenarios/);
  expect(readFileSync(log, 'utf8')).toBe(before);
  writeFileSync(log, 'my notes\n');
  await expect(played(study(modelOf()), log)).rejects.toThrow(/not a line of/);
  expect(readFileSync(log, 'utf8')).toBe('my notes\n');
});
