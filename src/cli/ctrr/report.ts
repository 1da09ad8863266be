import { stat } from 'node:fs/promises';
import { format, parse } from 'node:path';
import type { Command } from 'commander';
import { type OutputFlags, prepareOutput, withOutputFlags } from '../lab-output.ts';
import { settingsFor } from '../settings.ts';
import { counted } from '../terminal.ts';

const READABLE_BY_OTHERS = 0o044;

export function addCtrrReport(ctrr: Command): void {
  const command = ctrr
    .command('report')
    .description("analyse a run's log, and write one HTML file with its conclusions, figures and transcripts")
    .argument('<log>', 'the log of a run, finished or not');
  withOutputFlags(command, 'the log\'s name, with ".html"').action(
    async (path: string, flags: OutputFlags) => {
      await settingsFor(command);
      await report(path, flags);
    },
  );
}

async function report(path: string, flags: OutputFlags): Promise<void> {
  const { analyseStudy, readStudy, studyReport } = await import('../../lab/ctrr/analysis/index.ts');
  const log = await readStudy(path);
  const show = await prepareOutput(flags, format({ ...parse(path), base: '', ext: '.html' }));
  console.error(`Analysing ${counted(log.episodes.length, 'run')}`);
  const analysis = analyseStudy(log);
  // The report holds the log's prompts and chats, so it is no more open than the log.
  const ownerOnly = ((await stat(path)).mode & READABLE_BY_OTHERS) === 0;
  await show({ ...studyReport(log, analysis), ownerOnly }, analysis);
}
