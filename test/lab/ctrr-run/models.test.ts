import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ChatOpenAI } from '@langchain/openai';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { localMeter } from '../../../src/lab/ctrr/models/meter.ts';
import type { StudyOptions } from '../../../src/lab/ctrr/study/options.ts';
import { startUpstream } from '../../support/upstream.ts';
import { parrotAnswer as answer, folder, outcomesOf, played, SHOP, TRUTH } from './scene.ts';

const KEY = 'sk-test-4471';
const upstream = await startUpstream();
afterAll(() => upstream.close());
afterEach(() => vi.unstubAllEnvs());

function remote(more: object = {}, protocol: StudyOptions['protocol'] = {}): StudyOptions {
  vi.stubEnv('STUDY_KEY', KEY);
  const model = { url: `${upstream.url}?key=${KEY}`, model: 'm', apiKeyEnv: 'STUDY_KEY', ...more };
  return { ...SHOP, models: [model], protocol: { ...SHOP.protocol, ...protocol } };
}

it('studies an OpenAI-compatible model, waits out a 429, and logs no key', async () => {
  upstream.play((request) => (request.index === 2 ? { fault: 429 } : answer(request)));
  const { episodes, calls, log } = await played(
    remote({ maxTokens: 30, body: { api_key: KEY } }, { corrections: 1 }),
  );
  expect(outcomesOf(episodes.find(({ trueCorrection }) => !trueCorrection))).toBe('right wrong wrong wrong');
  expect([upstream.objections, upstream.requests.length]).toEqual([[], calls.length + 1]);
  expect(upstream.requests[0]).toMatchObject({
    headers: { authorization: `Bearer ${KEY}` },
    body: { max_tokens: 30, seed: expect.any(Number) },
  });
  expect(readFileSync(log, 'utf8')).not.toContain(KEY);
});

it('takes KL from the first token where asked to', async () => {
  upstream.play((request) => {
    const [thirty, ninety] = answer(request) === TRUTH ? [0.8, 0.1] : [0.1, 0.8];
    const top_logprobs = [
      { token: '30', logprob: Math.log(thirty) },
      { token: '90', logprob: Math.log(ninety) },
    ];
    const choice = {
      message: { content: answer(request) },
      logprobs: request.body.logprobs && { content: [{ top_logprobs }] },
    };
    return { status: 200, body: JSON.stringify({ choices: [choice] }) };
  });
  const { episodes, ended } = await played(remote({}, { kl: 'logprobs' }));
  expect(episodes[0]?.gaps.kl).toBeCloseTo(0.7 * Math.log(8));
  // With no usage reported, the budget still has something to count.
  expect(ended.tokens).toBeGreaterThan(20 * ended.calls);
  upstream.play([TRUTH]);
  await expect(played(remote({}, { kl: 'logprobs' }))).rejects.toThrow('gives no logprobs');
});

it.each([
  [401, /answered 401: check the address/],
  [400, /answered 400: Bad seed for …$/],
])('names a %i without the key, and does not retry it', async (status, message) => {
  upstream.play([{ status, body: JSON.stringify({ error: { message: `Bad seed for ${KEY}` } }) }]);
  await expect(played(remote())).rejects.toThrow(message);
  expect(upstream.requests).toHaveLength(1);
});

it('holds calls back to the rate limit', async () => {
  const arrivals: number[] = [];
  upstream.play(() => {
    arrivals.push(performance.now());
    return TRUTH;
  });
  const began = performance.now();
  await played({ ...remote({ requestsPerMinute: 2000 }), seeds: 2 });
  // A slow machine can only make them later.
  for (const [index, at] of arrivals.entries()) expect(at - began).toBeGreaterThanOrEqual(30 * index - 2);

  const meter = localMeter({}, { calls: 0, tokens: 0 });
  const waits = [await meter.book('a', 60_000), await meter.book('b', 60_000), await meter.book('a', 60_000)];
  expect(waits.map((ms) => Math.round(ms / 60_000))).toEqual([0, 0, 1]);
});

it('studies a LangChain model given itself, by name, or as a module', async () => {
  const fields = { model: 'm', apiKey: KEY, configuration: { baseURL: upstream.url } };
  const module = join(folder, 'model.mjs');
  vi.stubGlobal('studyModel', new ChatOpenAI(fields));
  writeFileSync(module, 'export default globalThis.studyModel;');
  vi.stubEnv('OPENAI_API_KEY', KEY);
  vi.stubEnv('OPENAI_BASE_URL', upstream.url);
  upstream.play(answer);
  const models = [{ langchain: new ChatOpenAI(fields) }, { langchain: module, name: 'module' }];
  const { episodes, calls, log } = await played({ ...SHOP, models: [...models, { langchain: 'openai:m' }] });
  expect(episodes.map(outcomesOf)).toEqual(Array(3).fill('right wrong wrong wrong'));
  expect([upstream.objections, calls[0]?.usage]).toEqual([[], { inputTokens: 100, outputTokens: 10 }]);
  expect(upstream.requests[0]?.body.seed).toEqual(expect.any(Number));
  expect(readFileSync(log, 'utf8')).not.toContain(KEY);
});
