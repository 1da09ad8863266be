import { Argument, type Command } from 'commander';
import type { ChatModelName } from '../models/chat/prepare.ts';
import { CHAT_MODEL_NAMES } from './arguments.ts';
import { showProgress } from './progress.ts';
import { settingsFor } from './settings.ts';
import { print } from './terminal.ts';

export function addModels(program: Command): void {
  program
    .command('models')
    .description('manage the local models')
    .command('pull')
    .description('fetch the checker and the encoder now, so that later runs need no network')
    .addArgument(new Argument('[names...]', 'SmolLM2 chat models to fetch too').choices(CHAT_MODEL_NAMES))
    .action(async (chat: ChatModelName[], _options: unknown, command: Command) => {
      const { models } = await settingsFor(command);
      const { pullModels } = await import('../models/pull.ts');
      for (const { name, path } of await pullModels({ ...models, chat }, showProgress)) {
        await print(`${name}\t${path}`);
      }
    });
}
