import fc from 'fast-check';
import { expect, it } from 'vitest';
import { roundRows } from '../../src/models/checker/projection.ts';

it('rounds a row to within half a step, and so that no two neighbours overflow 16 bits', () => {
  const weight = fc.integer({ min: -5000, max: 5000 }).map((whole) => whole / 1000);
  fc.assert(
    fc.property(fc.array(weight, { minLength: 1, maxLength: 33 }), (row) => {
      const values = Float32Array.from(row);
      const [scale = 0] = roundRows({ values, outputs: 1, inputs: row.length });
      for (const [at, whole] of values.entries()) {
        expect(Math.abs(whole)).toBeLessThanOrEqual(127);
        expect(Math.abs(whole * scale - (row[at] ?? 0))).toBeLessThan(0.501 * scale);
        if (at % 2 === 1) expect(255 * Math.abs(whole + (values[at - 1] ?? 0))).toBeLessThan(2 ** 15);
      }
    }),
    { seed: 1 },
  );
});
