import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf } from '../errors.ts';
import { fileError, inputError } from '../files/file-error.ts';
import type { LogFormat } from '../files/log/format.ts';
import { openLog } from '../files/log/open-log.ts';
import { readLog } from '../files/log/read-log.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { type Edit, edited, moved } from './config-edit.ts';
import { loadConfig, type Settings, settingsOf } from './options.ts';

const changeSchema = z.object({
  at: z.iso.datetime(),
  why: z.string(),
  /** The figures behind the change. No chat text. */
  evidence: z.record(z.string(), z.unknown()),
  /** For a new file, the text that it was made from: another config's, or none. */
  before: z.string(),
  after: z.string(),
});

type Change = z.infer<typeof changeSchema>;
export type Reason = Pick<Change, 'why' | 'evidence'>;

const HISTORY: LogFormat<Change> = { name: 'phaselock-config-history', version: 1, schema: changeSchema };

export interface ConfigVersion extends Reason {
  /** From 1. */
  readonly number: number;
  /** Null for a text that no command wrote. */
  readonly at: string | null;
  readonly text: string;
}

export function historyPathOf(config: string): string {
  return `${config}.history.jsonl`;
}

async function textOf(config: string): Promise<string | undefined> {
  try {
    return await readFile(config, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw fileError(config, error);
  }
}

/** Every text that a config is known to have had, oldest first. The last is the file as it is now, if it exists. */
export async function configVersions(config: string): Promise<ConfigVersion[]> {
  const versions: ConfigVersion[] = [];
  const add = (version: Omit<ConfigVersion, 'number'>) =>
    versions.push({ number: versions.length + 1, ...version });
  const addFound = (text: string | undefined): void => {
    if (text === undefined || text === versions.at(-1)?.text) return;
    const first = text ? 'before any recorded change' : 'the defaults';
    add({ at: null, why: versions.length > 0 ? 'edited by hand' : first, evidence: {}, text });
  };
  const path = historyPathOf(config);
  for await (const { record } of existsSync(path) ? readLog(path, HISTORY) : []) {
    const { before, after, ...change } = record;
    addFound(before);
    add({ ...change, text: after });
  }
  addFound(await textOf(config));
  return versions;
}

export function versionIn(versions: readonly ConfigVersion[], number: number, config: string): ConfigVersion {
  const version = versions[number - 1];
  if (version) return version;
  throw inputError(config, `has no version ${number}; see them with: phaselock config history ${config}`);
}

/** What the settings would be if `config` held this text. Throws an input error if it would not load. */
export function settingsIn(text: string, config: string): Settings {
  return settingsOf(parse(text) ?? {}, dirname(config));
}

/** The trail is written first, so that a kill between the two writes cannot lose the earlier text. */
async function replace(config: string, change: Omit<Change, 'at'>): Promise<void> {
  try {
    settingsIn(change.after, config);
  } catch (error) {
    throw inputError(config, `is left as it was, since the new text would not load (${messageOf(error)})`);
  }
  const trail = await openLog(historyPathOf(config), HISTORY);
  await trail.append({ at: new Date().toISOString(), ...change });
  await writeAtomically(config, change.after, { kind: 'a config', recognises: () => true });
}

/**
 * The settings that `writeConfig` would start from. Call it before slow work: it also refuses an `out` that exists
 * and is not a config.
 */
export function startingSettings(out: string | undefined, from?: string): Settings {
  if (out === undefined) return from === undefined ? settingsOf() : loadConfig(from);
  let existing: Settings | undefined;
  try {
    existing = existsSync(out) ? loadConfig(out) : undefined;
  } catch (error) {
    throw inputError(
      out,
      `exists and does not load as a config; mend it, or choose another name (${messageOf(error)})`,
    );
  }
  return from === undefined ? (existing ?? settingsOf()) : loadConfig(from);
}

/** Writes to `out` the config at `from`, or else the one at `out`, with some values set. Records the change. */
export async function writeConfig(
  out: string,
  {
    from,
    edits,
    ...reason
  }: Reason & { readonly from?: string | undefined; readonly edits: readonly Edit[] },
): Promise<void> {
  startingSettings(out, from);
  const existing = await textOf(out);
  const start = from === undefined ? (existing ?? '') : moved((await textOf(from)) ?? '', from, out);
  await replace(out, { ...reason, before: existing ?? start, after: edited(start, edits) });
}

/** Puts an earlier version back, byte for byte. That is a change too, so it can be undone in the same way. */
export async function restoreConfig(
  config: string,
  number: number,
  { why = `restored version ${number}`, evidence = {} }: Partial<Reason> = {},
): Promise<void> {
  const versions = await configVersions(config);
  const wanted = versionIn(versions, number, config);
  await replace(config, {
    why,
    evidence: { ...evidence, restored: number },
    before: versions.at(-1)?.text ?? '',
    after: wanted.text,
  });
}
