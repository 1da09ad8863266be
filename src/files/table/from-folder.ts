import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { log } from '../../log.ts';
import { fileError, inputError } from '../file-error.ts';
import { type Columns, contentName, quoted, type RawRow, requiredNames } from './columns.ts';
import { checkSize, readText } from './read-text.ts';

const MOST_FILES = 100_000;
const TEXT_FILE = /^[^.]+$|\.(?:txt|text|md|markdown|rst)$/i;
const ABOUT_THE_FOLDER = /^(?:readme|licen[cs]e)(?:\.\w+)?$/i;
const HIDDEN = /^\.|^__MACOSX$/;
/** So that 2.txt comes before 10.txt, on every system. */
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

interface Found {
  readonly steps: readonly string[];
  readonly size: number;
}

async function* filesIn(root: string, steps: string[], visited: Set<string>): AsyncGenerator<Found> {
  const folder = await realpath(join(root, ...steps));
  // A symbolic link may lead back up.
  if (visited.has(folder)) return;
  visited.add(folder);
  for (const name of (await readdir(folder)).filter((each) => !HIDDEN.test(each)).sort(inOrder)) {
    const status = await stat(join(folder, name));
    if (status.isDirectory()) yield* filesIn(root, [...steps, name], visited);
    else if (status.isFile()) yield { steps: [...steps, name], size: status.size };
  }
}

async function textFilesIn(root: string): Promise<Found[]> {
  const files: Found[] = [];
  const skipped: string[] = [];
  let bytes = 0;
  try {
    for await (const file of filesIn(root, [], new Set())) {
      const path = file.steps.join('/');
      if (TEXT_FILE.test(file.steps.at(-1) ?? '') && !ABOUT_THE_FOLDER.test(path)) {
        files.push(file);
        bytes += file.size;
      } else skipped.push(path);
      checkSize(bytes, root);
      if (files.length + skipped.length > MOST_FILES)
        throw inputError(root, `is over the limit of ${MOST_FILES.toLocaleString('en')} files; use a sample`);
    }
  } catch (error) {
    throw fileError((error as NodeJS.ErrnoException).path ?? root, error);
  }
  if (files.length === 0)
    throw inputError(root, 'holds no .txt or .md files; to read a table in it, name that file');
  if (skipped.length > 0) log().warn(`${root}: left out ${skipped.length} of its files: ${quoted(skipped)}`);
  return files;
}

export async function rowsFromFolder(root: string, columns: Columns): Promise<RawRow[]> {
  const required = requiredNames(columns);
  if (!contentName(columns) || required.some((name) => !columns[name]?.fromFolder))
    throw inputError(root, `is a folder; name a CSV or JSON Lines file with ${required.join(', ')}`);
  const label = required.find((name) => columns[name]?.fromFolder === 'subfolder');

  const rows: RawRow[] = [];
  for (const { steps } of await textFilesIn(root)) {
    const place = join(root, ...steps);
    const content = await readText(place, place);
    if (content.trim() === '') continue;
    const parts = { content, path: steps.join('/'), subfolder: steps.length > 1 ? steps[0] : undefined };
    if (label && !parts.subfolder)
      throw inputError(place, `has no ${label}; move it into a subfolder named for one`);
    const cells = Object.entries(columns).map(([name, { fromFolder }]) => [
      name,
      fromFolder && parts[fromFolder],
    ]);
    rows.push({ place, cells: Object.fromEntries(cells) });
  }
  return rows;
}
