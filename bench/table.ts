export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  for (const row of [header, header.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
