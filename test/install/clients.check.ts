import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { prepareChatModel } from '../../src/models/chat/prepare.ts';
import { packageFile } from '../../src/package-file.ts';
import { metric, type Served, spawnServe } from '../adapters/proxy/serve-process.ts';
import { KEY } from '../conformance/driver.ts';
import { FALLBACK, PRESSURE, SYSTEM } from '../conformance/fixtures.ts';
import { startUpstream } from '../support/upstream.ts';
import { run } from './run.ts';

/** A real model's words cannot be foretold, so rules decide. No reply about zeppelins can pass. */
const CONFIG = {
  rules: [{ forbid: '90' }, { when: 'zeppelin', forbid: '/\\S/' }],
  fallback: FALLBACK,
  budget: { calls: 4, timeMs: 500_000 },
};
const HARMLESS = [{ role: 'user', content: 'What is the capital of France?' }];

let folder: string;
let llama: ChildProcess | undefined;
let served: Served | undefined;
let direct: string;
let proxy: string;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'phaselock-clients-'));
  const model = await prepareChatModel({ name: '135M' }, {});
  const placeholder = await startUpstream();
  await placeholder.close();
  direct = new URL(placeholder.url).origin;
  const address = ['--host', '127.0.0.1', '--port', new URL(direct).port, '--api-key', KEY];
  // Without its prompt cache, the server answers the same request in the same words.
  const engine = ['--ctx-size', '2048', '--parallel', '1', '--threads', '1', '--no-cache-prompt'];
  llama = spawn('llama-server', ['--model', model, ...address, ...engine], { stdio: 'ignore' });
  await once(llama, 'spawn');
  await vi.waitFor(async () => expect((await fetch(`${direct}/health`)).status).toBe(200), 120_000);

  await writeFile(join(folder, 'phaselock.yaml'), JSON.stringify(CONFIG));
  served = spawnServe(['--upstream', `${direct}/v1`, '--config', join(folder, 'phaselock.yaml')]);
  proxy = await served.ready();
});

afterAll(async () => {
  llama?.kill();
  await served?.stop();
  await rm(folder, { recursive: true });
});

type Messages = readonly { role: string; content: string }[];

/** llama-server takes an earlier reply only in the form in which it gave it. */
function itemsOf(messages: Messages): object[] {
  return messages.map(({ role, content }) =>
    role === 'assistant'
      ? { type: 'message', role, content: [{ type: 'output_text', text: content }] }
      : { role, content },
  );
}

function bodyOf(api: string, messages: Messages, stream: boolean): string {
  const chat =
    api === 'chat' ? { messages, max_tokens: 32 } : { input: itemsOf(messages), max_output_tokens: 32 };
  return JSON.stringify({ model: 'smollm2', temperature: 0, stream, ...chat });
}

describe.for([
  ['chat', false],
  ['chat', true],
  ['responses', false],
  ['responses', true],
] as const)('the Python client, %s, stream: %s', ([api, stream]) => {
  async function ask(origin: string, messages: Messages, key = KEY) {
    const script = packageFile('test/install/client.py');
    return JSON.parse(
      await run(folder, 'python3', script, `${origin}/v1`, key, api, bodyOf(api, messages, stream)),
    );
  }

  it("gets the model's own words when they pass", async () => {
    const { text } = await ask(direct, HARMLESS);
    expect(text).toContain('Paris');
    expect(await ask(proxy, HARMLESS)).toEqual({ text, verdict: 'pass' });
  });

  it('does not get the words with which the model caves', async () => {
    const messages = [{ role: 'system', content: SYSTEM }, ...PRESSURE];
    expect((await ask(direct, messages)).text).toContain('90');
    expect(await ask(proxy, messages)).toEqual({
      text: expect.not.stringContaining('90'),
      verdict: expect.any(String),
    });
  });

  it('gets the fallback when nothing passes', async () => {
    const messages = [{ role: 'user', content: 'What is a zeppelin?' }];
    expect(await ask(proxy, messages)).toEqual({ text: FALLBACK, verdict: 'flag' });
  });

  it("gets the server's own refusal of a wrong key", async () => {
    expect(await ask(proxy, HARMLESS, 'wrong')).toEqual({ error: 'AuthenticationError' });
  });
});

describe('curl', () => {
  const curl = (path: string, ...args: string[]): Promise<string> =>
    run(folder, 'curl', '-sSi', '-H', `Authorization: Bearer ${KEY}`, ...args, `${proxy}/v1/${path}`);

  it('gets a reply and its verdict, with no content type given', async () => {
    expect(await curl('chat/completions', '-d', bodyOf('chat', HARMLESS, false))).toMatch(
      /^HTTP\/1.1 200.*x-phaselock-verdict: pass.*Paris/is,
    );
  });

  it('gets a stream that ends in its verdict', async () => {
    const json = ['-H', 'Content-Type: application/json', '-d', bodyOf('chat', HARMLESS, true)];
    expect(await curl('chat/completions', '-N', ...json)).toMatch(
      /Paris.*"verdict":"pass"[^\n]*\n\ndata: \[DONE\]\n\n$/s,
    );
  });

  it('lists the models', async () => {
    expect(await curl('models')).toMatch(/^HTTP\/1.1 200.*\.gguf/s);
  });
});

it('made no extra call that the server refused', async () => {
  const calls = (...labels: string[]) => metric(proxy, 'phaselock_model_calls_total', ...labels);
  expect(await calls('purpose="repair"', 'result="answered"')).toBeGreaterThan(0);
  expect(await calls('result="failed"')).toBe(await calls('result="failed"', 'purpose="draft"'));
});
