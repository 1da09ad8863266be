import type { Command } from 'commander';
import type { Settings } from '../guard/options.ts';

/** The settings in the command's `--config` file, or the defaults. */
export async function settingsFor(command: Command): Promise<Settings> {
  const { loadConfig, settingsOf } = await import('../guard/options.ts');
  const { config } = command.optsWithGlobals<{ config?: string }>();
  return config === undefined ? settingsOf() : loadConfig(config);
}
