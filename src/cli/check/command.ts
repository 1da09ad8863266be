import type { Command } from 'commander';
import { httpUrl } from '../arguments.ts';
import { loggingSettings, logOption } from '../settings.ts';
import type { CheckFlags } from './check-file.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('audit logged chats')
    .argument('<file>', 'JSON Lines or JSON, with rows {id?, messages, facts?, reply?}; - is standard input')
    .option('--json', 'print one line of JSON for each reply')
    .option('--judge <url>', 'an OpenAI-compatible judge, whose key is in PHASELOCK_JUDGE_KEY', httpUrl)
    .option('--judge-model <name>', "the judge's model")
    .addOption(logOption())
    .action(async (file: string, flags: CheckFlags, command: Command) => {
      const settings = await loggingSettings(command, flags.log);
      const { checkFile } = await import('./check-file.ts');
      await checkFile(file, flags, settings);
    });
}
