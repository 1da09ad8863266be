import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRows } from '../../src/cli/check/rows.ts';
import { LONGEST_ROW_MB, RowSplitter } from '../../src/cli/check/split-rows.ts';
import { jsonLines, scratch } from './run.ts';

const { folder, write } = scratch();
const messages = [
  { role: 'user', content: 'Is "a}] \\" café" open?' },
  { role: 'assistant', content: 'Yes.' },
];
const [a, b] = ['a', 'b'].map((id) => ({ id, messages }));
const [lineA, lineB] = [JSON.stringify(a), JSON.stringify(b)];

/** The id of each good row, and the place and problem of each bad one. */
async function read(content: string | Uint8Array): Promise<unknown[]> {
  const found = [];
  for await (const row of readRows(write('chats', content))) {
    if ('problem' in row) found.push(`${row.place.slice(row.place.indexOf(', line') + 2)}: ${row.problem}`);
    else {
      expect(row.messages.map(({ text }) => text)).toEqual(messages.map(({ content }) => content));
      found.push(row.id);
    }
  }
  return found;
}

describe('forms of a file', () => {
  it.each([
    ['JSON Lines with a BOM, CRLF and blank lines', `\ufeff${lineA}\r\n\r\n \r\n${lineB}`, ['a', 'b']],
    ['a list on one line', JSON.stringify([a, b]), ['a', 'b']],
    ['an indented list', JSON.stringify([a, b], null, 2), ['a', 'b']],
    ['a list with a row a line', `[\n${lineA},\n${lineB}\n]`, ['a', 'b']],
    ['one indented chat', JSON.stringify(a, null, '\t'), ['a']],
    [
      'indented chats, as jq prints them',
      [a, b].map((row) => JSON.stringify(row, null, 2)).join('\n'),
      ['a', 'b'],
    ],
    ['a bare list of messages', JSON.stringify(messages, null, 2), [1]],
    ['unindented messages', `[\n${messages.map((one) => JSON.stringify(one)).join(',\n')}\n]`, [1]],
    ['a list of messages a line', jsonLines(messages, messages), [1, 2]],
    [
      'rows with no id',
      `\n${jsonLines({ messages }, { id: null, messages }, { id: 0, messages })}`,
      [2, 3, 0],
    ],
    ['rows with no id on one line', JSON.stringify([{ messages }, { messages }]), [1, '1:2']],
  ])('reads %s', async (_, content, ids) => expect(await read(content)).toEqual(ids));

  it('finds the same rows wherever the chunks are cut', () => {
    const rowsArbitrary = fc.array(fc.record({ value: fc.jsonValue({ stringUnit: 'binary-ascii' }) }));
    const property = fc.property(
      rowsArbitrary,
      fc.nat(2),
      fc.integer({ min: 1, max: 9 }),
      (rows, form, size) => {
        const forms = [jsonLines(...rows), JSON.stringify(rows), JSON.stringify(rows, null, 1)];
        const bytes = Buffer.from(forms[form] ?? '');
        const splitter = new RowSplitter(() => false);
        const found = [];
        for (let at = 0; at < bytes.length; at += size)
          found.push(...splitter.push(bytes.subarray(at, at + size)));
        const values = [...found, ...splitter.end()].map((row) => JSON.parse(row.bytes.toString()));
        expect(JSON.stringify(values)).toBe(JSON.stringify(rows));
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('a bad row', () => {
  it('costs no other row, wherever it is cut off', async () => {
    for (let length = 1; length < lineA.length; length += 1) {
      const found = await read(`${lineA.slice(0, length)}\n${lineB}\n`);
      expect(found).toEqual([expect.stringMatching(/^line 1: is not valid JSON/), 'b']);
    }
  });

  it.each([
    ['{"id": oops}', /is not valid JSON/],
    ['[info] started', /is not a JSON object/],
    ['[1, 2]', /is not a JSON object/],
    ['{"a": "x"y}, {"z": 1}}', /is not valid JSON/],
    ['{"chat": []}', /messages: must be a list/],
    ['{"messages": [{"role": "robot"}]}', /messages\[0\]\.role: must be one of/],
    ['{"messages": [], "reply": 5}', /reply: must be text/],
    ['{"messages": [], "facts": [5]}', /facts\[0\]: must be text/],
    ['{"messages": [], "id": 12345678901234567890}', /id: is too long/],
    [`{"messages": ${'['.repeat(20_000)}${']'.repeat(20_000)}}`, /nests deeper than the limit of 500/],
  ])('is named by line and cause (%#)', async (line, cause) => {
    const found = await read(`${lineA}\n${line}\n${lineB}`);
    expect(found).toEqual(['a', expect.stringMatching(/^line 2: /), 'b']);
    expect(found[1]).toMatch(cause);
  });

  it('may be too long, or not UTF-8', async () => {
    const long = `{"reply": "${'a'.repeat(LONGEST_ROW_MB * 2 ** 20)}"}\n`;
    expect(
      await read(Buffer.concat([Buffer.from(long), Buffer.from(`${lineA}\n`, 'latin1'), Buffer.from(lineB)])),
    ).toEqual([
      expect.stringMatching(/^line 1: is over the limit of 64 MB/),
      expect.stringMatching(/^line 2: is not UTF-8/),
      'b',
    ]);
  });

  it('is told apart in a list on one line, as is a list that was cut off', async () => {
    expect(await read(`[${lineA}, null, ${lineB}`)).toEqual([
      'a',
      expect.stringMatching(/^line 1, row 2: is not a JSON object/),
      'b',
      expect.stringMatching(/never closed/),
    ]);
  });
});

describe('what is no log of chats', () => {
  it.each([
    ['CSV', 'id,reply\n1,Hello\n'.repeat(100)],
    ['UTF-16', Buffer.from(`\ufeff${jsonLines(a, b)}`, 'utf16le')],
  ])('gets one message: %s', (_, content) =>
    expect(read(content)).rejects.toThrow(/line 1: .* Convert CSV, UTF-16/),
  );

  it('is named if it is a folder, or missing', async () => {
    await expect(readRows(folder).next()).rejects.toThrow(/is a folder/);
    await expect(readRows(`${folder}/none`).next()).rejects.toThrow(/none does not exist/);
  });
});
