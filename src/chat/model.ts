import type { Message, ToolCall } from './message.ts';

/**
 * Why a call is made. `draft` and `resample` send the caller's request. The others send altered
 * history with tools off and nothing stored; `judge` and `rederive` also drop the caller's output format.
 */
export type Purpose = 'draft' | 'resample' | 'repair' | 'rederive' | 'judge';

export interface ModelRequest {
  readonly messages: readonly Message[];
  /** Defaults to `draft`. */
  readonly purpose?: Purpose;
  /** Added to the caller's seed, so that candidates differ and a seeded turn stays repeatable. */
  readonly seedOffset?: number;
  readonly signal?: AbortSignal;
}

export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface Reply {
  readonly text: string;
  readonly toolCalls?: readonly ToolCall[];
  readonly usage?: Usage;
  /** The reply stopped at the token limit. */
  readonly truncated?: boolean;
  /** The provider's own form of this reply. */
  readonly native?: unknown;
}

export type Model = (request: ModelRequest) => Promise<Reply>;

/** The first middleware listed is the outermost. */
export type Middleware = (next: Model) => Model;
