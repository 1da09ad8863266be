import { type Command, InvalidArgumentError, Option } from 'commander';
import { httpUrl } from './arguments.ts';
import { EXIT } from './exit-status.ts';
import { showProgress } from './progress.ts';
import { settingsFor } from './settings.ts';
import { complain } from './terminal.ts';

interface ServeOptions {
  readonly upstream: string;
  readonly port: number;
  readonly host: string;
  readonly judge: boolean;
  readonly mode?: 'enforce' | 'observe';
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a number up to 65535, or 0 for any free port.');
}

function hostName(text: string): string {
  // Node takes an empty host, as from an unset variable, to mean every interface.
  if (text) return text;
  throw new InvalidArgumentError('Give an address such as 127.0.0.1, or 0.0.0.0 for every interface.');
}

/** Resolves at the first SIGTERM or SIGINT. A second ends the process at once. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let asked = false;
    // The listeners stay: once they had gone, the cache lock's own would end the process on the first signal.
    for (const signal of ['SIGTERM', 'SIGINT']) {
      process.on(signal, () => {
        if (asked) {
          complain('Stopped before the open requests had finished.');
          process.exit(EXIT.failure);
        }
        asked = true;
        resolve();
      });
    }
  });
}

async function serve({ judge, mode, ...addresses }: ServeOptions, command: Command): Promise<void> {
  const settings = { ...(await settingsFor(command)), ...(mode && { mode }), ...(!judge && { judge }) };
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
    .action(serve);
}
