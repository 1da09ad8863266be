import type { Command } from 'commander';
import { PhaselockError } from '../../errors.ts';
import { checkReplaceable } from '../../files/write-atomically.ts';
import { exportReport, REPORT_FILE, writeReport } from '../../lab/report/index.ts';
import { gateSchema } from '../../reflect/loop/options.ts';
import { reflectionReport } from '../../reflect/report.ts';
import { oneLine } from '../terminal.ts';
import { gateOptions, required, show, withStore } from './store.ts';

export async function report(command: Command): Promise<void> {
  const user = required(command, 'user');
  const options = command.opts<{ out: string; export?: string }>();
  await checkReplaceable(options.out, REPORT_FILE);
  const data = await withStore(command, { create: false }, (reflections) => reflections.export(user));
  if (data.entries.length === 0)
    throw new PhaselockError('input', 'This user has no reflections; check the id.');

  const content = reflectionReport(data, gateSchema.parse(gateOptions(command)));
  await writeReport(options.out, content);
  if (options.export !== undefined) await exportReport(options.export, content);
  console.error(`Wrote ${oneLine(options.out)}`);
  const { conclusions } = content;
  await show(command, { conclusions }, ...conclusions.map((sentence) => `- ${sentence}`));
}
