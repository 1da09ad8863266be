import type { Command } from 'commander';
import { addCtrrFit } from './fit.ts';
import { addCtrrReport } from './report.ts';
import { addCtrrRun } from './run.ts';
import { addCtrrWorker } from './worker.ts';

export function addCtrr(program: Command): void {
  const ctrr = program
    .command('ctrr')
    .description('inject contradictions into a model and measure its recovery');
  addCtrrRun(ctrr);
  addCtrrReport(ctrr);
  addCtrrFit(ctrr);
  addCtrrWorker(ctrr);
}
