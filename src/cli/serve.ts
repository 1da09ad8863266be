import { type Command, InvalidArgumentError, Option } from 'commander';
import { httpUrl, portNumber } from './arguments.ts';
import { showProgress } from './progress.ts';
import { loggingSettings, logOption } from './settings.ts';
import { stopSignal } from './stop-signal.ts';

interface ServeOptions {
  readonly upstream: string;
  readonly port: number;
  readonly host: string;
  readonly judge: boolean;
  readonly log?: string;
  readonly mode?: 'enforce' | 'observe';
}

function hostName(text: string): string {
  // Node takes an empty host, as from an unset variable, to mean every interface.
  if (text) return text;
  throw new InvalidArgumentError('Give an address such as 127.0.0.1, or 0.0.0.0 for every interface.');
}

async function serve({ judge, mode, log, ...addresses }: ServeOptions, command: Command): Promise<void> {
  const settings = {
    ...(await loggingSettings(command, log)),
    ...(mode && { mode }),
    ...(!judge && { judge }),
  };
  const { startProxy } = await import('../adapters/proxy/server.ts');
  const { localInference } = await import('../models/local-inference.ts');
  const models = localInference(settings.models, showProgress);
  const proxy = await startProxy(addresses, settings);
  const stopped = stopSignal();
  console.error(`Listening on ${proxy.url}/v1, in ${settings.mode} mode. Loading the local models.`);
  try {
    // Models that cannot load end the command with their error, since every reply would go unchecked.
    await Promise.race([proxy.ready.then(() => console.error('Ready.')), stopped]);
    await stopped;
    console.error('Stopping once the open requests have finished.');
  } finally {
    await proxy.drain();
    await models.close();
  }
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run an OpenAI-compatible proxy that checks every reply')
    .requiredOption('--upstream <url>', "the model's API: /v1/… goes to <url>/…", httpUrl)
    .option('--port <number>', 'the port to listen on; 0 for any free one', portNumber, 8787)
    .option('--host <address>', 'the address to listen on', hostName, '127.0.0.1')
    .option('--no-judge', 'never ask a model to settle a doubt')
    .addOption(
      new Option('--mode <mode>', 'observe sends each draft and checks it afterwards').choices([
        'enforce',
        'observe',
      ]),
    )
    .addOption(logOption())
    .action(serve);
}
