import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { KEY } from '../../conformance/driver.ts';
import { BY_RULE, FALLBACK, OPENING, RIGHT, WRONG } from '../../conformance/fixtures.ts';
import { pause, type Step } from '../../support/upstream.ts';
import { chat, replyOf, send, upstreamFor } from './requests.ts';
import { FROM_SOURCE, metric, spawnServe } from './serve-process.ts';

const folder = mkdtempSync(join(tmpdir(), 'phaselock-serve-'));
afterAll(() => rmSync(folder, { recursive: true }));

function config(options: object): string[] {
  const path = join(folder, 'phaselock.yaml');
  writeFileSync(path, JSON.stringify(options));
  return ['--config', path];
}

function serve(args: string[], env: NodeJS.ProcessEnv = {}, node = FROM_SOURCE) {
  const served = spawnServe(args, node, { env: { ...process.env, ...env } });
  onTestFinished(() => void served.child.kill('SIGKILL'));
  return served;
}

it('serves on loopback, logs no key or chat text, and drains on SIGTERM', async () => {
  const upstream = await upstreamFor([WRONG]);
  const served = serve(['--upstream', upstream.url, ...config(BY_RULE)], { PHASELOCK_LOG: 'trace' });
  const url = await served.ready();
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await replyOf(await chat(url))).toEqual({ text: FALLBACK, verdict: 'flag' });

  const echo = `${KEY} may not say: ${WRONG}`;
  const scripts: Step[][] = [
    [WRONG, { status: 401, body: JSON.stringify({ error: { message: echo } }) }],
    [{ status: 200, body: echo }],
    [{ status: 200, headers: { 'content-type': 'text/event-stream' }, body: `data: ${echo}\n\n` }],
    [{ status: 302, headers: { location: `/${KEY}` }, body: '' }],
    [{ text: `${OPENING} ${WRONG}`, cut: 'mid-character' }],
  ];
  for (const script of scripts) {
    for (const stream of [false, true]) {
      upstream.play(script);
      await Promise.allSettled([chat(url, { stream }).then((response) => response.text())]);
    }
  }
  await send(url, { method: 'POST', path: `/v1/responses?key=${KEY}` }, echo);

  const { until, resume } = pause();
  upstream.play([{ text: [`${OPENING} Returns`, until, RIGHT.slice(7)] }]);
  const streaming = await chat(url, { stream: true });
  const stopped = served.stop();
  await served.said(/Stopping/);
  expect((await fetch(`${url}/healthz`)).status).toBe(503);
  resume();
  expect(await streaming.text()).toMatch(/delivery\..*"verdict":"pass".*\[DONE\]/s);
  expect(await stopped).toBe(0);

  expect(served.output.stdout).toBe('');
  expect(served.output.stderr).toContain('A reply was flagged.');
  expect(served.output.stderr).not.toMatch(/sk-test|days|Returns|shop|Shipping/);
});

it('lets its flags override the config, and exports spans through a preloaded SDK', async () => {
  const sdk = `
    import * as sdk from ${JSON.stringify(import.meta.resolve('@opentelemetry/sdk-trace-node'))};
    const spanProcessors = [new sdk.BatchSpanProcessor(new sdk.ConsoleSpanExporter())];
    const provider = new sdk.NodeTracerProvider({ spanProcessors });
    provider.register();
    process.once('beforeExit', () => provider.shutdown());`;
  writeFileSync(join(folder, 'tracing.mjs'), sdk);
  const upstream = await upstreamFor([WRONG]);
  // This judge could not be set up, so the command starts only if the flag has taken it away.
  const judge = { url: upstream.url, apiKeyEnv: 'PHASELOCK_NO_SUCH_KEY' };
  const served = serve(
    ['--upstream', upstream.url, '--no-judge', '--mode', 'observe', ...config({ ...BY_RULE, judge })],
    {},
    ['--import', join(folder, 'tracing.mjs'), ...FROM_SOURCE],
  );
  const url = await served.ready();
  expect(await replyOf(await chat(url))).toEqual({ text: WRONG, verdict: null });
  await expect
    .poll(() => metric(url, 'phaselock_turns_total', 'verdict="flag"'), { timeout: 60_000 })
    .toBe(1);
  expect(await served.stop()).toBe(0);
  expect(served.output.stdout).toContain('phaselock.turn');
});

it('stops cleanly during a download', async () => {
  const hub = await upstreamFor(() => pause().until.then(() => ''));
  const served = serve(['--upstream', hub.url], { HF_ENDPOINT: hub.url, PHASELOCK_CACHE: join(folder, 'a') });
  await vi.waitUntil(() => hub.requests[0], 120_000);
  expect(await served.stop()).toBe(0);
});

it('stops at once on a second signal', async () => {
  const hub = await upstreamFor(() => pause().until.then(() => ''));
  const served = serve(['--upstream', hub.url], { HF_ENDPOINT: hub.url, PHASELOCK_CACHE: join(folder, 'b') });
  const [, url = ''] = await served.said(/Listening on (\S+)\/v1/);
  const hanging = expect(chat(url)).rejects.toThrow();
  await vi.waitUntil(() => hub.requests.some(({ api }) => api === 'chat'), 120_000);
  served.child.kill('SIGINT');
  await served.said(/Stopping/);
  expect(await served.stop()).toBe(3);
  await hanging;
});

it('ends with the cause when the models cannot load', async () => {
  const hub = await upstreamFor([{ fault: 500 }]);
  const served = serve(['--upstream', hub.url], { HF_ENDPOINT: hub.url, PHASELOCK_CACHE: join(folder, 'c') });
  expect(await served.exited).toBe(3);
  expect(served.output.stderr).toMatch(/phaselock: Cannot download .*HTTP 500/);
});

it('names a port that is in use', async () => {
  const upstream = await upstreamFor([]);
  const { port } = new URL(upstream.url);
  const served = serve(['--upstream', upstream.url, '--port', port]);
  expect(await served.exited).toBe(2);
  expect(served.output.stderr).toMatch(
    new RegExp(`^phaselock: Port ${port} .* already in use.*--port\\.\\n$`),
  );
});

it.for([
  ['--upstream', 'localhost:8080'],
  ['--port', '70000'],
  ['--host', ''],
  ['--mode', 'off'],
])('refuses %s "%s"', async (option) => {
  const upstream = await upstreamFor([]);
  const served = serve(['--upstream', upstream.url, ...option]);
  expect(await served.exited).toBe(2);
  expect(served.output.stderr).toContain(option[0]);
});
