import type { Estimate } from './bootstrap.ts';
import { studentP, studentReach } from './distributions.ts';
import { extent } from './spread.ts';
import { clamp, mean, sum } from './vector.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Regression {
  readonly slope: Estimate;
  readonly intercept: Estimate;
  /** 0 when y is constant, since there is then nothing to explain. */
  readonly r2: number;
  /** Two-sided, for a slope of zero. */
  readonly p: number;
  /** The line at x, with the 95% confidence band. */
  at(x: number): Estimate;
}

/** Ordinary least squares with 95% intervals. Null below three points, if x is constant, or if the squares overflow. */
export function linearRegression(points: readonly Point[]): Regression | null {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const freedom = points.length - 2;
  if (freedom < 1 || isConstant(xs)) return null;
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const squaresX = sum(xs.map((x) => (x - meanX) ** 2));
  const squaresY = sum(ys.map((y) => (y - meanY) ** 2));
  // The mean of equal values is off by rounding, which must not pass for a perfect fit.
  const flat = isConstant(ys) || squaresY === 0;
  const slope = flat ? 0 : sum(points.map(({ x, y }) => (x - meanX) * (y - meanY))) / squaresX;
  const lineAt = (x: number): number => meanY + slope * (x - meanX);
  const residual = sum(points.map(({ x, y }) => (y - lineAt(x)) ** 2));
  if (!Number.isFinite(squaresX + residual + squaresY) || squaresX === 0) return null;
  const noise = Math.sqrt(residual / freedom);
  const reach = studentReach(freedom) * noise;
  const around = (value: number, leverage: number): Estimate => ({
    value,
    low: value - reach * Math.sqrt(leverage),
    high: value + reach * Math.sqrt(leverage),
  });
  const at = (x: number): Estimate => around(lineAt(x), 1 / points.length + (x - meanX) ** 2 / squaresX);
  return {
    slope: around(slope, 1 / squaresX),
    intercept: at(0),
    r2: flat ? 0 : clamp(1 - residual / squaresY, 0, 1),
    p: flat ? 1 : studentP((slope * Math.sqrt(squaresX)) / noise, freedom),
    at,
  };
}

function isConstant(values: readonly number[]): boolean {
  const [least, most] = extent(values);
  return least === most;
}
