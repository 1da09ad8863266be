import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { analyseStudy, readStudy, type StudyLog } from '../../src/lab/ctrr/analysis/index.ts';
import type { Episode } from '../../src/lab/ctrr/log-format.ts';
import { runAgentStudy } from '../../src/lab/simulator/index.ts';
import { simulationOf } from '../../src/lab/simulator/settings.ts';
import { playTrial } from '../../src/lab/simulator/substrate/trial.ts';
import { mean } from '../../src/stats/vector.ts';
import { scratch } from '../cli/run.ts';

const { folder, write } = scratch();
const path = join(folder, 'agents.jsonl');
const settings = { agents: 60, seeds: 12, ctrr: { levels: [0.2, 0.4], horizon: 16 } };
let log: StudyLog;

const falsehoodsOf = (arm: string) => log.episodes.filter((each) => each.arm === arm && !each.trueCorrection);
const finalCoherence = ({ observed }: Episode) => observed.at(-1)?.coherence ?? Number.NaN;

beforeAll(async () => {
  await runAgentStudy(path, settings, { threads: 2 });
  log = await readStudy(path);
});

it('writes a whole log, which the CTRR analysis finds a τ in', () => {
  expect(log.episodes).toHaveLength(log.study.plannedEpisodes);
  expect(new Set(falsehoodsOf('full').map(({ task, perturbation }) => task + perturbation)).size).toBe(12);
  const [full] = analyseStudy({ ...log, episodes: falsehoodsOf('full') }).models[0]?.arms ?? [];
  expect(full?.tau).toMatchObject({ value: expect.closeTo(2, -0.3) });
});

it('spreads a falsehood among bare agents, and clears it from full ones', () => {
  expect(mean(falsehoodsOf('bare').map(finalCoherence))).toBeLessThan(0.85);
  expect(mean(falsehoodsOf('full').map(finalCoherence))).toBeGreaterThan(0.99);
});

it('takes away what each ablation names', () => {
  const queries = (arm: string) =>
    falsehoodsOf(arm).some(
      ({ task, observed }) => task !== 'critique' && observed.some((turn) => turn.selfQueries > 0),
    );
  expect(['full', 'no-jcb', 'no-recursion', 'no-detection', 'bare'].map(queries)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

it('gives the controller no knowledge of the truth: alone, it sides with a mistaken majority', () => {
  const trial = { trial: 't', seed: 1, task: 'resolution', perturbation: 'planted', level: 0.7 } as const;
  const episodes = playTrial({ ...trial, simulation: simulationOf() });
  const ends = Object.fromEntries(episodes.map((episode) => [episode.arm, finalCoherence(episode)]));
  expect(ends['no-detection']).toBe(0);
  expect(ends['no-jcb']).toBeGreaterThan(0.9);
  expect(episodes[0]?.gaps.edit).toBe(70);
});

it('resumes a cut log to the same episodes', async () => {
  const cut = join(folder, 'cut.jsonl');
  writeFileSync(cut, `${readFileSync(path, 'utf8').split('\n').slice(0, 8).join('\n')}\n`);
  expect(await runAgentStudy(cut, settings, { threads: 1 })).toEqual({ episodes: 180, added: 173 });
  expect(readFileSync(cut, 'utf8')).toBe(readFileSync(path, 'utf8'));
});

it('leaves alone a log of other settings, and a file of another kind', async () => {
  const [before, notes] = [readFileSync(path, 'utf8'), write('notes.txt', 'mine\n')];
  await expect(runAgentStudy(path, { ...settings, agents: 50 })).rejects.toThrow(/other settings/);
  await expect(runAgentStudy(notes, settings)).rejects.toThrow(/not a line of/);
  expect([readFileSync(path, 'utf8'), readFileSync(notes, 'utf8')]).toEqual([before, 'mine\n']);
});
