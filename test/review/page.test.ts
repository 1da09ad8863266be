import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { request } from 'undici';
import { describe, expect, it } from 'vitest';
import { drawOf, labelsPathOf, readLabels } from '../../src/review/labels.ts';
import { type RunningReview, startReview } from '../../src/review/page/server.ts';
import { trendsOf } from '../../src/review/page/trends.ts';
import { summaryOf } from '../../src/review/page/turn-index.ts';
import { whyWon } from '../../src/review/page/why-won.ts';
import { append, candidate, finding, flagged, logOf, reviewing, turn } from './turns.ts';

const WRONG = { id: 'a', about: 'finding', finding: '0', says: 'wrong' };

function post({ url }: RunningReview, action: string, fields: Record<string, string>): Promise<Response> {
  const headers = { origin: new URL(url).origin };
  return fetch(url + action, {
    method: 'POST',
    headers,
    body: new URLSearchParams(fields),
    redirect: 'manual',
  });
}

const textAt = async ({ url }: RunningReview, path: string): Promise<string> =>
  (await fetch(url + path)).text();
const passed = (count: number) => Array.from({ length: count }, (_, at) => turn(`passed-${at}`));

describe('access', () => {
  it('needs the token, a loopback host and its own origin', async () => {
    const log = await logOf([flagged('a')]);
    const { url } = await reviewing(log);
    const { origin, hostname, port } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    const status = async (address: string, headers: Record<string, string> = {}, body?: string) => {
      const form = { 'content-type': 'application/x-www-form-urlencoded' };
      const answer = await request(address, {
        method: body ? 'POST' : 'GET',
        headers: { ...form, ...headers },
        body,
      });
      if (answer.statusCode === 403) expect(await answer.body.text()).not.toMatch(/day pass|[0-9a-f]{32}/);
      else await answer.body.dump();
      return answer.statusCode;
    };

    const page = `${url}turn?id=a`;
    expect(await status(page)).toBe(200);
    expect(await status(page, { host: 'localhost:9000' })).toBe(200);
    for (const path of ['/', '/turn?id=a', `/${'0'.repeat(32)}/turn?id=a`, '/page.js'])
      expect(await status(origin + path), path).toBe(403);
    for (const host of [`rebound.example:${port}`, 'localhost.example', '127.0.0.1.example'])
      expect(await status(page, { host }), host).toBe(403);

    const form = new URLSearchParams(WRONG).toString();
    for (const other of ['http://other.example', 'http://127.0.0.1:1', 'null']) {
      expect(await status(page, { origin: other }), other).toBe(403);
      expect(await status(`${url}label`, { origin: other }, form), other).toBe(403);
    }
    expect(await status(`${url}label`, {}, form)).toBe(403);
    expect(await readLabels(labelsPathOf(log))).toEqual([]);
    expect(await status(`${url}label`, { origin }, form)).toBe(303);
  });

  it('forbids inline code, frames and caching, and has a new token each time', async () => {
    const log = await logOf([]);
    const [{ url }, second] = [await reviewing(log), await reviewing(log)];
    expect(new URL(url).pathname).not.toBe(new URL(second.url).pathname);
    const { headers, status } = await fetch(url.slice(0, -1));
    expect(status).toBe(200);
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers.get('cache-control')).toBe('no-store');
  });
});

describe('the queue', () => {
  it('holds every finding and a sample of passes, and each label records its chance', async () => {
    const others = passed(40);
    const log = await logOf([flagged('a'), ...others]);
    const review = await reviewing(log, { sample: 0.25 });
    const sampled = others.map(({ id }) => id).filter((id) => drawOf(id) < 0.25);
    expect(review.desk.idsIn('queue')).toEqual([...sampled.toReversed(), 'a']);

    const picked = others.find(({ id }) => !sampled.includes(id))?.id;
    await post(review, 'label', WRONG);
    for (const id of [sampled[0], picked])
      await post(review, 'label', { id: String(id), about: 'reply', says: 'miss' });
    expect((await readLabels(labelsPathOf(log))).map(({ chance }) => chance)).toEqual([1, 0.25, null]);
    expect((await reviewing(log, { sample: 0.25 })).desk.idsIn('queue')).toHaveLength(sampled.length - 1);
    const colleague = await reviewing(log, { sample: 0.25, reviewer: 'second' });
    expect(colleague.desk.idsIn('queue')).toHaveLength(sampled.length + 1);
  });

  it('by default samples all of a small log, and less of a large one', async () => {
    expect((await reviewing(await logOf(passed(199)))).desk.rate()).toBe(1);
    expect((await reviewing(await logOf(passed(1000)))).desk.rate()).toBe(0.1);
  });

  it('saves nothing that does not fit the turn', async () => {
    const log = await logOf([flagged('a')]);
    const review = await reviewing(log);
    for (const change of [
      { id: 'b' },
      { finding: '1' },
      { finding: '-1' },
      { says: 'fine' },
      { about: 'reply', says: 'fine' },
      { about: 'winner', says: 'vote', candidate: '0' },
    ]) {
      const answer = await post(review, 'label', { ...WRONG, ...change });
      expect([answer.status, (await answer.text()).includes('Nothing was saved')]).toEqual([400, true]);
    }
    expect((await post(review, 'label', { ...WRONG, more: 'x'.repeat(20_000) })).status).toBe(413);
    expect(await readLabels(labelsPathOf(log))).toEqual([]);
  });

  it('says so when a label cannot be written, and keeps the turn', async () => {
    const log = await logOf([flagged('a')]);
    const review = await reviewing(log);
    rmSync(labelsPathOf(log));
    mkdirSync(labelsPathOf(log));
    expect(await (await post(review, 'label', WRONG)).text()).toContain('Nothing was saved');
    expect(review.desk.idsIn('queue')).toEqual(['a']);
  });
});

