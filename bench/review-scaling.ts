// The review page on 100,000 turns against 1,000, both made by repeating the records of a real log:
//   npx tsx bench/review-scaling.ts LOG
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openLog } from '../src/files/log/open-log.ts';
import { TRACE_LOG, type TraceRecord } from '../src/guard/trace-log/format.ts';
import { readTraces } from '../src/guard/trace-log/read.ts';
import { type RunningReview, startReview } from '../src/review/page/server.ts';
import { median } from '../src/stats/quantile.ts';
import { printTable } from './table.ts';

const SIZES = [1000, 100_000];
const REPEATS = 15;
const BATCH = 1000;
const APART_MS = 20_000;

interface Subject extends RunningReview {
  grow(count: number): Promise<unknown>;
}

const [source] = process.argv.slice(2);
if (!source)
  throw new Error('Name a trace log, such as one from `phaselock check examples/traffic.jsonl --log LOG`.');
const records: TraceRecord[] = [];
for await (const { record } of readTraces(source)) records.push(record);

async function growerOf(path: string): Promise<Subject['grow']> {
  const writer = await openLog(path, TRACE_LOG);
  let made = 0;
  const next = (): TraceRecord => ({
    ...(records[made % records.length] as TraceRecord),
    id: `turn-${made}`,
    time: new Date(Date.UTC(2026, 0) + made++ * APART_MS).toISOString(),
  });
  return (count) => Promise.all(Array.from({ length: count }, () => writer.append(next())));
}

async function load(url: string, init?: RequestInit): Promise<void> {
  const answer = await fetch(url, init);
  await answer.text();
  if (!answer.ok) throw new Error(`The page answered ${answer.status}.`);
}

/** Of the server and its client together. Unlike the time on the clock, other load on the machine hardly moves it. */
async function processorMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each prepares outside the timing, and gives the work to time. */
const ACTIONS: Record<string, (subject: Subject) => Promise<() => Promise<void>>> = {
  'Overview, after an append': async ({ url, grow }) => {
    await grow(1);
    return () => load(`${url}overview`);
  },
  'A list of the oldest 50 turns':
    async ({ url }) =>
    () =>
      load(`${url}turns?view=all&id=turn-49`),
  'The oldest turn':
    async ({ url }) =>
    () =>
      load(`${url}turn?view=all&id=turn-0`),
  'A label, and the next turn': async ({ url, desk }) => {
    const [id = ''] = desk.idsIn('queue');
    const hasFinding = (await desk.record(id))?.trace.findings.length;
    const opinion = hasFinding ? 'about=finding&finding=0&says=right' : 'about=reply&says=fine';
    const body = new URLSearchParams(`id=${id}&${opinion}`);
    return () => load(`${url}label`, { method: 'POST', headers: { origin: new URL(url).origin }, body });
  },
};

const folder = mkdtempSync(join(tmpdir(), 'phaselock-review-'));
const subjects: Subject[] = [];
const starts: number[] = [];
try {
  for (const size of SIZES) {
    const path = join(folder, `${size}.jsonl`);
    const grow = await growerOf(path);
    for (let made = 0; made < size; made += BATCH) await grow(BATCH);
    starts.push(
      await processorMs(async () =>
        subjects.push({ ...(await startReview(path, { reviewer: 'bench' })), grow }),
      ),
    );
    console.log(`${size} turns: ${(statSync(path).size / 1e6).toFixed(0)} MB`);
  }
  const rows: [string, number[]][] = [['Reading the log, once', starts]];
  for (const [name, prepare] of Object.entries(ACTIONS)) {
    const times = subjects.map((): number[] => []);
    // Taking turns, so that other load on the machine falls on both.
    for (let repeat = 0; repeat < REPEATS; repeat++)
      for (const [at, subject] of subjects.entries())
        times[at]?.push(await processorMs(await prepare(subject)));
    rows.push([name, times.map(median)]);
  }
  printTable(
    ['Step', '1,000 turns, CPU ms', '100,000 turns, CPU ms', 'Ratio'],
    rows.map(([name, [small = 0, large = 0]]) => [
      name,
      small.toFixed(0),
      large.toFixed(0),
      `${(large / small).toFixed(1)}×`,
    ]),
  );
  console.log(
    `Peak memory, with both logs: ${((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0)} MB`,
  );
} finally {
  await Promise.all(subjects.map(({ close }) => close()));
  rmSync(folder, { recursive: true });
}
