import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Settings } from '../guard/options.ts';

/** The settings in the command's `--config` file, or the defaults. */
export async function settingsFor(command: Command): Promise<Settings> {
  const { loadConfig, settingsOf } = await import('../guard/options.ts');
  const { config } = command.optsWithGlobals<{ config?: string }>();
  return config === undefined ? settingsOf() : loadConfig(config);
}

export function logOption(): Option {
  return new Option('--log <file>', 'append each turn, with its text, to this trace log').argParser(
    (path) => {
      // An unset variable must not turn the log off unseen.
      if (path && path !== '-') return path;
      throw new InvalidArgumentError('Give the path of a file.');
    },
  );
}

/** `--log` names the file; the config still says how it is rotated. */
export async function loggingSettings(command: Command, path: string | undefined): Promise<Settings> {
  const settings = await settingsFor(command);
  return path === undefined ? settings : { ...settings, log: { ...settings.log, path } };
}
