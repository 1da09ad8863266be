import type { Progress } from '../models/store.ts';

const VERBS = { download: 'Downloading', convert: 'Converting' };
/** In per cent. Off a terminal each update is a line of its own, so they come seldom. */
const LOGGED_STEP = 25;

let shown = '';

/** Shows a download or a conversion on standard error. */
export function showProgress({ step, name, done, total }: Progress): void {
  const { stderr } = process;
  const grain = stderr.isTTY ? 1 : LOGGED_STEP;
  const percent = Math.floor((100 * done) / total / grain) * grain;
  const size = step === 'download' ? ` (${Math.ceil(total / 1e6)} MB)` : '';
  const line = `${String(percent).padStart(3)}% ${VERBS[step]} ${name}${size}`;
  if (line === shown) return;
  shown = line;
  if (!stderr.isTTY) console.error(line);
  // A line that wrapped could not be drawn over.
  else stderr.write(`${line.slice(0, (stderr.columns || 80) - 1)}${done < total ? '\r' : '\n'}`);
}
