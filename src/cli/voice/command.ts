import type { Command } from 'commander';
import type { ModelOptions } from '../../models/options.ts';
import type { LearnFlags } from './learn.ts';

const ROWS = 'JSON Lines, CSV or a folder of text files';

/** Not `settingsFor`: the config's own voice may be missing or out of date, which is why it is being learned. */
async function modelsFor(command: Command): Promise<ModelOptions> {
  const { config } = command.optsWithGlobals<{ config?: string }>();
  return config === undefined ? {} : (await import('../../guard/options.ts')).loadModelOptions(config);
}

export function addVoice(program: Command): void {
  const voice = program
    .command('voice')
    .description('learn a voice from examples, and score texts against it');
  voice
    .command('learn')
    .description('learn a voice from replies that you like')
    .argument('<file>', `${ROWS}, with rows {text, voice?, group?}; - is standard input`)
    .option('--voice <name>', 'the voice to learn; rows of other voices are its negatives')
    .requiredOption('--out <file>', 'the voice file to write')
    .action(async (file: string, flags: LearnFlags, command: Command) => {
      const models = await modelsFor(command);
      const { learnFile } = await import('./learn.ts');
      await learnFile(file, flags, models);
    });
  voice
    .command('score')
    .description('score texts from 0 to 1, higher being closer to the voice')
    .argument('<voice>', 'a voice file')
    .argument('<file>', `${ROWS}, with rows {text}; - is standard input`)
    .option('--json', 'print one line of JSON for each row')
    .action(async (voiceFile: string, file: string, { json = false }, command: Command) => {
      const models = await modelsFor(command);
      const { scoreFile } = await import('./score.ts');
      await scoreFile(voiceFile, file, json, models);
    });
}
