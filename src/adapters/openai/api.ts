import type { Message } from '../../chat/message.ts';
import type { ModelRequest, Piece, Reply, Traits } from '../../chat/model.ts';
import type { GuardReply } from '../../guard/turn.ts';
import type { Json } from '../shared/fields.ts';
import type { UsageKeys } from './usage.ts';

/** One whole answer of the provider, however it arrived. */
export interface Reading<Body> {
  readonly body: Body;
  /** One for each choice. */
  readonly replies: readonly Reply[];
  /** Of a stream: the events that end it, which wait for the verdict. */
  readonly closing: readonly Json[];
}

export type Emit = (choice: number, piece: Piece) => void;

/** Both methods throw `BrokenReply`. */
export interface StreamReader<Body> {
  read(event: Json): void;
  end(): Reading<Body>;
}

/** How the turn of one choice ended. */
export interface Outcome {
  readonly reply: GuardReply;
  readonly draftWon: boolean;
  /** The draft's events that have gone out. If the draft lost, the last of them carries text. */
  readonly sent: readonly Json[];
}

export interface Settlement<Body> {
  readonly draft: Reading<Body>;
  readonly outcomes: readonly [Outcome, ...Outcome[]];
  /** Of every call, if there was more than one. */
  readonly usage: Json | undefined;
}

export interface FollowUp<Body> {
  readonly request: ModelRequest;
  readonly draft: Body;
  readonly choice: number;
  readonly post: (body: Json) => Promise<Reply>;
}

/** What differs between Chat Completions and Responses, closed over one request of the caller's. */
export interface Api<Body extends Json> {
  readonly messages: readonly Message[];
  readonly traits: Traits;
  readonly usageKeys: UsageKeys;
  /** The data of an event that follows the last one. */
  readonly trailer?: string;
  /** Undefined for a body that is no answer in this API. */
  readingOf(body: unknown): Reading<Body> | undefined;
  streamReader(emit: Emit): StreamReader<Body>;
  /** The stream that would have made this body. */
  eventsOf(body: Body): Json[];
  errorEvent(error: Json): Json;
  /** Makes any call but the draft. */
  followUp(call: FollowUp<Body>): Promise<Reply>;
  finalBody(settlement: Settlement<Body>): Promise<Json>;
  /** What follows the events already sent. */
  finalEvents(settlement: Settlement<Body>): Promise<Json[]>;
  /** The turn failed or was given up, after its draft had arrived. */
  abandon?(draft: Body): Promise<void>;
}
