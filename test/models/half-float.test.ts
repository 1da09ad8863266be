import { expect, it } from 'vitest';
import { fromHalves, toHalf } from '../../src/models/half-float.ts';

it('reads known values', () => {
  const values = fromHalves(Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7bff, 0x7c00));
  expect([...values]).toEqual([1, -2.5, 2 ** -24, 65504, Number.POSITIVE_INFINITY]);
});

it('rounds to the nearest finite half', () => {
  const halves = Uint16Array.from({ length: 0x7c00 }, (_, bits) => bits);
  for (const nudge of [1, 0.9999, 1.0001]) {
    expect(Uint16Array.from(fromHalves(halves), (value) => toHalf(value * nudge))).toEqual(halves);
  }
});
