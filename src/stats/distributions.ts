import jStat from 'jstat';

export function normalCdf(z: number): number {
  return jStat.normal.cdf(z, 0, 1);
}

export function normalQuantile(share: number): number {
  return jStat.normal.inv(share, 0, 1);
}

/** How many standard errors a 95% interval reaches on each side. */
export function studentReach(freedom: number): number {
  return jStat.studentt.inv(0.975, freedom);
}

/** The two-sided p-value of Student's t. */
export function studentP(t: number, freedom: number): number {
  return Math.abs(t) === Infinity ? 0 : 2 * jStat.studentt.cdf(-Math.abs(t), freedom);
}

export interface Residuals {
  readonly squares: number;
  /** Points less fitted parameters. */
  readonly freedom: number;
}

/** The F-test's p-value for a model against a simpler one that it contains. */
export function nestedModelP(simple: Residuals, full: Residuals): number {
  const extra = simple.freedom - full.freedom;
  if (full.squares >= simple.squares) return 1;
  if (full.squares === 0) return 0;
  const ratio = (simple.squares - full.squares) / extra / (full.squares / full.freedom);
  return 1 - jStat.centralF.cdf(ratio, extra, full.freedom);
}
