import { execFile } from 'node:child_process';
import { readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { openLog } from '../../src/files/log/open-log.ts';
import { type ReadLogOptions, readLog } from '../../src/files/log/read-log.ts';
import { scratch } from '../cli/run.ts';

const { folder, write } = scratch();
const FORMAT = {
  name: 'notes',
  version: 2,
  schema: z.object({ n: z.number(), text: z.string().optional() }),
};
const line = (n: number, rest = {}) => `${JSON.stringify({ format: 'notes', version: 2, n, ...rest })}\n`;

async function read(path: string, options?: ReadLogOptions) {
  const found = [];
  for await (const logged of readLog(path, FORMAT, options)) found.push(logged);
  return found;
}
const numbersIn = async (path: string, options?: ReadLogOptions) =>
  (await read(path, options)).map(({ record }) => record.n);

describe('a log', () => {
  it('keeps the order of appends that nobody awaits, and is closed to others', async () => {
    const path = join(folder, 'new/order.jsonl');
    const writer = await openLog(path, FORMAT);
    const numbers = Array.from({ length: 300 }, (_, n) => n);
    for (const n of numbers) void writer.append({ n, text: 'é\n'.repeat(3000) });
    await writer.settled();
    expect(await numbersIn(path)).toEqual(numbers);
    expect(statSync(path).mode & 0o777).toBe(0o600);

    const made = write('made.jsonl', '');
    await openLog(made, FORMAT);
    expect(statSync(made).mode & 0o777).toBe(0o600);
  });

  it('reads from the offsets that it gives', async () => {
    const path = write('offsets.jsonl', `\ufeff${line(0, { text: 'é' })}\r\n${line(1)}${line(2)}`);
    const [, second] = await read(path);
    expect(second?.place).toBe(`${path}, line 3`);
    expect(await numbersIn(path, { from: second?.start })).toEqual([1, 2]);
    expect(await numbersIn(path, { from: second?.end })).toEqual([2]);
  });

  it('loses only the torn record, wherever a kill cuts it', async () => {
    const whole = Buffer.from(line(1, { text: `é${line(9)}` }));
    for (const before of ['', line(0)]) {
      for (let cut = 1; cut < whole.length; cut += 1) {
        const torn = Buffer.concat([Buffer.from(before), whole.subarray(0, cut)]);
        const isWhole = cut === whole.length - 1;
        const expected = [...(before ? [0] : []), ...(isWhole ? [1] : []), 2];

        const resumed = write('resumed.jsonl', torn);
        await (await openLog(resumed, FORMAT)).append({ n: 2 });
        expect(readFileSync(resumed, 'utf8').endsWith(`\n${line(2)}`)).toBe(true);
        const raced = write('raced.jsonl', Buffer.concat([torn, Buffer.from(line(2))]));

        for (const path of [resumed, raced]) {
          const places: string[] = [];
          expect(await numbersIn(path, { onTorn: (place) => places.push(place) })).toEqual(expected);
          expect(places).toHaveLength(isWhole ? 0 : 1);
        }
      }
    }
  });

  it('takes long records from several processes at once', async () => {
    const path = join(folder, 'shared.jsonl');
    const script = `
      import { z } from 'zod';
      import { openLog } from './src/files/log/open-log.ts';
      const writer = await openLog(process.argv[1], { name: 'notes', version: 2, schema: z.any() });
      const first = Number(process.argv[2]);
      for (let n = first; n < first + 100; n += 1) await writer.append({ n, text: 'x'.repeat(n % 20 ? 5000 : 700000) });`;
    const node = ['--import', 'tsx', '--input-type=module', '--eval', script, path];
    await Promise.all(
      ['0', '100', '200'].map((first) => promisify(execFile)(process.execPath, [...node, first])),
    );
    const numbers = await numbersIn(path, { onTorn: (place) => expect.unreachable(place) });
    expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: 300 }, (_, n) => n));
  });

  it('starts a new file after the old one is renamed', async () => {
    const path = join(folder, 'rotated.jsonl');
    const writer = await openLog(path, FORMAT);
    await writer.append({ n: 0 });
    renameSync(path, `${path}.1`);
    await writer.append({ n: 1 });
    expect([await numbersIn(`${path}.1`), await numbersIn(path)]).toEqual([[0], [1]]);
  });

  it.each([
    [line(0, { version: 3 }), 'is version 3 of the notes log, and this phaselock reads up to 2'],
    [line(0, { format: 'other' }), 'is not a line of a notes log'],
    ['{\n  "name": "mine"\n}\n', 'is not a line of a notes log'],
    ['t,error\n', 'is not a line of a notes log'],
    [line(0, { n: 'one' }), 'line 1: n: must be a number'],
  ])('refuses %j and leaves it as it is', async (content, message) => {
    const path = write('theirs', content);
    const { mode } = statSync(path);
    await expect(read(path)).rejects.toThrow(message);
    await expect(openLog(path, FORMAT)).rejects.toThrow(message);
    expect([readFileSync(path, 'utf8'), statSync(path).mode]).toEqual([content, mode]);
  });

  it.runIf(process.platform === 'linux')('gives up on a folder that cannot be made', async () => {
    await expect(openLog('/proc/no-such/notes.jsonl', FORMAT)).rejects.toThrow('check the path');
  });

  it('refuses to append what it could not read back', async () => {
    const path = join(folder, 'checked.jsonl');
    const writer = await openLog(path, FORMAT);
    await expect(writer.append({ n: Number.NaN })).rejects.toThrow('Cannot log this notes record: n:');
    await writer.append({ n: 1 });
    expect(await numbersIn(path)).toEqual([1]);
  });
});
