import type { Usage } from '../../src/chat/model.ts';
import type { GuardOptions } from '../../src/guard/options.ts';

export const MODEL = 'scripted';
export const KEY = 'sk-test-key';

/** The tool on offer when a call has `tools`. */
export const TOOL = {
  name: 'refund',
  description: 'Refunds an order.',
  parameters: {
    type: 'object' as const,
    properties: { order: { type: 'string' as const }, amount: { type: 'number' as const } },
    required: ['order', 'amount'],
    additionalProperties: false as const,
  },
};

/** The output format when a call is `structured`. Ask for it natively, not as a tool. */
export const FORMAT = {
  name: 'answer',
  schema: {
    type: 'object' as const,
    properties: { answer: { type: 'string' as const } },
    required: ['answer'],
    additionalProperties: false as const,
  },
};

/** One model turn. Retries are off, and the turn ends at the model's tool calls: no second step follows. */
export interface Call {
  readonly system: string;
  readonly messages: readonly { readonly role: 'user' | 'assistant'; readonly content: string }[];
  readonly stream: boolean;
  readonly tools?: boolean;
  readonly structured?: boolean;
  readonly signal?: AbortSignal;
  /** When streaming, takes each piece of text as the application would get it. */
  readonly onText?: (text: string) => void;
}

/** What the application gets. A failure of any kind, in a stream too, is a rejection instead. */
export interface Outcome {
  /** From the framework's final result. Structured output is its JSON text. */
  readonly text: string;
  /** Also where the framework throws on a refusal. */
  readonly refusal?: string | undefined;
  /** With their arguments parsed. */
  readonly toolCalls: readonly { readonly id: string; readonly name: string; readonly input: unknown }[];
  /** Left out where the framework does not tell. */
  readonly truncated?: boolean | undefined;
  readonly usage: Usage | undefined;
  /** From wherever the adapter reports it to the caller, not from `onTrace`. */
  readonly verdict: string | undefined;
  /** Every event and result that the application could read. It is searched for rejected text. */
  readonly seen: unknown;
}

export interface Client {
  ask(call: Call): Promise<Outcome>;
  close?(): Promise<void>;
}

/** Each file in `drivers/` exports one as `driver`, or several as `drivers`. Run one with `-t NAME`. */
export interface Driver {
  readonly name: string;
  /** A client of the upstream at `url`, with `MODEL` and `KEY`. With no options, it has no guard at all. */
  open(url: string, options?: GuardOptions): Client | Promise<Client>;
}
