// What `ctrr run` and `ctrr worker` have in common.
import { Argument, type Command, Option } from 'commander';
import { PhaselockError } from '../../errors.ts';
import type { Study } from '../../lab/ctrr/study/load-study.ts';
import { packageFile } from '../../package-file.ts';
import { settingsFor } from '../settings.ts';

export const studyArgument = (): Argument =>
  new Argument('[study]', 'a study file in YAML; without one, a small study of the embedded model');

export function redisOption(description: string): Option {
  return new Option('--redis <url>', description).argParser((text) => {
    if (URL.canParse(text) && /^rediss?:$/.test(new URL(text).protocol)) return text;
    // Commander's own error would quote the address, with its password.
    throw new PhaselockError('input', '--redis takes an address such as redis://127.0.0.1:6379.');
  });
}

export async function studyFor(path: string | undefined, command: Command): Promise<Study> {
  const [{ loadStudy }, { log }] = await Promise.all([
    import('../../lab/ctrr/study/load-study.ts'),
    import('../../log.ts'),
  ]);
  // A study provokes flagged replies, and its log has them.
  if (!process.env.PHASELOCK_LOG) log().level = 'error';
  return loadStudy(path ?? packageFile('rules/ctrr/first-study.yaml'), await settingsFor(command));
}

/** Aborts at the first SIGINT or SIGTERM. After that, or after `release`, they end the process as usual. */
export function interruption(): { signal: AbortSignal; release(): void } {
  const controller = new AbortController();
  const names = ['SIGINT', 'SIGTERM'];
  function release(): void {
    for (const name of names) process.off(name, abort);
  }
  function abort(): void {
    release();
    controller.abort();
  }
  for (const name of names) process.on(name, abort);
  return { signal: controller.signal, release };
}
