import { afterAll, expect, it } from 'vitest';
import type { Logits } from '../../src/models/inference.ts';
import { localInference } from '../../src/models/local-inference.ts';

const pairs = [
  { premise: 'Returns are accepted within 30 days.', hypothesis: 'You have 60 days to return it.' },
  // Long enough to reach the logarithmic position buckets.
  {
    premise: `${'The shop opens at nine. '.repeat(60)}Returns are accepted within 30 days.`,
    hypothesis: 'The shop opens at ten.',
  },
];
const pytorch: Logits[] = [
  { entailment: -1.943114, neutral: -2.050628, contradiction: 3.876291 },
  { entailment: -2.890229, neutral: -2.337247, contradiction: 5.035861 },
];

const inference = localInference({ adapter: false });
afterAll(() => inference.close());

function largestError(actual: Logits[]): number {
  const expected = pytorch.flatMap(Object.values);
  return Math.max(...actual.flatMap(Object.values).map((value, at) => Math.abs(value - expected[at])));
}

it('matches PyTorch in fp32', async () => {
  const exact = localInference({ adapter: false, precision: 'fp32' });
  expect(largestError(await exact.classify(pairs))).toBeLessThan(1e-3);
  await exact.close();
});

it('stays close to PyTorch in int8', async () => {
  expect(largestError(await inference.classify(pairs))).toBeLessThan(0.15);
});

it('reads the hypothesis after an overlong premise', async () => {
  const premise = `The parcel arrived on Monday. ${'Thank you for shopping with us. '.repeat(5000)}`;
  const [logits] = await inference.classify([{ premise, hypothesis: 'The parcel never arrived.' }]);
  expect(logits?.contradiction).toBeGreaterThan(Math.max(logits?.entailment ?? 0, logits?.neutral ?? 0));
});

it('embeds to unit length, with like meanings close', async () => {
  const texts = ['How do I get my money back?', 'What is the refund process?', 'Penguins cannot fly.', ''];
  const vectors = await inference.embed(texts);
  const [, near, far] = vectors.map((vector) =>
    vector.reduce((sum, value, at) => sum + value * (vectors[0]?.[at] ?? 0), 0),
  );
  for (const vector of vectors) expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
  expect(near).toBeGreaterThan(0.4);
  expect(far).toBeLessThan(0.2);
});

it('is shared by equal options', () => {
  expect(localInference({ precision: 'int8', adapter: false })).toBe(inference);
  expect(localInference({ adapter: false, runtime: 'wasm' })).not.toBe(inference);
});
