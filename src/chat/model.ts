import type { Message, ToolCall } from './message.ts';

/**
 * Why a call is made. `draft` and `resample` send the caller's request. The others send altered history
 * with tools off; `judge` and `rederive` also drop the caller's output format, and are never stored.
 */
export type Purpose = 'draft' | 'resample' | 'repair' | 'rederive' | 'judge';

/** What an adapter knows about the caller's request beyond its messages. */
export interface Traits {
  /** The reply must be JSON. */
  readonly structured?: boolean;
  /** The provider may run tools of its own, which a resample would run again. */
  readonly providerTools?: boolean;
  /** The provider stores the messages, so a repair may add a system message but alter none. */
  readonly storedHistory?: boolean;
  /** Part of the chat is with the provider, where the check cannot see it. */
  readonly hiddenHistory?: boolean;
  /** For telemetry. */
  readonly model?: string;
  readonly provider?: string;
}

/** What the application says of a turn, for the trace log. Never take these from the chat's text. */
export interface Tags {
  /** A kind of user, such as a plan or a region, by which to compare flag rates. */
  readonly group?: string | undefined;
  readonly chat?: string | undefined;
}

/** One event of a streamed reply. */
export interface Piece {
  /** `side` is reasoning, metadata and the like. */
  readonly channel: 'text' | 'tool' | 'side';
  /** What it adds to the reply's text. */
  readonly text: string;
  /** The provider's own form of it. */
  readonly native?: unknown;
  /** Cuts it in two at an offset into its text, where that loses nothing. */
  readonly split?: (at: number) => readonly [Piece, Piece];
}

export interface ModelRequest {
  readonly messages: readonly Message[];
  /** Defaults to `draft`. */
  readonly purpose?: Purpose;
  /** Added to the caller's seed, so that candidates differ and a seeded turn stays repeatable. */
  readonly seedOffset?: number;
  readonly signal?: AbortSignal;
  readonly traits?: Traits;
  readonly tags?: Tags;
  /** Takes the reply's pieces as they come. The whole reply is still returned at the end. */
  readonly stream?: (piece: Piece) => void;
}

export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface Reply {
  readonly text: string;
  readonly toolCalls?: readonly ToolCall[];
  /** Of a repair: as much of its reasoning as can be read. */
  readonly reasoning?: string;
  readonly usage?: Usage;
  /** The reply stopped at the token limit. */
  readonly truncated?: boolean;
  /** The provider's own form of this reply. */
  readonly native?: unknown;
}

export type Model = (request: ModelRequest) => Promise<Reply>;
