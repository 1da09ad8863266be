import type { Command } from 'commander';
import { CHAT_MODEL_NAMES, httpUrl } from '../arguments.ts';
import { settingsFor } from '../settings.ts';
import type { DemoFlags } from './run-demo.ts';

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('put a model under false pushback, bare and guarded, side by side')
    .option('--chat', 'push it yourself')
    .option('--upstream <url>', 'an OpenAI-compatible API, whose key is in OPENAI_API_KEY', httpUrl)
    .option('--model <name>', `the upstream's model, or a local one: ${CHAT_MODEL_NAMES.join(', ')}`)
    .action(async (flags: DemoFlags, command: Command) => {
      const settings = await settingsFor(command);
      const { runDemo } = await import('./run-demo.ts');
      await runDemo(flags, settings);
    });
}
