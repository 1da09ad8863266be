import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { toCsv } from '../../src/files/to-csv.ts';
import { writeAtomically } from '../../src/files/write-atomically.ts';
import { scratch } from '../cli/run.ts';

const { folder, write } = scratch();
const NOTE = { kind: 'a note', recognises: (opening: string) => opening.startsWith('note') };

describe('writeAtomically', () => {
  it('makes folders, and a file that only its owner reads if asked', async () => {
    const path = join(folder, 'a/b/note');
    await writeAtomically(path, 'note é', { ...NOTE, ownerOnly: true });
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['note é', 0o600]);
  });

  it('replaces the file behind a link, and keeps its permissions', async () => {
    const [path, link] = [write('linked', '\ufeffnote 1'), join(folder, 'link')];
    chmodSync(path, 0o664);
    symlinkSync(path, link);
    await writeAtomically(link, 'note 2', NOTE);
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['note 2', 0o664]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  it('leaves the old file, and nothing else, when writing fails', async () => {
    const path = write('failing/note', 'note 1');
    async function* broken() {
      yield 'note 2';
      throw new Error('no more');
    }
    await expect(writeAtomically(path, broken(), NOTE)).rejects.toThrow('no more');
    expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['note 1', ['note']]);
  });

  it('refuses a file of another kind, and a folder', async () => {
    const path = write('thesis', 'Chapter 1');
    await expect(writeAtomically(path, 'note', NOTE)).rejects.toThrow('exists and is not a note');
    await expect(writeAtomically(folder, 'note', NOTE)).rejects.toThrow('is a folder');
    expect(readFileSync(path, 'utf8')).toBe('Chapter 1');
  });
});

describe('toCsv', () => {
  const cellsOf = (csv: string) => Papa.parse<string[]>(csv.slice(0, -2), { delimiter: ',' }).data;

  it('disarms formulas, and leaves numbers and lists alone', () => {
    const row = ['=1+1', ' @SUM(A1)', '-2+3', '+cmd|x', -2.5, '-1e-7', Number.NaN, null, 'a, "b"\n- c (d)'];
    expect(cellsOf(toCsv(['=head'], [row]))).toEqual([
      ["'=head"],
      ["'=1+1", "' @SUM(A1)", "'-2+3", "'+cmd|x", '-2.5', '-1e-7', '', '', 'a, "b"\n- c (d)'],
    ]);
  });

  it('starts no formula, whichever separator a spreadsheet expects', () => {
    const text = fc.string({ unit: fc.constantFrom('=A1', '-SUM(1)', '@cmd|x', ...',;\t\n\r" a') });
    fc.assert(
      fc.property(text, text, (first, second) => {
        const csv = toCsv(['a', 'b'], [[first, second]]);
        const cells = [...cellsOf(csv).flat(), ...csv.split(/[;\t\r\n]"?/)];
        expect(cells.filter((cell) => /^ *[=@-]/.test(cell))).toEqual([]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