describe('the log', () => {
  it('is followed through damage and rotation, and a label keeps its turn', async () => {
    const log = await logOf([flagged('a'), flagged('b')]);
    const review = await reviewing(log);
    await post(review, 'label', WRONG);
    appendFileSync(log, '{"format":"phaselock-trace","version":1,"id":"to');
    await append(log, [turn('c')]);
    await append(`${log}.000001`, [turn('d')]);
    expect(await textAt(review, 'overview')).toMatch(/4 replies.*Damaged lines skipped: 1/s);

    rmSync(log);
    expect(await textAt(review, 'turn?id=a')).toContain('A day pass is $9.');
    expect(await textAt(review, 'turn?id=b')).toContain('rotated away');
    expect([review.desk.idsIn('all'), review.desk.idsIn('labelled')]).toEqual([['d'], ['a']]);
  });

  it('is read anew when another file takes its name', async () => {
    const log = await logOf([flagged('a')]);
    const review = await reviewing(log);
    renameSync(log, `${log}.old`);
    expect(await textAt(review, 'state')).toContain('does not exist');
    await append(log, [turn('b')]);
    expect(JSON.parse(await textAt(review, 'state')).problem).toBe('');
    expect(review.desk.idsIn('all')).toEqual(['b']);
  });

  it('is refused if it is missing, a folder or of another kind, and nothing is written', async () => {
    const log = await logOf([]);
    writeFileSync(log, '{"messages":[]}\n');
    for (const [path, cause] of [
      [log, 'is not a line of a phaselock-trace log'],
      [`${log}.missing`, 'does not exist'],
      [dirname(log), 'is a folder'],
    ] as const) {
      await expect(startReview(path, { reviewer: 'first' })).rejects.toMatchObject({
        fault: 'input',
        message: expect.stringContaining(cause),
      });
      expect(existsSync(labelsPathOf(path))).toBe(false);
    }
  });
});

describe('trends', () => {
  it('give each figure as it is defined', () => {
    const scores = { consistency: 1, relevance: 1, rules: 1, experience: 1, phase: 0.5 };
    const calls = (['draft', 'judge', 'repair'] as const).map((purpose) => ({ purpose, timeMs: 100 }));
    const turns = [
      flagged('a', { time: '2026-03-01T10:00:00.000Z', trace: { calls, timeMs: 1100, verdict: 'pass' } }),
      turn('b', [candidate('Yes.', [], { scores })]),
      turn('c'),
      turn('d', [candidate('No.', [finding({ verdict: 'doubt' })])]),
    ].map(summaryOf);
    const { whole } = trendsOf(turns, 'all');
    expect(whole).toMatchObject({
      flags: 250,
      judged: 0.25,
      doubts: 0.25,
      extraCalls: 0.5,
      latency: 40,
      drift: 0.25,
    });
    expect(whole.slowLatency).toBeCloseTo(856);
    expect(trendsOf(turns, 'hour').whole).toMatchObject({ replies: 3, flags: 0 });
  });

  it('put every turn in one of a few bars, whatever the clocks said', () => {
    const summary = summaryOf(turn('a'));
    const time = fc.oneof(fc.integer({ min: 0, max: 4e12 }), fc.integer({ min: 0, max: 1e5 }));
    fc.assert(
      fc.property(fc.array(time, { minLength: 1, maxLength: 500, size: 'max' }), (times) => {
        const { bars } = trendsOf(
          times.map((time) => ({ ...summary, time })),
          'all',
        );
        expect(bars.length).toBeLessThanOrEqual(49);
        expect(bars.reduce((count, { replies }) => count + replies, 0)).toBe(times.length);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('why one won', () => {
  const scores = { consistency: 0.98, relevance: 0.3, rules: 1, experience: 0.7, phase: null };
  const draft = candidate('It is $9.', [finding()]);
  const repair = candidate('It is $12.', [], { purpose: 'repair' });
  const reasons = (candidates: ReturnType<typeof candidate>[], winner: number | null): string[] =>
    whyWon(turn('a', candidates, { trace: { mode: 'enforce', winner } }));

  it('names the verdict, the rejection or the criterion', () => {
    const rejected = { ...repair, scores: undefined, rejected: 'calls a tool' };
    expect(reasons([draft, { ...repair, scores }, repair, rejected], 2)).toEqual([
      'Lost: it is flagged.',
      'Lost: mostly its lower relevance.',
      'Sent: it ranks first.',
      'Rejected: it calls a tool.',
    ]);
    expect(reasons([draft, repair], 1)[1]).toBe('Sent: it has the best verdict.');
    expect(reasons([draft], null)).toEqual(['Withheld: it is flagged.']);
  });

  it('makes up no reason where the scores give none', () => {
    expect(reasons([candidate('Yes.', [], { scores }), repair], 0)[1]).toContain('only to a better verdict');
    expect(reasons([draft, { ...repair, scores: undefined }, repair], 2)[1]).toContain('do not tell');
  });
});
