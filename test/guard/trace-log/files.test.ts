import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { partPath, partsOf } from '../../../src/guard/trace-log/parts.ts';
import { readTraceAt, readTraces, type TraceCursor } from '../../../src/guard/trace-log/read.ts';
import { RotatingLog } from '../../../src/guard/trace-log/rotating-log.ts';
import { scratch } from '../../cli/run.ts';
import { recordOf, recordsIn } from '../../support/trace-logs.ts';

const { folder, write } = scratch();
let logs = 0;
const newPath = (): string => join(folder, `log-${++logs}.jsonl`);
const lineOf = (id: string, fields = {}): string =>
  `${JSON.stringify({ format: 'phaselock-trace', version: 1, ...recordOf(id), ...fields })}\n`;

async function read(path: string, cursor?: TraceCursor) {
  const problems: string[] = [];
  const records = await recordsIn(path, { cursor, onDamaged: (problem) => problems.push(problem) });
  return { ids: records.map(({ id }) => id), problems };
}

async function fill(log: RotatingLog, ids: readonly string[]): Promise<void> {
  for (const id of ids) await log.append([recordOf(id)]);
}

const idsUpTo = (count: number, prefix = ''): string[] =>
  Array.from({ length: count }, (_, n) => `${prefix}${n}`);

describe('rotation', () => {
  it('loses nothing, keeps the order, and lets only the owner read', async () => {
    const path = newPath();
    await fill(new RotatingLog({ path, maxBytes: 1024 }), idsUpTo(30));
    expect(await read(path)).toEqual({ ids: idsUpTo(30), problems: [] });
    const parts = await partsOf(path);
    expect(parts.length).toBeGreaterThan(10);
    for (const part of parts) expect(statSync(partPath(path, part)).mode & 0o777).toBe(0o600);
  });

  it('deletes the oldest files only with keep, and never a file of another kind', async () => {
    const path = newPath();
    await fill(new RotatingLog({ path, maxBytes: 1024 }), idsUpTo(6));
    writeFileSync(partPath(path, 1), 'my notes\n');
    await fill(new RotatingLog({ path, maxBytes: 1024, keep: 2 }), idsUpTo(20));
    expect(readFileSync(partPath(path, 1), 'utf8')).toBe('my notes\n');
    rmSync(partPath(path, 1));
    expect(await partsOf(path)).toHaveLength(3);
    const { ids } = await read(path);
    expect(ids).toEqual(idsUpTo(20).slice(-Math.max(3, ids.length)));
  });

  it('brings an idle writer to the newest file, though its own has been deleted', async () => {
    const options = { path: newPath(), maxBytes: 1024, keep: 1 };
    const idle = new RotatingLog(options);
    await fill(idle, ['first']);
    await fill(new RotatingLog(options), idsUpTo(12));
    await fill(idle, ['last']);
    expect((await read(options.path)).ids.at(-1)).toBe('last');
  });

  it('does not rotate past a large file of another kind', async () => {
    const path = write('report.txt', 'Quarterly figures\n'.repeat(100));
    await expect(new RotatingLog({ path, maxBytes: 1024, keep: 1 }).open()).rejects.toThrow(
      'is not a line of',
    );
    expect(readdirSync(folder).filter((name) => name.startsWith(basename(path)))).toEqual(['report.txt']);
  });

  it('keeps every written record of several processes, though one is killed', async () => {
    const path = newPath();
    const script = `
      import { RotatingLog } from './src/guard/trace-log/rotating-log.ts';
      const [path, name, count, record] = process.argv.slice(1);
      const log = new RotatingLog({ path, maxBytes: 20000 });
      console.log('ready');
      await new Promise((go) => process.stdin.once('data', go));
      for (let n = 0; n < Number(count); n += 1) {
        await log.append([{ ...JSON.parse(record), id: name + n, facts: ['x '.repeat(n % 10 ? 500 : 100000)] }]);
        console.log(name + n);
      }`;
    const writers = Object.entries({ a: 60, b: 60, killed: 1e9 }).map(([name, count]) => {
      const given = [path, name, String(count), JSON.stringify(recordOf(''))];
      const child = spawn(process.execPath, [
        '--import',
        'tsx',
        '--input-type=module',
        '-e',
        script,
        ...given,
      ]);
      return { child, lines: createInterface(child.stdout), closed: once(child, 'close') };
    });
    await Promise.all(writers.map(({ lines }) => once(lines, 'line')));
    const written: string[] = [];
    for (const { child, lines } of writers) {
      lines.on('line', (id) => {
        written.push(id);
        if (id === 'killed39') child.kill('SIGKILL');
      });
      child.stdin.end('go');
    }
    await Promise.all(writers.map(({ closed }) => closed));
    await fill(new RotatingLog({ path, maxBytes: 20_000 }), ['after']);

    const { ids, problems } = await read(path);
    expect(written.length).toBeGreaterThanOrEqual(160);
    expect(ids).toEqual(expect.arrayContaining([...written, 'after']));
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.filter((id) => id.startsWith('b'))).toEqual(idsUpTo(60, 'b'));
    expect(problems.length).toBeLessThanOrEqual(1);
    expect((await partsOf(path)).length).toBeGreaterThan(5);
  });
});

describe('reading', () => {
  it('names damaged lines, and reads on', async () => {
    const lines = [
      lineOf('a'),
      'rubbish\n',
      lineOf('b', { time: 'noon' }),
      '{"x":1}\n',
      lineOf('c'),
      '{"form',
    ];
    expect(await read(write('damaged.jsonl', lines.join('')))).toEqual({
      ids: ['a', 'c'],
      problems: [2, 3, 4].map((line) => expect.stringContaining(`damaged.jsonl, line ${line}:`)),
    });
  });

  it.each([
    ['{"messages": []}\n', 'is not a line of a phaselock-trace log'],
    [lineOf('a') + lineOf('b', { version: 2 }), 'upgrade phaselock'],
  ])('refuses a file of another kind or a later version (%#)', async (content, message) => {
    await expect(read(write('other.jsonl', content))).rejects.toThrow(message);
  });

  it('says that a log is missing', () => expect(read(newPath())).rejects.toThrow('does not exist'));

  it('gives each record once, however the writes are cut', async () => {
    const bytes = Buffer.from(['é', '日本', 'c'].map((id) => lineOf(id)).join(''));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 6 }), async (cuts) => {
        const [path, cursor, seen]: [string, TraceCursor, string[]] = [newPath(), new Map(), []];
        let at = 0;
        for (const cut of [...cuts.sort((a, b) => a - b), bytes.length]) {
          appendFileSync(path, bytes.subarray(at, cut));
          at = cut;
          const { ids, problems } = await read(path, cursor);
          seen.push(...ids, ...problems);
        }
        expect(seen).toEqual(['é', '日本', 'c']);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('comes back to a record after rotation, and picks up what came since', async () => {
    const path = newPath();
    const log = new RotatingLog({ path, maxBytes: 2048 });
    await fill(log, ['a', 'b']);
    const cursor: TraceCursor = new Map();
    const first = [];
    for await (const logged of readTraces(path, { cursor })) first.push(logged);
    await fill(log, idsUpTo(10));
    expect((await read(path, cursor)).ids).toEqual(idsUpTo(10));
    expect(await Promise.all(first.map(({ location }) => readTraceAt(location)))).toEqual([
      recordOf('a'),
      recordOf('b'),
    ]);
    await expect(readTraceAt({ file: path, start: 0, id: 'gone' })).rejects.toThrow('no longer has');
  });
});
