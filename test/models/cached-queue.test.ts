import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cachedQueue } from '../../src/models/cached-queue.ts';
import { Turns } from '../../src/models/turns.ts';

function echoQueue(cacheSize = 100, onCompute?: (input: string) => void) {
  const computed: string[] = [];
  const ask = cachedQueue<string, { input: string }>({
    turns: new Turns(),
    perTurn: 1,
    cacheSize,
    compute: async (inputs) =>
      inputs.map((input) => {
        computed.push(input);
        onCompute?.(input);
        return { input };
      }),
  });
  return { ask, computed };
}

it('answers concurrent requests in order, however small the cache', async () => {
  const requests = fc.array(fc.array(fc.constantFrom('a', 'b', 'c', 'd', '')));
  const property = fc.asyncProperty(requests, fc.integer({ min: 1, max: 6 }), async (inputs, cacheSize) => {
    const { ask } = echoQueue(cacheSize);
    const outputs = await Promise.all(inputs.map((request) => ask(request)));
    expect(outputs).toEqual(inputs.map((request) => request.map((input) => ({ input }))));
  });
  await fc.assert(property, { seed: 1 });
});

it('takes requests in turn, and computes what they share once', async () => {
  const { ask, computed } = echoQueue();
  await Promise.all([ask(['a', 'b', 'c', 'a']), ask(['small']), ask(['a', 'c'])]);
  expect(computed).toEqual(['a', 'small', 'b', 'c']);
});

it('drops aborted work, but not what another request still wants', async () => {
  const controller = new AbortController();
  const { ask, computed } = echoQueue(100, () => controller.abort(new Error('stop')));
  const [aborted, kept] = await Promise.allSettled([
    ask(['a', 'b', 'c'], controller.signal),
    ask(['a', 'c']),
  ]);
  expect(aborted).toMatchObject({ reason: { message: 'stop' } });
  expect(kept).toMatchObject({ value: [{ input: 'a' }, { input: 'c' }] });
  expect(computed).toEqual(['a', 'c']);
});

it('keeps its cache from callers who change a result', async () => {
  const { ask } = echoQueue();
  for (const output of await ask(['a'])) output.input = 'changed';
  expect(await ask(['a'])).toEqual([{ input: 'a' }]);
});
