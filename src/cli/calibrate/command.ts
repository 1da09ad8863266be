import type { Command } from 'commander';
import { fraction } from '../arguments.ts';
import type { CalibrateFlags } from './calibrate-file.ts';

export function addCalibrate(program: Command): void {
  program
    .command('calibrate')
    .description('set the thresholds from labelled replies, for a chosen rate of false alarms')
    .argument('<file>', 'a reviewed trace log, or rows {messages, facts?, reply, label}; - is standard input')
    .option('--false-alarms <share>', 'the most right replies to flag, on average', fraction, 0.02)
    .option('--each-group', 'keep that promise within each group too')
    .option('--out <file>', 'the config to write or update; without it, nothing is written')
    .option('--json', 'print the result as JSON')
    .action(async (file: string, _, command: Command) => {
      const { calibrateFile } = await import('./calibrate-file.ts');
      await calibrateFile(file, command.optsWithGlobals<CalibrateFlags>());
    });
}
