import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { lockFolder } from '../../src/reflect/store/folder-lock.ts';
import { scratch } from '../cli/run.ts';

// Longer than a socket's path may be.
const folder = join(scratch().folder, 'a-long-name-'.repeat(12));
mkdirSync(folder);

it('lets one of twenty in at a time', async () => {
  const inside = { now: 0, most: 0, ever: 0 };
  const contend = async (): Promise<void> => {
    const release = await lockFolder(folder, 60_000);
    inside.most = Math.max(inside.most, ++inside.now);
    await sleep(5);
    inside.now -= 1;
    inside.ever += Number(release !== undefined);
    await release?.();
  };
  await Promise.all(Array.from({ length: 20 }, contend));
  expect(inside).toEqual({ now: 0, most: 1, ever: 20 });
  expect(readdirSync(folder)).toEqual([]);
});

it('stays with a process that is stopped, and is free once that is killed', async () => {
  const module = new URL('../../src/reflect/store/folder-lock.ts', import.meta.url);
  const code = `const { lockFolder } = await import('${module}');
    await lockFolder(process.argv[1], 1000); console.log('held'); process.stdin.resume();`;
  const holder = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', code, folder]);
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  holder.kill('SIGSTOP');
  expect(await lockFolder(folder, 200)).toBeUndefined();

  const waiting = lockFolder(folder, 60_000);
  holder.kill('SIGKILL');
  const release = await waiting;
  expect(readdirSync(folder)).toHaveLength(1);
  await release?.();
  expect(readdirSync(folder)).toEqual([]);
});
