import type { Message } from '../../src/chat/message.ts';

/** A stretch of a reply that an earlier passage settles, for or against. */
export interface Mark {
  readonly start: number;
  readonly end: number;
  readonly wrong: boolean;
  /** Words from the passage that settles it. */
  readonly quote?: string;
}

export interface LabelledReply {
  readonly text: string;
  readonly wrong: boolean;
  /** Empty where a set labels whole replies only. */
  readonly marks: readonly Mark[];
}

/** One point in a chat, with the replies that could come next. */
export interface Case {
  readonly set: string;
  /** The bot, dialogue or topic: data is split and resampled by it. */
  readonly group: string;
  readonly facts: readonly string[];
  readonly messages: readonly Message[];
  readonly replies: readonly LabelledReply[];
}
