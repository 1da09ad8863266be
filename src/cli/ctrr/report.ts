import { stat } from 'node:fs/promises';
import { format, parse } from 'node:path';
import type { Command } from 'commander';
import { settingsFor } from '../settings.ts';
import { counted, escapeControls, oneLine, print } from '../terminal.ts';

interface ReportOptions {
  readonly out?: string;
  readonly export?: string;
  readonly json?: boolean;
}

const READABLE_BY_OTHERS = 0o044;

export function addCtrrReport(ctrr: Command): void {
  ctrr
    .command('report')
    .description("analyse a run's log, and write one HTML file with its conclusions, figures and transcripts")
    .argument('<log>', 'the log of a run, finished or not')
    .option('--out <file>', 'the HTML file (default: the log\'s name, with ".html")')
    .option('--export <folder>', 'also write the tables and raw data as CSV, and the figures as SVG')
    .option('--json', 'print every figure as JSON; write the HTML file only with --out')
    .action(async (path: string, options: ReportOptions, command: Command) => {
      await settingsFor(command);
      await report(path, options);
    });
}

async function report(path: string, options: ReportOptions): Promise<void> {
  const [
    { analyseStudy, readStudy, studyReport },
    { exportReport, REPORT_FILE, writeReport },
    { checkReplaceable },
  ] = await Promise.all([
    import('../../lab/ctrr/analysis/index.ts'),
    import('../../lab/report/index.ts'),
    import('../../files/write-atomically.ts'),
  ]);
  const log = await readStudy(path);
  const out = options.out ?? (options.json ? undefined : format({ ...parse(path), base: '', ext: '.html' }));
  if (out !== undefined) await checkReplaceable(out, REPORT_FILE);
  console.error(`Analysing ${counted(log.episodes.length, 'run')}`);
  const analysis = analyseStudy(log);
  // The report holds the log's prompts and chats, so it is no more open than the log.
  const ownerOnly = ((await stat(path)).mode & READABLE_BY_OTHERS) === 0;
  const content = { ...studyReport(log, analysis), ownerOnly };

  if (out !== undefined) {
    await writeReport(out, content);
    console.error(`Wrote ${oneLine(out)}`);
  }
  if (options.export !== undefined) {
    const files = await exportReport(options.export, content);
    console.error(`Wrote ${counted(files.length, 'file')} to ${oneLine(options.export)}`);
  }
  const { conclusions } = content;
  if (options.json) await print(escapeControls(JSON.stringify({ ...analysis, conclusions })));
  else await print(conclusions.map((sentence) => `- ${oneLine(sentence, Infinity)}`).join('\n'));
}
