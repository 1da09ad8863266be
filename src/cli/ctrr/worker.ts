import type { Command } from 'commander';
import { showProgress } from '../progress.ts';
import { oneLine } from '../terminal.ts';
import { interruption, redisOption, studyArgument, studyFor } from './run-setup.ts';

export function addCtrrWorker(ctrr: Command): void {
  ctrr
    .command('worker')
    .description('play trials for a `ctrr run --redis` of the same study, until stopped')
    .addArgument(studyArgument())
    .addOption(redisOption('the Redis server').makeOptionMandatory())
    .action(async (path: string | undefined, { redis }: { redis: string }, command: Command) => {
      const study = await studyFor(path, command);
      const { runWorker } = await import('../../lab/ctrr/queue/worker.ts');
      const onNotice = (notice: string): void => console.error(oneLine(notice));
      await runWorker(study, { redis, signal: interruption().signal, onNotice, onLoad: showProgress });
    });
}
