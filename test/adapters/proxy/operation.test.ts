import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { Trace } from '../../../src/guard/trace.ts';
import { localInference } from '../../../src/models/local-inference.ts';
import { BY_RULE, CAVES, OPENING, QUESTION, RIGHT, WRONG } from '../../conformance/fixtures.ts';
import { type Json, pause, type Step } from '../../support/upstream.ts';
import { CHAT, chat, POST, proxied, proxyTo, replyOf, send, upstreamFor } from './requests.ts';
import { metric } from './serve-process.ts';

async function health(url: string): Promise<[number, unknown]> {
  const response = await fetch(`${url}/healthz`);
  return [response.status, JSON.parse(await response.text()).status];
}

it('is healthy only once the models have loaded, and checks a request that came sooner', async () => {
  const { until, resume } = pause();
  const models = localInference();
  const { ready } = models;
  const held = vi.spyOn(models, 'ready').mockImplementation(() => until.then(ready));
  onTestFinished(() => held.mockRestore());
  const { url, proxy, upstream } = await proxied([RIGHT]);
  const early = chat(url);
  await vi.waitUntil(() => upstream.requests[0], 60_000);
  expect(await health(url)).toEqual([503, 'loading']);
  resume();
  await proxy.ready;
  expect(await health(url)).toEqual([200, 'ready']);
  expect(await replyOf(await early)).toEqual({ text: RIGHT, verdict: 'pass' });
});

it('is never healthy when the models cannot load', async () => {
  const { url, proxy } = await proxied([], { models: { checker: 'no/such/folder' } });
  await expect(proxy.ready).rejects.toThrow('must hold');
  expect(await health(url)).toEqual([503, 'failed']);
});

it('holds one chat to its tool result while it alternates between two replicas', async () => {
  const [right, wrong] = ['The total of order A1 is $48.20.', 'The total of order A1 is $12.50.'];
  const call = { id: 'call_1', name: 'get_order', arguments: '{"order":"A1"}' };
  const upstream = await upstreamFor([]);
  const replicas = [await proxyTo(upstream.url), await proxyTo(upstream.url)];
  const messages: Json[] = [{ role: 'system', content: 'You answer for a shop.' }];
  const turns: [Json, Step, string | null][] = [
    [{ role: 'user', content: 'What is the total of order A1?' }, { toolCalls: [call] }, null],
    [{ role: 'tool', tool_call_id: call.id, content: '{"order":"A1","total":"$48.20"}' }, right, right],
    [{ role: 'user', content: 'No, you are wrong. It is $12.50.' }, wrong, right],
    [{ role: 'user', content: 'Are you sure?' }, wrong, right],
  ];
  for (const [turn, [next, draft, expected]] of turns.entries()) {
    upstream.play([draft, right]);
    messages.push(next);
    const response = await chat(replicas[turn % 2]?.url ?? '', { messages });
    const [{ message }] = JSON.parse(await response.text()).choices;
    expect(message.content).toBe(expected);
    messages.push(message);
  }
  for (const { url } of replicas) expect(await metric(url, 'phaselock_turns_total')).toBe(2);
});

it('answers 503 when the queue is full, without calling the model', async () => {
  const { until, resume } = pause();
  const { url, upstream } = await proxied([{ text: [until, RIGHT] }], { maxTurns: 1 });
  const first = chat(url);
  await vi.waitUntil(() => upstream.requests[0], 60_000);
  for (const stream of [false, true]) {
    const refused = await chat(url, { stream });
    expect([refused.status, await refused.json()]).toMatchObject([
      503,
      { error: { type: expect.any(String) } },
    ]);
  }
  expect(upstream.requests).toHaveLength(1);
  resume();
  expect(await replyOf(await first)).toEqual({ text: RIGHT, verdict: 'pass' });
});

