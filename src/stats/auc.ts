/** The chance that a positive outscores a negative, ties counting half. NaN if either side is empty. */
export function auc(positives: readonly number[], negatives: readonly number[]): number {
  const sorted = negatives.toSorted((a, b) => a - b);
  let [below, upTo, wins] = [0, 0, 0];
  for (const score of positives.toSorted((a, b) => a - b)) {
    while ((sorted[below] ?? Number.POSITIVE_INFINITY) < score) below += 1;
    while ((sorted[upTo] ?? Number.POSITIVE_INFINITY) <= score) upTo += 1;
    wins += (below + upTo) / 2;
  }
  return wins / (positives.length * negatives.length);
}
