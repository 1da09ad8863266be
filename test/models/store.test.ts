import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, truncate, utimes, writeFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Lazy } from '../../src/models/lazy.ts';
import { localInference } from '../../src/models/local-inference.ts';
import { convertedFile, modelSource, type Progress } from '../../src/models/store.ts';
import { runScript, temporaryFolder } from './fixtures.ts';

const body = Buffer.alloc(3_000_000, 'weights');
const sha256 = createHash('sha256').update(body).digest('hex');
const model = { repository: 'maker/model', revision: 'abc', files: { file: { bytes: body.length, sha256 } } };

let requests: (string | undefined)[];
let respond: (response: ServerResponse) => void;
let cacheDir: string;
const hub = createServer((request, response) => {
  requests.push(request.url);
  respond(response);
});
await once(hub.listen(0, '127.0.0.1'), 'listening');

beforeEach(() => {
  requests = [];
  respond = (response) => response.end(body);
  cacheDir = temporaryFolder();
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as AddressInfo).port}/`);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
afterAll(() => void hub.close());

const fetchFile = async (onProgress?: (progress: Progress) => void) =>
  (await modelSource(model, undefined, { cacheDir, onProgress })).file('file');
const fetchScript = () => `
  const { modelSource } = await import('./src/models/store.ts');
  await (await modelSource(${JSON.stringify(model)}, undefined, ${JSON.stringify({ cacheDir })})).file('file');`;
const storedFiles = () => readdir(join(cacheDir, 'hub/maker/model/abc'));

describe('downloads', () => {
  it('fetches the pinned revision once, with progress', async () => {
    const progress: Progress[] = [];
    const path = await fetchFile((event) => progress.push(event));
    await fetchFile();
    expect(body.equals(await readFile(path))).toBe(true);
    expect(requests).toEqual(['/maker/model/resolve/abc/file']);
    expect(progress.at(-1)).toMatchObject({ step: 'download', done: body.length, total: body.length });
  });

  it('lets two processes share one download', async () => {
    respond = (response) => void setTimeout(() => response.end(body), 1000);
    await Promise.all([runScript(fetchScript()), runScript(fetchScript())]);
    expect(requests).toHaveLength(1);
  });

  it.each([
    ['truncated', (path: string) => truncate(path, 10)],
    ['overwritten at the same size', (path: string) => writeFile(path, Buffer.alloc(body.length))],
  ])('replaces a file that was %s', async (_, damage) => {
    await damage(await fetchFile());
    expect(body.equals(await readFile(await fetchFile()))).toBe(true);
  });

  it('keeps a sound file that was copied in, and clears what a killed process left', async () => {
    const path = await fetchFile();
    await writeFile(path, body);
    await fetchFile();
    expect(requests).toHaveLength(1);
    await truncate(path, 0);
    await writeFile(`${path}.partial-old`, 'junk');
    await mkdir(`${path}.lock`);
    for (const left of [`${path}.partial-old`, `${path}.lock`]) await utimes(left, 0, 0);
    await fetchFile();
    expect(await storedFiles()).toEqual(['file', 'file.stamp']);
  });

  it.each<[string, typeof respond, RegExp]>([
    ['an error status', (response) => response.writeHead(503).end(), /HTTP 503.*HF_ENDPOINT/],
    ['a cut connection', (response) => response.write('half', () => response.destroy()), /Cannot download/],
    ['other content', (response) => response.end('<html>'), /wrong SHA-256/],
  ])('explains %s and leaves nothing', async (_, answer, message) => {
    respond = answer;
    await expect(fetchFile()).rejects.toThrow(message);
    expect(await storedFiles()).toEqual([]);
  });

  it('explains a disk that takes no more, and leaves nothing', async () => {
    await expect(runScript(fetchScript(), 'ulimit -f 1000')).rejects.toThrow(
      /Cannot write .*Free some space/,
    );
    expect(await storedFiles()).toEqual([]);
  });

  it('stops when the model is closed', async () => {
    respond = (response) => response.write('endless');
    const inference = localInference({ cacheDir, adapter: false }, () => void inference.close());
    await expect(inference.embed(['text'])).rejects.toThrow(/closed while it loaded/);
    const entries = await readdir(cacheDir, { recursive: true, withFileTypes: true });
    expect(entries.filter((entry) => entry.isFile())).toEqual([]);
  });
});

it('converts once for each setting, and again after damage', async () => {
  const source = await modelSource(model, undefined, { cacheDir });
  const content = vi.fn(async function* () {
    yield Buffer.from('converted');
  });
  const convert = (setting: string) =>
    convertedFile({ source, settings: [setting], extension: 'bin', content }, { cacheDir });
  const path = await convert('a');
  expect(await convert('a')).toBe(path);
  expect(await convert('b')).not.toBe(path);
  expect(content).toHaveBeenCalledTimes(2);
  await writeFile(path, 'corrupt');
  expect(await readFile(await convert('a'), 'utf8')).toBe('converted');
});

it('tries a failed load again after a growing wait', async () => {
  vi.useFakeTimers();
  const load = vi
    .fn()
    .mockRejectedValueOnce('first')
    .mockRejectedValueOnce('second')
    .mockResolvedValue('loaded');
  const lazy = new Lazy(load);
  const outcomes = [];
  for (const wait of [0, 999, 1, 1999, 1, 1e6]) {
    vi.advanceTimersByTime(wait);
    outcomes.push(await lazy.get().catch((error) => error));
  }
  expect(outcomes).toEqual(['first', 'first', 'second', 'second', 'loaded', 'loaded']);
  expect(load).toHaveBeenCalledTimes(3);
});
