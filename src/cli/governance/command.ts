import { type Command, InvalidArgumentError, Option } from 'commander';
import { fraction } from '../arguments.ts';
import type { BiasFlags } from './bias.ts';
import type { ReweightFlags } from './reweight.ts';

function versionNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number that phaselock config history lists.');
}

export function addGovernance(program: Command): void {
  const limit = new Option('--limit <gap>', "the most that groups' mean P may differ")
    .argParser(fraction)
    .default(0.1);
  program
    .command('reweight')
    .description("move the ranking's weights towards reviewers' votes")
    .argument('<log>', 'a reviewed trace log')
    .option('--rate <share>', 'how far to move', fraction, 0.2)
    .addOption(limit)
    .option('--out <file>', 'the config to write or update; without it, nothing is written')
    .option('--json', 'print the result as JSON')
    .action(async (log: string, _, command: Command) => {
      const { reweightFrom } = await import('./reweight.ts');
      await reweightFrom(log, command.optsWithGlobals<ReweightFlags>());
    });
  program
    .command('bias')
    .description('compare P and flag rates between groups of users')
    .argument('<log>', 'a trace log whose turns have a group')
    .addOption(limit)
    .option('--rebalance', "if P's gap is over the limit, find settings that narrow it")
    .addOption(new Option('--out <file>', 'the config to write them to').implies({ rebalance: true }))
    .option('--json', 'print the result as JSON')
    .action(async (log: string, _, command: Command) => {
      const { reportBias } = await import('./bias.ts');
      await reportBias(log, command.optsWithGlobals<BiasFlags>());
    });

  const config = program.command('config').description("list a config's versions, and go back to one");
  config
    .command('history')
    .description('list the versions of a config, or print one')
    .argument('<file>', 'a config')
    .argument('[version]', 'the version to print', versionNumber)
    .option('--json', 'print one line of JSON for each version, with its evidence and text')
    .action(async (file: string, number: number | undefined, { json = false }) => {
      const { showHistory } = await import('./history.ts');
      await showHistory(file, number, json);
    });
  config
    .command('restore')
    .description('put an earlier version back')
    .argument('<file>', 'a config')
    .argument('<version>', 'its number in the history', versionNumber)
    .action(async (file: string, number: number) => {
      const { restore } = await import('./history.ts');
      await restore(file, number);
    });
}
