import { once } from 'node:events';

/** Characters that move the cursor, start an escape sequence or reorder what is shown. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Spells control characters out as JSON does, so that JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Someone else's text, on one line and safe to show. */
export function oneLine(text: string, longest = 400): string {
  const flat = text.replace(/\s+/g, ' ').trim();
  return escapeControls(flat.length > longest ? `${flat.slice(0, longest)}…` : flat);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

export function complain(message: string): void {
  // An unfinished download leaves its progress on the line.
  if (process.stderr.isTTY) process.stderr.clearLine(0);
  console.error(`phaselock: ${oneLine(message, 2000)}`);
}
