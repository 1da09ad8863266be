import { expect, it } from 'vitest';
import { localEncoder } from '../../src/experience/encoders/local.ts';
import { type Lens, learnLens } from '../../src/reflect/reading/lens.ts';
import { shippedLens } from '../../src/reflect/reading/shipped-lens.ts';
import { cosine } from '../../src/stats/vector.ts';

const classifiersOf = ({ moods, intents, foreign, distress }: Lens): number[][] =>
  [...moods, ...intents, ...foreign, distress].map(({ weights, bias }) => [...weights, bias]);

it('the shipped lens is what the examples teach (else run scripts/reflect-lens.ts)', async () => {
  const encoder = localEncoder();
  const [shipped, learned] = [await shippedLens(encoder), await learnLens(encoder)];
  expect(shipped?.digest).toBe(learned.digest);
  const ready = classifiersOf(shipped as Lens);
  for (const [at, each] of classifiersOf(learned).entries())
    expect(cosine(each, ready[at] ?? [])).toBeGreaterThan(0.99);
});
