import type { Estimate } from './bootstrap.ts';

const Z = 1.959964;

/** A share with its 95% Wilson interval, which stays sound near 0 and 1. */
export function wilson(hits: number, total: number): Estimate {
  const centre = (hits + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (total - hits)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return { value: hits / total, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
