import type { Command } from 'commander';
import { messageOf, PhaselockError } from '../../errors.ts';
import { showProgress } from '../progress.ts';
import { print } from '../terminal.ts';
import { interruption, redisOption, studyArgument, studyFor } from './run-setup.ts';
import { estimateView, progressView, totalsView } from './run-view.ts';

interface RunFlags {
  readonly log?: string;
  readonly estimate?: boolean;
  readonly redis?: string;
  readonly report: boolean;
}

async function run(path: string | undefined, flags: RunFlags, command: Command): Promise<void> {
  const study = await studyFor(path, command);
  const { estimateStudy, runStudy } = await import('../../lab/ctrr/run/run-study.ts');
  const log = flags.log ?? `${study.name.replace(/[^\p{L}\p{N}._-]+/gu, '-')}.ctrr.jsonl`;
  const estimate = await estimateStudy(study, log);
  if (flags.estimate) return print(estimateView(study, estimate));
  if (estimate.episodes > 0) console.error(estimateView(study, estimate));

  const [{ signal, release }, view] = [interruption(), progressView()];
  const watchers = { onProgress: view.update, onNotice: console.error, onLoad: showProgress };
  const ended = await runStudy(study, { log, redis: flags.redis, signal, ...watchers })
    .finally(view.clear)
    .finally(release)
    .catch((error) => {
      if (error instanceof PhaselockError && error.fault === 'input') throw error;
      const cause = signal.aborted ? 'Interrupted' : messageOf(error).trim().replace(/\.$/, '');
      throw new PhaselockError('failure', `${cause}. The same command resumes from ${log}.`, {
        cause: error,
      });
    });
  await print(`${log}: ${totalsView(ended)}.`);
  if (ended.episodes < ended.plannedEpisodes)
    await print('The budget is spent. To go on, raise it and run the same command.');
  const report = command.parent?.commands.find((each) => each.name() === 'report');
  if (flags.report && ended.episodes > 0) await report?.parseAsync(['--', log], { from: 'user' });
}

export function addCtrrRun(ctrr: Command): void {
  ctrr
    .command('run')
    .description('inject contradictions into a model, log its recovery, and write the report')
    .addArgument(studyArgument())
    .option('--log <file>', 'the log to write or resume (default: NAME.ctrr.jsonl)')
    .option('--estimate', 'print the calls and tokens that it would take, and stop')
    .option('--no-report', 'write the log alone')
    .addOption(redisOption('have workers play the trials, through this Redis server'))
    .action(run);
}
