import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { digestOf } from '../../digest.ts';
import { inputError } from '../../files/file-error.ts';
import { writeAtomically } from '../../files/write-atomically.ts';
import { readYaml } from '../../read-yaml.ts';
import type { Report } from './content.ts';
import { renderSvg } from './render-svg.ts';
import { tableCsv } from './tables.ts';

/** A CSV file has nowhere to say who made it, so the folder keeps the digests of what was exported. */
const RECORD = '.phaselock-export.json';
const recordSchema = z.object({
  version: z.literal(1, 'is from a later phaselock; upgrade, or choose another folder'),
  digests: z.array(z.string()),
});

/** A name may hold a user's label, which must not lead out of the folder. */
function fileName(name: string, extension: string, taken: ReadonlyMap<string, unknown>): string {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'untitled';
  let file = `${stem}.${extension}`;
  for (let copy = 2; taken.has(file); copy += 1) file = `${stem}-${copy}.${extension}`;
  return file;
}

async function filesOf({ sections }: Report): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const block of sections.flatMap(({ blocks }) => blocks)) {
    if (typeof block === 'string') continue;
    if (block.kind === 'table') files.set(fileName(block.name, 'csv', files), tableCsv(block));
    if (block.kind === 'figure' && block.chart)
      files.set(fileName(block.name, 'svg', files), await renderSvg(block.chart, block.name));
  }
  return files;
}

/**
 * Writes each table as NAME.csv and each figure as NAME.svg into a folder, which it makes, and gives their paths. It
 * replaces only files that an earlier export left and nobody has changed; else it writes nothing, and throws.
 */
export async function exportReport(folder: string, report: Report): Promise<string[]> {
  const files = [...(await filesOf(report))].map(([name, content]) => ({
    path: join(folder, name),
    content,
  }));
  const recordPath = join(folder, RECORD);
  const digests = new Set(existsSync(recordPath) ? readYaml(recordPath, recordSchema).digests : []);
  for (const { content } of files) digests.add(digestOf(content));
  for (const { path } of files) {
    if (existsSync(path) && !digests.has(await readFile(path, 'utf8').then(digestOf, () => '')))
      throw inputError(path, 'is not as an earlier export left it; choose another folder, or move it away');
  }

  // The record goes first and keeps the old digests, so that an export can follow one that was killed.
  const record = { path: recordPath, content: JSON.stringify({ version: 1, digests: [...digests] }) };
  const checked = { kind: 'an export', recognises: () => true, ownerOnly: report.ownerOnly };
  for (const { path, content } of [record, ...files]) await writeAtomically(path, content, checked);
  return files.map(({ path }) => path);
}
