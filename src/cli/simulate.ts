import { type Command, InvalidArgumentError, Option } from 'commander';
import { ARMS, DYNAMICS, NETWORKS } from '../lab/simulator/choices.ts';
import { withOutputFlags } from './lab-output.ts';
import { settingsFor } from './settings.ts';
import type { SimulateFlags } from './simulate-run.ts';

const REPORT = 'simulation.html';

/** The settings' schema knows each range. */
function plainNumber(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number, with a point before any decimals.');
}

const ofOneCondition = (flags: string, description: string): Option =>
  new Option(flags, `one condition: ${description}`).conflicts(['out', 'export', 'ctrr']);

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('run RGAA on a population of agents: the whole sweep with its report, or one condition')
    .argument('[file]', 'settings in YAML; the options below override them')
    .addOption(ofOneCondition('--arm <arm>', 'its controller (default: full)').choices(ARMS))
    .addOption(
      ofOneCondition('--epsilon <number>', 'its ε, from 0 to 1 (default: 0.6)').argParser(plainNumber),
    )
    .addOption(ofOneCondition('--lambda <number>', 'its λ_P (default: 0.5)').argParser(plainNumber))
    .addOption(new Option('--dynamics <kind>', 'how agents learn (default: best-response)').choices(DYNAMICS))
    .addOption(new Option('--network <kind>', 'who meets whom (default: small-world)').choices(NETWORKS))
    .option('--agents <count>', 'the size of the population (default: 100)', plainNumber)
    .option('--rounds <count>', 'rounds before the shock (default: 300)', plainNumber)
    .option('--seeds <count>', 'runs of each condition (default: 35)', plainNumber)
    .option('--seed <number>', 'the first seed (default: 1)', plainNumber)
    .option('--checked', 'refuse any step that raises the potential')
    .option(
      '--threads <count>',
      'worker threads, which change no result (default: the cores, up to 8)',
      plainNumber,
    )
    .addOption(
      new Option(
        '--ctrr <log>',
        'inject contradictions instead, and write a log for `ctrr report`',
      ).conflicts(['out', 'export', 'dynamics', 'rounds']),
    );
  withOutputFlags(command, REPORT).action(async (file: string | undefined, flags: SimulateFlags) => {
    await settingsFor(command);
    const { runSimulate } = await import('./simulate-run.ts');
    await runSimulate(file, flags, REPORT);
  });
}
