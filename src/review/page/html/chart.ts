import { html } from 'hono/html';
import { isKnown } from '../../../lab/report/format.ts';
import type { Html } from './parts.ts';

export interface Bar {
  /** Shown on hover. */
  readonly title: string;
  /** NaN leaves a gap. */
  readonly value: number;
  /** A paler bar behind it. */
  readonly behind: number;
}

const HEIGHT = 100;
/** A known zero is a sliver, to tell it from a gap. */
const SLIVER = 1.5;
const FEWEST_SLOTS = 6;

/** Bars from zero to the highest. The reports' charts would take a second, and these are drawn at each visit. */
export function barChart(bars: readonly Bar[], name: string, write: (value: number) => string): Html {
  const highest = Math.max(0, ...bars.flatMap(({ value, behind }) => [value, behind]).filter(isKnown));
  const width = 0.76 * Math.min(1, bars.length / FEWEST_SLOTS);
  const rect = (value: number, at: number, kind: string): Html | false => {
    const height = Math.max(SLIVER, highest && (HEIGHT * value) / highest);
    return (
      isKnown(value) &&
      html`<rect class="${kind}" x="${at + (1 - width) / 2}" y="${HEIGHT - height}" width="${width}" height="${height}"/>`
    );
  };
  const marks = bars.map(
    ({ title, value, behind }, at) =>
      html`<g><title>${title}</title><rect class="slot" x="${at}" width="1" height="${HEIGHT}"/>${rect(behind, at, 'behind')}${rect(value, at, 'bar')}</g>`,
  );
  return html`<div class="scale">${highest > 0 ? write(highest) : ''}</div>
    <svg viewBox="0 0 ${bars.length} ${HEIGHT}" preserveAspectRatio="none" role="img"
      aria-label="${name} over time. The table below has the figures.">${marks}</svg>`;
}
