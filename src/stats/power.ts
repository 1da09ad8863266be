import { normalCdf, normalQuantile } from './distributions.ts';

/** The efficiency of Mann-Whitney against the t-test, on normal data. */
const RANK_EFFICIENCY = 3 / Math.PI;
const LARGEST_SAMPLE = 2 ** 30;

/** Two-sided Mann-Whitney with `perGroup` in each of two normal groups that lie Cliff's δ apart. */
export function mannWhitneyPower(delta: number, perGroup: number, alpha = 0.05): number {
  const cohensD = Math.SQRT2 * normalQuantile((1 + Math.abs(delta)) / 2);
  // Guenther's correction, for a variance that is estimated and not known.
  const effective = perGroup * RANK_EFFICIENCY - normalQuantile(alpha / 2) ** 2 / 4;
  return twoSidedPower(effective > 0 ? cohensD * Math.sqrt(effective / 2) : 0, alpha);
}

/** The two-sided test of a correlation ρ, by Fisher's z. */
export function correlationPower(rho: number, pairs: number, alpha = 0.05): number {
  return twoSidedPower(pairs > 3 ? Math.atanh(rho) * Math.sqrt(pairs - 3) : 0, alpha);
}

/** The smallest sample at which `powerAt` reaches the target; Infinity if none does. */
export function sampleSizeFor(powerAt: (size: number) => number, target = 0.9): number {
  if (!(powerAt(LARGEST_SAMPLE) >= target)) return Infinity;
  let [tooFew, enough] = [1, LARGEST_SAMPLE];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (powerAt(middle) >= target) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

function twoSidedPower(shift: number, alpha: number): number {
  if (Math.abs(shift) === Infinity) return 1;
  const critical = normalQuantile(1 - alpha / 2);
  return normalCdf(shift - critical) + normalCdf(-shift - critical);
}
