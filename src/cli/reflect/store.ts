import type { Command } from 'commander';
import { PhaselockError } from '../../errors.ts';
import type { Reflections } from '../../reflect/reflections.ts';
import { showProgress } from '../progress.ts';
import { settingsFor } from '../settings.ts';
import { escapeControls, print } from '../terminal.ts';

/** They belong to `reflect`, and so may stand before or after a subcommand's name. */
interface SharedOptions {
  readonly data?: string;
  readonly user?: string;
  readonly date?: string;
  readonly threshold?: string;
  readonly json?: boolean;
}

export function required(command: Command, name: 'data' | 'user' | 'date'): string {
  const value = command.optsWithGlobals<SharedOptions>()[name];
  if (value === undefined)
    throw new PhaselockError('input', `--${name} is missing. Add --help to see the usage.`);
  return value;
}

export function gateOptions(command: Command): { threshold?: number } {
  const { threshold } = command.optsWithGlobals<SharedOptions>();
  return threshold === undefined ? {} : { threshold: threshold.trim() ? Number(threshold) : Number.NaN };
}

/** Opens the store for one piece of work. Only a command that adds to it may start one. */
export async function withStore<T>(
  command: Command,
  { create }: { create: boolean },
  work: (reflections: Reflections) => Promise<T>,
): Promise<T> {
  const data = required(command, 'data');
  const { models } = await settingsFor(command);
  const [{ openReflections }, { localEncoder }] = await Promise.all([
    import('../../reflect/reflections.ts'),
    import('../../experience/encoders/local.ts'),
  ]);
  const encoder = localEncoder(models, showProgress);
  const reflections = await openReflections({ data, encoder, create, gate: gateOptions(command) });
  try {
    return await work(reflections);
  } finally {
    await reflections.close();
  }
}

/** Prints the result under --json, and otherwise the lines. */
export function show(command: Command, result: object, ...lines: string[]): Promise<void> {
  const { json } = command.optsWithGlobals<SharedOptions>();
  return print((json ? [JSON.stringify(result)] : lines).map(escapeControls).join('\n'));
}
