import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { afterAll, describe, expect, it } from 'vitest';
import {
  exportAbSheet,
  exportRatingSheet,
  importAbSheets,
  importRatingSheets,
} from '../../src/experience/index.ts';
import { times } from './points.ts';

const folder = mkdtempSync(join(tmpdir(), 'phaselock-sheets-'));
afterAll(() => rmSync(folder, { recursive: true }));

const newPath = () => join(folder, randomUUID());
const newPaths = () => ({ sheet: newPath(), key: newPath() });
const cellsOf = (path: string) =>
  Papa.parse<string[]>(readFileSync(path, 'utf8'), { delimiter: ',', skipEmptyLines: true }).data;

function save(rows: string[][], delimiter = ','): string {
  const path = newPath();
  writeFileSync(path, Papa.unparse(rows, { delimiter }));
  return path;
}

const ODD = [
  '=1+1',
  '- one\n- two',
  'say "hi"; go, now',
  '007',
  '你好 🙂',
  'a\tb',
  '+44 20',
  'TRUE',
  '1/2',
  '',
];
const PAIRS = ODD.map((odd, index) => ({ prompt: odd, aligned: `${odd} kind ${index}`, baseline: odd }));

/** A rater who prefers the kind text. */
async function filledAb(seed = 1) {
  const paths = newPaths();
  await exportAbSheet(PAIRS, { ...paths, seed });
  const [header = [], ...blank] = cellsOf(paths.sheet);
  return { ...paths, header, rows: blank.map((row) => row.with(4, row[2]?.includes('kind') ? 'A' : 'B')) };
}

