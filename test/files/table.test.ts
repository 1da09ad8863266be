import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import type { Columns } from '../../src/files/table/columns.ts';
import { readTable } from '../../src/files/table/read-table.ts';
import { scratch } from '../cli/run.ts';

const { folder, write } = scratch();
const CURVE = { t: { type: 'number', aliases: ['turn'] }, error: { type: 'number' } } as const;
const VOICES = {
  text: { type: 'text', aliases: ['reply'], fromFolder: 'content' },
  voice: { type: 'text', optional: true, fromFolder: 'subfolder' },
} as const;

async function values(content: string | Uint8Array, columns: Columns): Promise<unknown[][]> {
  const rows = await readTable(write('table', content), columns);
  return rows.map(({ place: _place, ...row }) => Object.values(row));
}

describe('forms of one table', () => {
  it.each([
    ['commas', 't,error\n1,-0.5\n1200,1.234\n'],
    ['a BOM and mixed line ends', '\ufefft,error\r1,-0.5\r\n1200,1.234'],
    [
      'a title, details and blank rows',
      'Error\nMade;today, at noon\n\nt,error\n,\n1,-0.5\n \n1200,1.234\n,,\n',
    ],
    ['other spellings of the header', 'id, Turn ,ERROR (share),\na,1,-0.5,\nb,1200,1.234,\n'],
    ['semicolons and decimal commas', 'sep=;\nt;error\n1;-0,5\n1.200;1,234\n'],
    ['tabs and spaces between thousands', 't\terror\n1\t−0,5\n1\u00a0200\t1,234\n'],
    ['quoted thousands after a space', 't, error\n1, -.5\n "1,200", 1.234\n'],
    ['a space after a last quote', 't,error\n1,-0.5\n1200,"1.234" \n'],
    ['bars', 'error|t\n-5e-1|１\n1.234|1200.0\n'],
    ['aligned columns', '#   t  error\n    1   -0.5\n 1200  1.234\n'],
    ['a code fence', '```csv\nt,error\n1,-0.5\n1200,1.234\n```\n'],
    ['two files joined', 't,error\n1,-0.5\nt,error\n1200,1.234\n'],
    ['JSON Lines', '// made today\n{"t":1,"error":-0.5}\n\n{"Error":"1.234","turn":1200,"x":[{}]}\n'],
    ['a JSON list', '[\n {\n  "t": 1,\n  "error": -0.5\n },\n {"t":1200,"error":1.234},\n]'],
  ])('reads %s', async (_name, content) => {
    expect(await values(content, CURVE)).toEqual([
      [1, -0.5],
      [1200, 1.234],
    ]);
  });

  it.each([
    ['t;error\n1;1,234\n', 'line 2: error is "1,234", which could mean 1.234 or 1234; write 1.2340 or 1234'],
    ['t;error\n1;1.234\n', 'line 2: error is "1.234", which could mean'],
    ['t,error\n1,0,5\n', 'line 2: has 3 cells, and the header 2'],
    ['note,t,error\n"a\nb",1,2\nc,2,n/a\n', 'line 4: error is "n/a", which is not a number'],
    ['t,error\n1,10²\n', 'is not a number'],
    ['t,error\n1,\n', 'line 2: error has no value'],
    ['t,error\n1,"2\n3,4\n', 'line 2: has a stray or unclosed quote'],
    ['Title\nt,mistake\n1,2\n', 'line 2: has no column error, only ["t","mistake"]'],
    ['t,error,error\n1,2,3\n', 'line 1: has several columns for error'],
    ['t,error\n', 'has no rows'],
    [' \n', 'is empty'],
    [Buffer.from('\ufefft,error', 'utf16le'), 'is not UTF-8'],
    ['{"t":1,"error":2}\n{"t":2,"error":\n{"t":3,"error":4}', 'line 2: is not valid JSON'],
    ['[{"t":1,"error":2},{"t":2}]', 'line 1, row 2: has no key error'],
    ['[{"t":1,"error":2}', 'ends before its list is closed'],
    ['{"t":1,"error":true}', 'error is true, which is not a number'],
  ])('refuses %j', async (content, message) => {
    await expect(values(content, CURVE)).rejects.toMatchObject({
      fault: 'input',
      message: expect.stringContaining(message),
    });
  });

  it('refuses input past its limits', async () => {
    const path = write('large', 't,error\n');
    truncateSync(path, 257 * 2 ** 20);
    await expect(readTable(path, CURVE)).rejects.toThrow('limit of 256 MB');
  });
});

describe('text', () => {
  it('keeps the commas of a lone column, even around the names of columns', async () => {
    const replies = ['Hello, Ann', 'We have text, voice, and video', 'Yes; no', 'text'];
    expect(await values(`Text\n${replies.join('\n')}`, VOICES)).toEqual(
      replies.map((text) => [text, undefined]),
    );
  });

  it('passes over a title that is the name of a column', async () => {
    expect(await values('Text\n\nid,text\n1,Hello\n', VOICES)).toEqual([['Hello', undefined]]);
  });

  it('prefers a name to its alias, and takes a list of strings', async () => {
    expect(await values('reply,text\na,b\n', VOICES)).toEqual([['b', undefined]]);
    expect(await values('[" cafe\u0301 "]', VOICES)).toEqual([['café', undefined]]);
  });

  it('gives nothing for an optional number that is not available, and checks lists by schema', async () => {
    const columns = {
      rating: { type: 'number', optional: true },
      wrong: { type: z.array(z.string()) },
    } as const;
    expect(await values('rating,wrong\nNA,"[""a""]"\n', columns)).toEqual([[undefined, ['a']]]);
    await expect(values('{"wrong":3}', columns)).rejects.toThrow('line 1: wrong: must be a list');
  });

  it('reads back any text under any separator', async () => {
    const unit = fc.constantFrom(...'a,;|" \t\né[{');
    const cell = fc.string({ unit }).map((text) => `x${text}`.trim());
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(rows, fc.constantFrom(...',;|\t'), async (data, delimiter) => {
        expect(
          await values(Papa.unparse({ fields: ['text', 'voice'], data }, { delimiter }), VOICES),
        ).toEqual(data);
      }),
      { seed: 1 },
    );
  });
});

describe('a folder', () => {
  const root = join(folder, 'voices');
  const files = { '10.txt': 'ten', '2.TXT': 'two\r\n', 'warm/deep/a.md': 'hi', 'warm/empty.txt': '' };
  const others = { 'README.md': 'about', '.git/HEAD': 'ref', 'logo.png': 'png' };
  for (const [name, content] of Object.entries({ ...files, ...others })) write(`voices/${name}`, content);
  symlinkSync(root, join(root, 'warm/loop'));

  it('gives a row for each text file, labelled by its subfolder', async () => {
    expect(await readTable(root, { ...VOICES, id: { type: 'text', fromFolder: 'path' } })).toEqual([
      { place: join(root, '2.TXT'), id: '2.TXT', text: 'two' },
      { place: join(root, '10.txt'), id: '10.txt', text: 'ten' },
      { place: join(root, 'warm/deep/a.md'), id: 'warm/deep/a.md', text: 'hi', voice: 'warm' },
    ]);
  });

  it('is refused when it cannot give the columns', async () => {
    await expect(readTable(root, CURVE)).rejects.toThrow('is a folder');
    const labelled = { ...VOICES, voice: { type: 'text', fromFolder: 'subfolder' } } as const;
    await expect(readTable(root, labelled)).rejects.toThrow('2.TXT: has no voice; move it into a subfolder');
    await expect(readTable(join(root, 'absent'), VOICES)).rejects.toThrow('does not exist');
  });
});