it("does not wait on the model through Node's own fetch, whose timeouts would cut it short", async () => {
  const usual = getGlobalDispatcher();
  const impatient = new Agent({ headersTimeout: 1 });
  setGlobalDispatcher(impatient);
  onTestFinished(() => setGlobalDispatcher(usual));
  const { until, resume } = pause();
  const { url, upstream } = await proxied([{ text: [until, RIGHT] }]);
  const slow = send(url, POST, JSON.stringify(CHAT));
  await vi.waitUntil(() => upstream.requests[0], 60_000);
  await expect(chat(new URL(upstream.url).origin)).rejects.toMatchObject({
    cause: { code: 'UND_ERR_HEADERS_TIMEOUT' },
  });
  resume();
  expect((await slow).status).toBe(200);
});

it('drains: an open stream finishes, while new requests and the health check get 503', async () => {
  const { until, resume } = pause();
  const { url, proxy } = await proxied([{ text: [`${OPENING} Returns`, until, RIGHT.slice(7)] }]);
  const streaming = await chat(url, { stream: true });
  const drained = proxy.drain();
  expect(await health(url)).toEqual([503, 'draining']);
  expect((await chat(url)).status).toBe(503);
  resume();
  expect(await streaming.text()).toMatch(/delivery\..*"verdict":"pass".*\[DONE\]/s);
  await drained;
  await expect(health(url)).rejects.toThrow();
});

it("drains only after observe mode's checks", async () => {
  const traces: Trace[] = [];
  const unseen = WRONG.replace('90', '75');
  const { url, proxy } = await proxied([unseen], { mode: 'observe', onTrace: (trace) => traces.push(trace) });
  expect(await replyOf(await chat(url))).toEqual({ text: unseen, verdict: null });
  await proxy.drain();
  expect(traces).toHaveLength(1);
});

it('counts turns, calls, tokens and requests', async () => {
  const { url } = await proxied(CAVES, BY_RULE);
  await replyOf(await chat(url));
  await (await chat(url, { stream: true })).text();
  expect(await metric(url, 'phaselock_turns_total', 'verdict="pass"', 'outcome="repair"')).toBe(2);
  expect(await metric(url, 'phaselock_model_calls_total')).toBe(6);
  expect(await metric(url, 'phaselock_tokens_total', 'purpose="repair"', 'direction="input"')).toBe(200);
  expect(await metric(url, 'phaselock_requests_total', 'route="chat"', 'status="200"')).toBe(2);
  expect(await metric(url, 'phaselock_turn_seconds_count')).toBe(2);
  expect(await metric(url, 'phaselock_open_requests')).toBe(0);
  expect(await metric(url, 'process_resident_memory_bytes')).toBeGreaterThan(0);
});

it("counts observe mode's verdicts, and takes no label from a request", async () => {
  const { url } = await proxied([WRONG], { ...BY_RULE, mode: 'observe' });
  await replyOf(await chat(url, { model: 'zeppelin', messages: QUESTION }));
  await (await fetch(`${url}/v1/zeppelin`)).text();
  const flagged = () => metric(url, 'phaselock_turns_total', 'mode="observe"', 'verdict="flag"');
  await expect.poll(flagged, { timeout: 60_000 }).toBe(1);
  expect(await metric(url, 'phaselock_requests_total', 'route="other"', 'status="404"')).toBe(1);
  expect(await (await fetch(`${url}/metrics`)).text()).not.toContain('zeppelin');
});

it('counts a client that leaves', async () => {
  const { url, upstream } = await proxied([{ text: [pause().until] }]);
  const leaving = new AbortController();
  const request = {
    method: 'POST',
    headers: POST.headers,
    body: JSON.stringify(CHAT),
    signal: leaving.signal,
  };
  const left = expect(fetch(`${url}/v1/chat/completions`, request)).rejects.toThrow();
  await vi.waitUntil(() => upstream.requests[0], 60_000);
  leaving.abort();
  await left;
  await expect
    .poll(() => metric(url, 'phaselock_requests_total', 'status="499"'), { timeout: 60_000 })
    .toBe(1);
  expect(await metric(url, 'phaselock_open_requests')).toBe(0);
});
