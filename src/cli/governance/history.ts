import { inputError } from '../../files/file-error.ts';
import { configVersions, restoreConfig, versionIn } from '../../guard/config-history.ts';
import { columns } from '../figures.ts';
import { escapeControls, oneLine, print } from '../terminal.ts';

export async function showHistory(file: string, number: number | undefined, json: boolean): Promise<void> {
  const versions = await configVersions(file);
  if (versions.length === 0) throw inputError(file, 'does not exist, and has no history; check the path');
  const one = number === undefined ? undefined : versionIn(versions, number, file);
  if (json) {
    for (const version of one ? [one] : versions)
      await print(escapeControls(JSON.stringify({ version: 1, ...version })));
  } else if (one) {
    await print(one.text.trimEnd().split(/\r?\n/).map(escapeControls).join('\n'));
  } else {
    const rows = versions.map(({ number, at, why }) => [
      String(number),
      at?.replace('T', ' ').slice(0, 19) ?? '',
      oneLine(why),
    ]);
    await print(columns([['Version', 'When (UTC)', 'Why'], ...rows]));
    await print(`\nTo go back: phaselock config restore ${oneLine(file)} VERSION`);
  }
}

export async function restore(file: string, number: number): Promise<void> {
  await restoreConfig(file, number);
  await print(`Restored version ${number} of ${oneLine(file)}. Restart whatever has it loaded.`);
}
