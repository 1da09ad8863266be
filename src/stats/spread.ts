import { median, quantile } from './quantile.ts';
import { variance } from './vector.ts';

/** The median absolute deviation, not scaled to the normal. NaN for no values. */
export function mad(values: readonly number[]): number {
  const centre = median(values);
  return median(values.map((value) => Math.abs(value - centre)));
}

/** The interquartile range. NaN for no values. */
export function iqr(values: readonly number[]): number {
  return quantile(values, 0.75) - quantile(values, 0.25);
}

/** The sample standard deviation, over n − 1. NaN below two values. */
export function standardDeviation(values: readonly number[]): number {
  return Math.sqrt((variance(values) * values.length) / (values.length - 1));
}

/** The least and the greatest. Unlike `Math.min(...values)`, it takes a list of any length. */
export function extent(values: readonly number[]): [number, number] {
  return [
    values.reduce((least, value) => Math.min(least, value), Infinity),
    values.reduce((most, value) => Math.max(most, value), -Infinity),
  ];
}
