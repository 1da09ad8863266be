import { printable } from '../printable.ts';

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

export function position(field: string, axis: Axis, values: readonly unknown[], scale: Part = {}): Part {
  const { title, domain, percent, log } =
    typeof axis === 'string' ? ({ title: axis } as Exclude<Axis, string>) : axis;
  const common = { field, title: printable(title) };
  if (values.some((value) => typeof value === 'string'))
    return {
      ...common,
      type: 'temporal',
      scale: { type: 'utc' },
      axis: { format: '%-d %b %Y', tickCount: 5 },
    };
  const isCount = !percent && !domain && values.every(Number.isInteger);
  return {
    ...common,
    type: 'quantitative',
    scale: { ...(log ? { type: 'log' } : { zero: false, ...scale }), ...(domain && { domain }) },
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
export function labelLookup(labels: readonly string[]): { labelExpr: string } {
  const literals = labels.map((label) => JSON.stringify(printable(label).replace(/\s+/g, ' ')));
  return { labelExpr: `[${literals.join(',')}][datum.value]` };
}
