import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { packageFile } from '../../src/package-file.ts';
import { CHAT, chat, replyOf, upstreamFor } from '../adapters/proxy/requests.ts';
import { spawnServe } from '../adapters/proxy/serve-process.ts';
import { CAVES, RIGHT, WRONG } from '../conformance/fixtures.ts';
import { run } from './run.ts';

const ROOT = packageFile('.');

async function tarball(folder: string): Promise<string> {
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, String((await readdir(folder)).find((name) => name.endsWith('.tgz'))));
}

/** A repository of the working tree as it stands, so that both ways of installing test the same files. */
async function gitUrl(folder: string): Promise<string> {
  const repository = join(folder, 'repository');
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
    await cp(join(ROOT, file), join(repository, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

const USE_GUARD_FETCH = `
  import { guardFetch } from 'phaselock/openai';
  const [url, body] = process.argv.slice(2);
  const headers = { 'content-type': 'application/json' };
  const response = await guardFetch({ judge: false })(url + '/chat/completions', { method: 'POST', headers, body });
  console.log((await response.json()).choices[0].message.content);`;

describe.for([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
] as const)('installed from %s', ([, source]) => {
  let folder: string;
  let project: string;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'phaselock-install-'));
    project = join(folder, 'project');
    await mkdir(project);
    await writeFile(join(project, 'package.json'), '{"private": true}');
    await run(project, 'npm', 'install', await source(folder));
  });
  afterAll(() => rm(folder, { recursive: true }));

  it('brings no framework', async () => {
    const installed = await readdir(join(project, 'node_modules'));
    expect(installed).toContain('phaselock');
    expect(installed.filter((name) => /^@?(?:openai|langchain|ai|ai-sdk)$/.test(name))).toEqual([]);
  });

  it('runs check', async () => {
    const rows = [RIGHT, WRONG].map((reply) => JSON.stringify({ messages: CHAT.messages, reply }));
    await writeFile(join(project, 'chats.jsonl'), rows.join('\n'));
    await expect(
      run(project, 'npx', '--no', 'phaselock', 'check', 'chats.jsonl', '--json'),
    ).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^.*"verdict": ?"pass".*\n.*"verdict": ?"flag".*\n$/),
    });
  });

  it('runs serve', async () => {
    const upstream = await upstreamFor(CAVES);
    const command = join(project, 'node_modules/.bin/phaselock');
    const served = spawnServe(['--upstream', upstream.url, '--no-judge'], [command], { cwd: project });
    onTestFinished(() => void served.child.kill('SIGKILL'));
    expect(await replyOf(await chat(await served.ready()))).toEqual({ text: RIGHT, verdict: 'pass' });
    expect(await served.stop()).toBe(0);
  });

  it('runs guardFetch', async () => {
    const upstream = await upstreamFor(CAVES);
    await writeFile(join(project, 'use.mjs'), USE_GUARD_FETCH);
    expect(await run(project, process.execPath, 'use.mjs', upstream.url, JSON.stringify(CHAT))).toBe(
      `${RIGHT}\n`,
    );
  });
});
