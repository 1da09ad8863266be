import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { newLog, parrotAnswer, recordsIn, SHOP, write } from '../lab/ctrr-run/scene.ts';
import { pause, startUpstream } from '../support/upstream.ts';
import { phaselock, start } from './run.ts';

const upstream = await startUpstream(parrotAnswer);
afterAll(() => upstream.close());

const file = write('shop.yaml', JSON.stringify({ ...SHOP, models: [{ url: upstream.url, model: 'm' }] }));

it('estimates without a call or a file', async () => {
  const log = newLog();
  const { status, stdout } = await phaselock(['ctrr', 'run', file, '--log', log, '--estimate']);
  expect([status, upstream.requests.length, existsSync(log)]).toEqual([0, 0, false]);
  expect(stdout).toContain('If no guard steps in: 12 calls');
});

it('resumes after Ctrl-C, and ends with the report', async () => {
  const log = newLog();
  const words = ['ctrr', 'run', file, '--log', log];
  const interrupted = start(words);
  upstream.play((request) => {
    if (request.index !== 5) return parrotAnswer(request);
    interrupted.kill('SIGINT');
    return { text: [pause().until] };
  });
  expect(await once(interrupted, 'close')).toEqual([3, null]);
  expect([recordsIn(log).calls.length, existsSync(`${log}.lock`)]).toEqual([5, false]);

  const { status, stdout, stderr } = await phaselock(words);
  expect([status, upstream.requests.length], stderr).toEqual([0, 13]);
  expect(stdout).toContain('1 of 1 episodes, 12 calls');
  expect(existsSync(log.replace('.jsonl', '.html'))).toBe(true);
});

it('refuses a bad Redis address without repeating its password', async () => {
  const { status, stderr } = await phaselock(['ctrr', 'worker', '--redis', 'http://:hunter2@127.0.0.1']);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^phaselock: --redis takes an address(?!.*hunter2)/),
  ]);
});