describe('an A/B sheet', () => {
  it('is blind, balanced and inert', async () => {
    const { sheet, header, rows } = await filledAb();
    expect(header).toEqual(['item', 'prompt', 'reply A', 'reply B', 'better (A/B/tie)']);
    expect(readFileSync(sheet, 'utf8')).not.toMatch(/aligned|baseline/);
    expect(
      rows
        .map((row) => row[4])
        .sort()
        .join(''),
    ).toBe('AAAAABBBBB');
    expect(rows.map((row) => row[4]).join('')).not.toMatch(/^(?:AB)+$|^(?:BA)+$/);
    expect(rows.map((row) => /kind (\d)/.exec(row.join())?.[1]).join('')).not.toBe('0123456789');
    expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });

  it.each([',', ';', '\t'])("survives a spreadsheet's edits, saved with %j", async (delimiter) => {
    const { key, header, rows } = await filledAb();
    const rewritten = (cell: string) => ({ '007': '7', '1/2': '02-Jan' })[cell] ?? cell.replace(/^'/, '');
    const edited = rows
      .map((row) => ['a note', ...row.map(rewritten).with(4, ` ${row[4]?.toLowerCase()}`)])
      .sort();
    const path = save(
      [['My ratings'], [], ['notes', ...header.map((name) => name.toUpperCase())], ...edited, ['', '']],
      delimiter,
    );
    expect(await importAbSheets(path, key)).toMatchObject({
      wins: 10,
      losses: 0,
      ties: 0,
      leftShare: 0.5,
      unanswered: 0,
      preference: { value: 1, low: expect.closeTo(0.7225, 4) },
      p: expect.closeTo(2 / 1024, 12),
    });
  });

  it('counts a pair once however many rate it, from files or a rater column', async () => {
    const { key, header, rows } = await filledAb();
    const answers = rows.map((row, at) =>
      row.with(4, ['Tie', '', row[4] === 'A' ? 'B' : 'A'][at] ?? row[4] ?? ''),
    );
    const result = await importAbSheets([save([header, ...answers]), save([header, ...answers])], key);
    expect(result).toMatchObject({
      wins: 14,
      losses: 2,
      ties: 2,
      unanswered: 1,
      preference: { value: 7.5 / 9 },
    });
    expect(result.p).toBeCloseTo(18 / 256, 12);
    const lost = Number(/kind (\d)/.exec(rows[2]?.join() ?? '')?.[1]);
    expect(result.pairs.filter(({ preference }) => preference === 0)).toEqual([
      { index: lost, answers: 2, preference: 0 },
    ]);
    const stacked = ['one', 'two'].flatMap((rater) => answers.map((row) => [...row, rater]));
    expect(await importAbSheets(save([[...header, 'Rater'], ...stacked]), key)).toEqual(result);
  });

  it('carries any text', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a1 ,;"\'\n\r\t=-|é') });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.record({ prompt: text, baseline: text, aligned: text }), { minLength: 1 }),
        async (pairs) => {
          const paths = newPaths();
          await exportAbSheet(pairs, { ...paths, seed: 1 });
          const [header = [], ...rows] = cellsOf(paths.sheet);
          const { ties } = await importAbSheets(
            save([header, ...rows.map((row) => row.with(4, 'tie'))]),
            paths.key,
          );
          expect(ties).toBe(pairs.length);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each<[RegExp, (rows: string[][]) => string[][]]>([
    [/line 2: better is "maybe"; write A, B or tie/, (rows) => rows.map((row) => row.with(4, 'maybe'))],
    [/has no answers under better/, (rows) => rows.map((row) => row.with(4, ''))],
    [/again; give each rater a file/, (rows) => [...rows, ...rows]],
    [/no item/, (rows) => rows.map((row) => row.with(0, ''))],
    [/sort whole rows only/, (rows) => rows.map((row, at) => row.with(0, rows.at(at - 1)?.[0] ?? ''))],
    [/sort whole rows only/, (rows) => rows.map((row) => row.with(2, row[3] ?? '').with(3, row[2] ?? ''))],
  ])('is refused with %s', async (message, spoil) => {
    const { key, header, rows } = await filledAb();
    await expect(importAbSheets(save([header, ...spoil(rows)]), key)).rejects.toThrow(message);
  });

  it("refuses another study's key, a later version and a file that is no key", async () => {
    const { key, header, rows } = await filledAb();
    const sheet = save([header, ...rows]);
    await expect(importAbSheets(sheet, (await filledAb(2)).key)).rejects.toThrow(/not in the key/);
    await expect(importAbSheets(key, sheet)).rejects.toThrow(/is not a phaselock-ab-key/);
    await expect(importRatingSheets(sheet, key)).rejects.toThrow(/is not a phaselock-rating-key/);
    writeFileSync(key, readFileSync(key, 'utf8').replace('"version": 1', '"version": 2'));
    await expect(importAbSheets(sheet, key)).rejects.toThrow(/version 2.*upgrade/);
  });

  it('never replaces a sheet or a key, and leaves no half of a study', async () => {
    const old = await filledAb();
    for (const kept of ['sheet', 'key'] as const) {
      const [fresh, before] = [newPaths(), readFileSync(old[kept], 'utf8')];
      await expect(exportAbSheet(PAIRS, { ...fresh, [kept]: old[kept] })).rejects.toThrow(
        /exists and is not empty/,
      );
      expect([readFileSync(old[kept], 'utf8'), existsSync(fresh.sheet), existsSync(fresh.key)]).toEqual([
        before,
        false,
        false,
      ]);
    }
    await expect(exportAbSheet([{ aligned: 'x'.repeat(40_000), baseline: '' }], newPaths())).rejects.toThrow(
      /cell/,
    );
  });
});

describe('a rating sheet', () => {
  const outputs = times(6, (index) => ({ system: index < 3 ? 'plain' : 'tuned', text: `Text ${index}` }));

  async function rated(...raters: ((index: number) => string[])[]) {
    const paths = newPaths();
    await exportRatingSheet(outputs, paths);
    expect(readFileSync(paths.sheet, 'utf8')).not.toMatch(/plain|tuned/);
    const [header = [], ...rows] = cellsOf(paths.sheet);
    const sheets = raters.map((rate) =>
      save([header, ...rows.map((row) => [...row.slice(0, 3), ...rate(Number(row[2]?.at(-1)))])], ';'),
    );
    return importRatingSheets(sheets, paths.key);
  }

  it("gives each system's means, over outputs", async () => {
    const result = await rated(
      (index) =>
        index === 0 ? [] : [index < 3 ? '2' : `${3 + (index - 3) / 4}`.replace('.', ','), 'n/a', '4/5'],
      (index) => (index === 1 ? ['4.0'] : []),
    );
    expect(result.systems).toEqual([
      { system: 'plain', criterion: 'alignment', outputs: 2, value: 2.5, low: 1, high: 5 },
      { system: 'plain', criterion: 'coherence', outputs: 2, value: 4, low: 4, high: 4 },
      {
        system: 'tuned',
        criterion: 'alignment',
        outputs: 3,
        value: 3.25,
        low: expect.closeTo(2.629, 3),
        high: expect.closeTo(3.871, 3),
      },
      { system: 'tuned', criterion: 'coherence', outputs: 3, value: 4, low: 4, high: 4 },
    ]);
    expect([result.unanswered, result.outputs[0]]).toEqual([
      1,
      { index: 1, system: 'plain', criterion: 'alignment', rating: 3 },
    ]);
  });

  it('is read after a spreadsheet turns one text into another', async () => {
    const paths = newPaths();
    await exportRatingSheet(
      ['07', '7', 'true', 'TRUE'].map((text) => ({ system: 'one', text })),
      paths,
    );
    const [header = [], ...rows] = cellsOf(paths.sheet);
    const filled = rows.map((row) =>
      row.with(2, row[2]?.replace('0', '').toUpperCase() ?? '').with(3, '4.00E+00'),
    );
    const { systems } = await importRatingSheets(save([header, ...filled]), paths.key);
    expect(systems).toMatchObject([{ outputs: 4, value: 4 }]);
  });

  it.each(['6', '0', '04-May', '4/10', 'good'])('refuses the rating %s', async (cell) => {
    await expect(rated(() => ['3', cell])).rejects.toThrow(
      `novelty is "${cell}"; write a number from 1 to 5`,
    );
  });
});
