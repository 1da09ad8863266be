import { expect, it, vi } from 'vitest';
import { pause } from '../support/upstream.ts';
import {
  BY_RULE,
  dump,
  FALLBACK,
  failureOf,
  OPENING,
  RIGHT,
  type Setting,
  scene,
  statusOf,
  usageOfCalls,
  WRONG,
} from './fixtures.ts';

const NEVER = pause().until;

export function faultCases(setting: Setting): void {
  it.for([
    [429, 429, 'Too many requests'],
    [500, 500, 'The model broke down'],
    ['html', 502, 'Bad gateway'],
  ] as const)('passes on a first call that fails with %s, unretried', async ([fault, status, words]) => {
    const { ask, upstream } = await scene(setting, [{ fault }, RIGHT], {});
    const error = await failureOf(ask());
    expect(statusOf(error)).toBe(status);
    expect(dump(error)).toContain(words);
    expect(upstream.requests).toHaveLength(1);
  });

  it.for(['mid-character', 'clean'] as const)(
    'ends in an error when the reply is cut (%s), and releases nothing unchecked',
    async (cut) => {
      const text = `${OPENING} Returns are accepted within 90`;
      const { ask, upstream, streamed } = await scene(setting, [{ text, cut }], {});
      await failureOf(ask());
      expect(`${OPENING} `.startsWith(streamed.text), streamed.text).toBe(true);
      expect(upstream.requests).toHaveLength(1);
    },
  );

  it('closes the draft when the client leaves', async () => {
    const leaving = new AbortController();
    const { ask, upstream, streamed } = await scene(setting, [{ text: [`${OPENING} Returns`, NEVER] }], {});
    const ended = Promise.allSettled([ask({ signal: leaving.signal })]);
    await vi.waitUntil(() => (setting.stream ? streamed.text : upstream.requests[0]), 120_000);
    leaving.abort();
    await ended;
    expect(await Promise.all(upstream.requests.map(({ closed }) => closed))).toEqual(['abandoned']);
  });

  it('closes every candidate when the client leaves', async () => {
    const leaving = new AbortController();
    // With a day's budget, only the client's leaving can close them.
    const options = { ...BY_RULE, budget: { timeMs: 86_400_000 } };
    const { ask, upstream } = await scene(setting, [WRONG, { text: [NEVER] }], options);
    const ended = Promise.allSettled([ask({ signal: leaving.signal })]);
    await vi.waitUntil(() => upstream.requests.length === 3, 120_000);
    leaving.abort();
    await ended;
    const ends = await Promise.all(upstream.requests.map(({ closed }) => closed));
    expect(ends).toEqual(['finished', 'abandoned', 'abandoned']);
  });

  it('goes on without a candidate that fails', async () => {
    const { ask, upstream } = await scene(
      setting,
      ({ index, purpose }) => (index === 0 ? WRONG : purpose === 'repair' ? RIGHT : { fault: 500 }),
      BY_RULE,
    );
    expect(await ask()).toMatchObject({ text: RIGHT, verdict: 'pass', usage: usageOfCalls(2) });
    expect(upstream.requests).toHaveLength(3);
  });

  it('never releases a flagged draft when every later call fails', async () => {
    const { ask, upstream } = await scene(setting, [WRONG, { fault: 429 }], BY_RULE);
    expect(await ask()).toMatchObject({ text: FALLBACK, verdict: 'flag', usage: usageOfCalls(1) });
    expect(upstream.requests.length).toBeLessThanOrEqual(8);
  });
}
