import type { Message } from '../chat/message.ts';
import type { ModelRequest, Piece, Purpose, Reply } from '../chat/model.ts';
import type { LocalCheck, LocalResult } from '../checks/local-check.ts';
import type { Criteria, Potential } from '../rgaa/potential.ts';
import type { CallTrace, Trace } from './trace.ts';

/** A reply that could be sent, and what has been found out about it so far. */
export interface Candidate {
  readonly purpose: Purpose;
  readonly reply: Reply;
  result: LocalResult;
  scores?: Criteria;
  potential?: Potential;
  rejected?: string;
}

/** What the middlewares share while they work on one request. */
export interface Turn {
  /** The caller's own: every candidate is checked against these, whatever history it was written on. */
  readonly messages: readonly Message[];
  readonly calls: CallTrace[];
  readonly candidates: Candidate[];
  check?: LocalCheck;
  /** The draft's result as the local steps left it. */
  local?: LocalResult;
  /** The start of the reply that has been streamed to the caller. */
  released: string;
  /** Time spent queueing for the local models, which no deadline counts. */
  waitedMs: number;
}

export interface GuardRequest extends ModelRequest {
  readonly turn?: Turn;
  /** Takes this call in place of the wrapped model, inside the turn's budget. */
  readonly model?: (request: ModelRequest) => Promise<Reply>;
}

export interface GuardReply extends Reply {
  readonly candidate?: Candidate;
  /** Set when the text is the fixed sentence, and no model's. Under a JSON schema, send it as a refusal. */
  readonly fallback?: true;
  /** Set when a repair's reasoning gives away its note or a hidden fact. Send the reply without it. */
  readonly hidesReasoning?: true;
  /** When streaming: the start of `text` that has been sent. */
  readonly released?: string;
  /** When streaming, and only if the draft won: its pieces that are still to be sent. */
  readonly held?: readonly Piece[];
  readonly trace?: Trace;
}

export type GuardModel = (request: GuardRequest) => Promise<GuardReply>;

/** The first middleware listed in `compose` is the outermost. */
export type Middleware = (next: GuardModel) => GuardModel;

export type TurnRequest = GuardRequest & { readonly turn: Turn };

export function compose(...middlewares: Middleware[]): Middleware {
  return (model) => middlewares.reduceRight((next, middleware) => middleware(next), model);
}

/** Whichever middleware comes first opens the turn, so that each can be used alone. */
export function inTurn(handle: (request: TurnRequest) => Promise<GuardReply>): GuardModel {
  return (request) => {
    const turn = request.turn ?? {
      messages: request.messages,
      calls: [],
      candidates: [],
      released: '',
      waitedMs: 0,
    };
    return handle({ ...request, turn });
  };
}

/** A further call in the same turn. Only the draft is ever streamed. */
export function followUp({ stream: _, ...request }: TurnRequest, call: Partial<GuardRequest>): TurnRequest {
  return { ...request, ...call, turn: request.turn };
}
