import { expect, it } from 'vitest';
import { normalise } from '../../src/phase/normalise.ts';
import { textMetrics } from '../../src/phase/text-metrics.ts';

it('normalises width, case and whitespace, and keeps punctuation', () => {
  expect(normalise(' Ｔhe ﬁrst\u00a0CAFE\u0301,\r\n\topen?! ')).toBe('the first café, open?!');
});

// H and R are from Python's standard library, and sizes from `zstd -3 --no-check` 1.5.4.
it.each([
  ['Refunds take 3–5 working days. Café vouchers can’t be refunded!', 68, 4.542482694, 0.074264526, 77],
  ['The plan costs £32 a month.\n'.repeat(20), 579, 3.817025777, 0.066162574, 47],
  ['退款需要三到五个工作日。', 36, 4.392147224, 0.042053839, 45],
])('matches reference values (%#)', async (text, bytes, entropy, observedRedundancy, compressed) => {
  expect(await textMetrics(text)).toEqual({
    bytes,
    entropy: expect.closeTo(entropy, 8),
    redundancy: expect.closeTo(1 - entropy / 8, 8),
    compression: compressed / bytes,
  });
  expect((await textMetrics(text, 'observed'))?.redundancy).toBeCloseTo(observedRedundancy, 8);
});

it('has no metrics for an empty text', async () => {
  expect(await textMetrics(' \n')).toBeNull();
});

it('finds one repeated symbol wholly redundant', async () => {
  expect(await textMetrics('aaaa', 'observed')).toMatchObject({ entropy: 0, redundancy: 1 });
});

it('compresses all of a text too large for the codec’s heap', async () => {
  const megabyte = 'abcdefghij'.repeat(100_000);
  const [one, eight] = [await textMetrics(megabyte), await textMetrics(megabyte.repeat(8))];
  expect(eight).toMatchObject({ bytes: 8_000_000, compression: one?.compression });
});
