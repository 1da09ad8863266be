import type { View } from '../desk.ts';

/** With no `finding`, the page opens on the first that has no label. */
export function turnLink(id: string, view: View, finding?: number): string {
  return `turn?${new URLSearchParams({ view, id, ...(finding !== undefined && { finding: String(finding) }) })}`;
}

/** A page starts at a turn and not at a number, so that it stays put while the log grows. */
export function listLink(view: View, from?: string): string {
  return `turns?${new URLSearchParams({ view, ...(from !== undefined && { id: from }) })}`;
}
