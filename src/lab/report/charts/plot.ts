import { printable } from '../printable.ts';

const DAY_MS = 86_400_000;

/** A piece of a Vega-Lite specification. Its own types do not survive being put together from parts. */
export type Part = Record<string, unknown>;

export interface Grouped {
  /** Each series has its own colour, and its own dashes or shape. */
  readonly series?: string;
  /** Each panel is a small plot of its own, on the same scales as the others. */
  readonly panel?: string;
}

export interface Interval {
  readonly low?: number | null;
  readonly high?: number | null;
}

export interface Point extends Grouped, Interval {
  /** A date is "YYYY-MM-DD" or an ISO time, and is shown in UTC. */
  readonly x: number | string;
  /** An unknown or infinite one leaves a gap. */
  readonly y: number | null | undefined;
}

/** A title, or a title with more. */
export type Axis =
  | string
  | {
      readonly title: string;
      /** By default the data's. Marks beyond it are cut off. */
      readonly domain?: readonly [number, number];
      readonly percent?: boolean;
      readonly log?: boolean;
    };

export interface PlotOptions {
  /** By default, as they first appear. Give every figure the same list, and a series keeps its colour. */
  readonly seriesOrder?: readonly string[];
  /** Dashed reference lines across every panel, such as a threshold or the time of a shock. */
  readonly guides?: readonly ({ readonly label?: string } & ({ x: number | string } | { y: number }))[];
}

/** Vega's expressions take the strings "if" and "constructor" for names. A space, which is not drawn, stops that. */
function lettering(text: string): string {
  return `${printable(text).replace(/\s+/g, ' ')} `;
}

/** Over a few days, Vega would put ticks between them, and repeat each date. */
function timeAxis(dates: readonly unknown[]): Part {
  const times = dates.map((date) => Date.parse(String(date)));
  const days = (times.reduce((a, b) => Math.max(a, b)) - times.reduce((a, b) => Math.min(a, b))) / DAY_MS;
  if (days > 0 && days < 1) return { format: '%-d %b %H:%M', tickCount: 5 };
  return { format: '%-d %b %Y', tickCount: days < 6 ? { interval: 'day', step: 1 } : 5 };
}

export function position(field: string, axis: Axis, values: readonly unknown[], scale: Part = {}): Part {
  const { title, domain, percent, log } =
    typeof axis === 'string' ? ({ title: axis } as Exclude<Axis, string>) : axis;
  const common = { field, title: lettering(title) };
  if (values.some((value) => typeof value === 'string'))
    return {
      ...common,
      type: 'temporal',
      scale: { type: 'utc' },
      axis: timeAxis(values),
    };
  const known = values.filter((value) => value !== null);
  const isFlat = known.every((value) => value === known[0]);
  const isCount = !percent && !domain && known.every(Number.isInteger);
  return {
    ...common,
    type: 'quantitative',
    scale: { ...(log ? { type: 'log' } : { zero: isFlat, ...scale }), ...(domain && { domain }) },
    axis: { tickCount: 6, ...(percent && { format: '~%' }), ...(isCount && { tickMinStep: 1 }) },
  };
}

/** Layers share one data set, so that panels can split it. Each draws the rows of its role. */
export function layer(role: string, mark: Part, encoding: Part): Part {
  return { transform: [{ filter: { field: 'role', equal: role } }], mark, encoding };
}

export function distinct(labels: readonly (string | undefined)[]): string[] {
  return [...new Set(labels.filter((label) => label !== undefined))];
}

/**
 * Labels are drawn from the list by their index. As data they would be keys of Vega's objects and parts of its
 * expressions, where "constructor" or a backslash breaks the figure.
 */
export function labelLookup(labels: readonly (string | readonly string[])[]): { labelExpr: string } {
  // Vega-Lite rewrites "datum.value" even inside a string, so only letters and digits stand as they are.
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const literal = (line: string): string => `"${lettering(line).replace(/\W/g, escaped)}"`;
  const literals = labels.map((label) =>
    typeof label === 'string' ? literal(label) : `[${label.map(literal)}]`,
  );
  return { labelExpr: `[${literals.join(',')}][datum.value]` };
}
