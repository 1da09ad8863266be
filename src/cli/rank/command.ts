import type { Command } from 'commander';
import { settingsFor } from '../settings.ts';
import type { RankFlags } from './rank-file.ts';

export function addRank(program: Command): void {
  program
    .command('rank')
    .description('order candidate replies as the guard would, and say why')
    .argument(
      '<file>',
      'JSON Lines or JSON, with rows {id?, messages, facts?, candidates}; - is standard input',
    )
    .option('--json', 'print one line of JSON for each pool')
    .option('--voice <file>', "a voice file, in place of the config's")
    .action(async (file: string, flags: RankFlags, command: Command) => {
      const settings = await settingsFor(command);
      const { rankFile } = await import('./rank-file.ts');
      await rankFile(file, flags, settings);
    });
}
