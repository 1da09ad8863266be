import stringWidth from 'string-width';
import type { Estimate } from '../stats/bootstrap.ts';

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function withInterval(
  estimate: Estimate | null | undefined,
  write: (value: number) => string,
): string {
  return estimate
    ? `${write(estimate.value)} (${write(estimate.low)} to ${write(estimate.high)})`
    : 'cannot tell';
}

export function columns(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const padded = (cell: string, column: number): string =>
    cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
  return rows.map((row) => row.map(padded).join('   ').trimEnd()).join('\n');
}
