import type { TopLevelSpec } from 'vega-lite';
import type { NumberStyle, PartialEstimate } from './format.ts';

/** Every string in a report is plain text, and shows as it is written. Markup is never read. */
export interface Report {
  readonly title: string;
  /** What was studied, and when. */
  readonly subtitle?: string;
  /** Whole sentences in plain words, the most important first. They open the report. */
  readonly conclusions: readonly string[];
  readonly sections: readonly Section[];
  /** For personal data or live chats: only the owner can read the files. */
  readonly ownerOnly?: boolean;
}

export interface Section {
  readonly title: string;
  readonly blocks: readonly Block[];
}

/** A string is a paragraph. Tables and figures are numbered in order. */
export type Block = string | List | Table | Figure | Listing | Transcripts;

interface List {
  readonly kind: 'list';
  readonly items: readonly string[];
}

/** null, undefined and NaN show as "cannot tell"; use '' where nothing applies. */
export type Cell = string | number | boolean | PartialEstimate | null | undefined;

export interface Table {
  readonly kind: 'table';
  /** Of the exported file, such as "flip-rates". */
  readonly name: string;
  readonly caption: string;
  /** A heading, or one with the style of its numbers. The first column names its row. */
  readonly columns: readonly (string | ({ readonly heading: string } & NumberStyle))[];
  /** Give numbers, not formatted text: the CSV keeps every digit, and gives an interval's ends their own columns. */
  readonly rows: readonly (readonly Cell[])[];
  /** For raw data, which is exported but not shown. */
  readonly exportOnly?: boolean;
}

/** A Vega-Lite specification with its data inline. Undefined when there is nothing to draw. */
export type Chart = TopLevelSpec | undefined;

export interface Figure {
  readonly kind: 'figure';
  /** Of the exported file, such as "recovery". */
  readonly name: string;
  /** Screen readers get only this, so say what the figure shows. */
  readonly caption: string;
  readonly chart: Chart;
}

/** Text in a fixed-width font, such as a config or a prompt, folded under its title. */
interface Listing {
  readonly kind: 'listing';
  readonly title: string;
  readonly text: string;
}

/** Chats, each folded under its title, and all of them under this one. Give a block to each arm or group. */
interface Transcripts {
  readonly kind: 'transcripts';
  readonly title: string;
  readonly transcripts: readonly Transcript[];
}

export interface Transcript {
  readonly title: string;
  /** A word or two beside the title, such as "recovered". */
  readonly outcome?: string;
  /** A turn with a `note`, such as "injected", stands out. */
  readonly turns: readonly { readonly speaker: string; readonly text: string; readonly note?: string }[];
}
