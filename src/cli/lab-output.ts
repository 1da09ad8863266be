// How the lab's commands show progress and results.
import type { Command } from 'commander';
import type { Report } from '../lab/report/content.ts';
import { counted, escapeControls, oneLine, print } from './terminal.ts';

export interface OutputFlags {
  readonly out?: string;
  readonly export?: string;
  readonly json?: boolean;
}

/** In per cent. Off a terminal each update is a line of its own, so they come seldom. */
const LOGGED_STEP = 25;
const QUIET_MS = 2000;

export function withOutputFlags(command: Command, usualFile: string): Command {
  return command
    .option('--out <file>', `the HTML report (default: ${usualFile})`)
    .option('--export <folder>', 'also write the tables and raw data as CSV, and the figures as SVG')
    .option('--json', 'print one line of JSON; write the report only with --out');
}

/** Says nothing of work that ends quickly. */
export function countProgress(things: string): (done: number, total: number) => void {
  const { stderr } = process;
  const started = performance.now();
  let shown = 0;
  return (done, total) => {
    const grain = stderr.isTTY ? 1 : LOGGED_STEP;
    const percent = Math.floor((100 * done) / total / grain) * grain;
    if (percent === shown || performance.now() - started < QUIET_MS) return;
    shown = percent;
    stderr.write(
      `${String(percent).padStart(3)}% of ${total} ${things}${stderr.isTTY && done < total ? '\r' : '\n'}`,
    );
  };
}

/** Refuses a bad path at once, and gives the function that writes and prints the results after the slow work. */
export async function prepareOutput(flags: OutputFlags, usualFile: string) {
  const { exportReport, REPORT_FILE, writeReport } = await import('../lab/report/index.ts');
  const { checkReplaceable } = await import('../files/write-atomically.ts');
  const out = flags.out ?? (flags.json ? undefined : usualFile);
  if (out !== undefined) await checkReplaceable(out, REPORT_FILE);

  return async (report: Report, figures: object): Promise<void> => {
    if (out !== undefined) {
      await writeReport(out, report);
      console.error(`Wrote ${oneLine(out)}`);
    }
    if (flags.export !== undefined) {
      const files = await exportReport(flags.export, report);
      console.error(`Wrote ${counted(files.length, 'file')} to ${oneLine(flags.export)}`);
    }
    const { conclusions } = report;
    if (flags.json) await print(escapeControls(JSON.stringify({ ...figures, conclusions })));
    else await print(conclusions.map((sentence) => `- ${oneLine(sentence, Infinity)}`).join('\n'));
  };
}
