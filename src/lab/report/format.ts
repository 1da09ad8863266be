export const CANNOT_TELL = 'cannot tell';

type Maybe = number | null | undefined;

export interface NumberStyle {
  /** By default, enough for three significant digits, or two of a percentage under 10. */
  readonly decimals?: number;
  /** Shows 0.25 as 25%. */
  readonly percent?: boolean;
}

/** An `Estimate` of which any part may be unknown or infinite. */
export interface PartialEstimate {
  readonly value: Maybe;
  readonly low?: Maybe;
  readonly high?: Maybe;
}

const MOST_DECIMALS = 6;

export function isKnown(value: Maybe): value is number {
  return Number.isFinite(value);
}

/** Writes numbers to the precision that suits one of this size. */
function writerFor(size: number, { decimals, percent }: NumberStyle): (value: number) => string {
  const shown = Math.abs(percent ? size * 100 : size);
  const significant = shown === 0 ? 0 : 2 - Math.floor(Math.log10(shown));
  const places = decimals ?? (percent && shown > 0 ? Math.max(1, significant - 1) : Math.max(0, significant));
  if (places > MOST_DECIMALS && !percent) return (value) => value.toExponential(2);
  const digits = Math.min(places, MOST_DECIMALS);
  return (value) =>
    value
      .toLocaleString('en', {
        style: percent ? 'percent' : 'decimal',
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      })
      .replace(/^-(?=[0.%]+$)/, '');
}

/** "0.123", "1,200" or "25%"; "cannot tell" for null, undefined and NaN. */
export function formatNumber(value: Maybe, style: NumberStyle = {}): string {
  if (isKnown(value)) {
    const isWhole = Number.isInteger(style.percent ? value * 100 : value);
    return writerFor(isWhole ? 0 : value, style)(value);
  }
  return Math.abs(value ?? 0) === Infinity ? String(value).replace('Infinity', '∞') : CANNOT_TELL;
}

/** The value and its interval apart, so that a table can set them in different type. */
export function estimateParts({ value, low, high }: PartialEstimate, style: NumberStyle): [string, string?] {
  const ends = [low, high].filter(isKnown).map(Math.abs);
  const nearestEnd = ends.length > 0 ? Math.min(...ends) : 0;
  const size = Math.max(isKnown(value) ? Math.abs(value) : 0, nearestEnd) || Math.max(0, ...ends);
  const write = writerFor(size, style);

  let interval: string | undefined;
  if (isKnown(low) && isKnown(high)) interval = `${write(low)} to ${write(high)}`;
  else if (isKnown(low)) interval = `at least ${write(low)}`;
  else if (isKnown(high)) interval = `at most ${write(high)}`;
  const shown = isKnown(value) ? write(value) : CANNOT_TELL;
  return interval ? [shown, `(${interval})`] : [shown];
}

/** "5.97 (4.30 to 8.40)", "12.0 (at least 7.1)", "cannot tell (at least 7.10)" or "cannot tell". */
export function formatEstimate(
  estimate: PartialEstimate | null | undefined,
  style: NumberStyle = {},
): string {
  return estimate ? estimateParts(estimate, style).join(' ') : CANNOT_TELL;
}

/** "a, b, and c" */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en').format(items);
}

/** A p-value: "0.032" or "< 0.001". */
export function formatP(p: Maybe): string {
  return isKnown(p) && p < 0.001 ? '< 0.001' : formatNumber(p, { decimals: 3 });
}
