import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/package-file.ts';
import { scratch } from './run.ts';

const { folder, write } = scratch();

function checkImports(root: string) {
  const args = ['--import', 'tsx', packageFile('scripts/check-imports.ts'), root];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

it('passes the source', () => {
  expect(checkImports(packageFile('src'))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/one way/),
  });
});

it('fails on an upward import, a stray framework and an unknown folder, and on nothing else', () => {
  write('adapters/langchain/fine.ts', "import 'langchain';\nimport { a } from '../../guard/a.ts';");
  write('adapters/proxy/stray.ts', "const client = await import('openai');");
  write('chat/up.ts', "import type {\n  A,\n} from '../guard/a.ts';");
  write('errors.ts', "export * from './chat/up.ts';");
  write('guard/a.ts', "import '@langchain/core/messages';\nimport '../errors.ts';\nimport '../index.ts';");
  write('unknown/a.ts', '');
  const { status, stdout } = checkImports(folder);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => line.split(/[,;]/)[0]),
  ).toEqual([
    'adapters/proxy/stray.ts imports openai',
    'chat/up.ts imports ../guard/a.ts',
    'errors.ts imports ./chat/up.ts',
    'guard/a.ts imports @langchain/core/messages',
    'guard/a.ts imports ../index.ts',
    'unknown/a.ts is in no layer',
  ]);
  expect(status).toBe(1);
});
