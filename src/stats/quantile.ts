/** Interpolates between neighbours, as R's default does. NaN for no values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [lower = Number.NaN, upper = lower] = sorted.slice(Math.floor(place));
  return lower + (upper - lower) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}
