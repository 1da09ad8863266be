/** Adjusted p-values in the order given. A NaN, a test that could not be made, stays NaN and is not counted. */
export function benjaminiHochberg(pValues: readonly number[]): number[] {
  const descending = pValues.filter((p) => !Number.isNaN(p)).sort((a, b) => b - a);
  const adjusted = new Map<number, number>();
  let least = 1;
  for (const [above, p] of descending.entries()) {
    least = Math.min(least, (p * descending.length) / (descending.length - above));
    adjusted.set(p, least);
  }
  return pValues.map((p) => adjusted.get(p) ?? Number.NaN);
}
