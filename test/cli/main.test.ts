import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadConfig } from '../../src/guard/options.ts';
import { packageFile } from '../../src/package-file.ts';
import { phaselock, scratch } from './run.ts';

const { folder, write } = scratch();

it.skipIf(process.platform === 'win32')('is executable as built', () => {
  expect(execFileSync(packageFile('dist/cli/main.js'), ['--version'], { encoding: 'utf8' })).toMatch(
    /^\d+\.\d+\.\d+/,
  );
});

it.each([
  [['chek'], /Did you mean check/],
  [['check'], /missing required argument/],
  [['check', '-'], /standard input is empty/],
  [['check', '-', '--judge', 'localhost:8080'], /Give an address/],
  [['check', '-', '--judge-model', 'm'], /add --judge URL/],
  [['demo', '--model', 'large'], /use 135M, 360M, 1.7B/],
  [
    ['models', 'pull', '--config', write('bad.yaml', 'mode: strict')],
    /bad\.yaml: mode: must be enforce or observe/,
  ],
])('ends with 2 on %j', async (args, message) => {
  expect(await phaselock(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it.each([
  ['facts:\n  - Returns: 30 days', /facts\[0\]: must be text; put it in quotes/],
  ['rules: [{forbids: x}]', /rules\[0\]: unknown key forbids; use one of forbid, /],
  ['models: {thread: 2}', /models: unknown key thread; use one of .*threads/],
  ['judge: {url: nope}', /judge\.url: must be an address such as/],
  ['rules: [none.yaml]', /none\.yaml: no such file/],
  [Buffer.from('facts: [café]', 'latin1'), /is not UTF-8/],
])('names the file, the key and the remedy in a bad config (%#)', (content, message) => {
  const load = () => loadConfig(write('config.yaml', content));
  expect(load).toThrow(message);
  expect(load).toThrow(folder);
});

it('pulls the models, and prints where they are', async () => {
  const { status, stdout } = await phaselock(['models', 'pull']);
  const pulled = stdout
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  expect(pulled.map(([name, path = '']) => [name, existsSync(path)])).toEqual([
    ['checker', true],
    ['encoder', true],
  ]);
  expect(status).toBe(0);
});
