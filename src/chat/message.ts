export type Role = 'system' | 'user' | 'assistant' | 'tool';

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** As the model wrote them: usually JSON, but not always valid. */
  readonly arguments: string;
}

/** The one message shape that everything but the adapters works on. */
export interface Message {
  readonly role: Role;
  readonly text: string;
  readonly toolCalls?: readonly ToolCall[];
  readonly toolCallId?: string;
  /** The caller's own form of this message, so that images and unknown fields survive a resend. */
  readonly native?: unknown;
}
