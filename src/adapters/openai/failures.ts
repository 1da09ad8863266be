import { type Fault, PhaselockError } from '../../errors.ts';
import { Overloaded } from '../../guard/guard.ts';
import { log } from '../../log.ts';
import { isJson, type Json } from '../shared/fields.ts';

/** The provider answered with an error, or with something that is no reply. */
export class NoReply extends Error {
  override readonly name = 'NoReply';
  readonly response: Response;

  constructor(response: Response) {
    super(`The provider answered ${response.status}, with no reply.`);
    this.response = response;
  }
}

/** `fetch` itself failed, with `cause`. */
export class Unreachable extends Error {
  override readonly name = 'Unreachable';
}

/** A reply stopped short, or made no sense. */
export class BrokenReply extends Error {
  override readonly name = 'BrokenReply';
  /** The provider's own account, if it gave one. */
  readonly reported: Json | undefined;

  constructor(how: string, reported?: unknown) {
    super(`The provider's reply ${how}; send the request again.`);
    this.reported = isJson(reported) ? reported : reported ? { message: String(reported) } : undefined;
  }
}

function errorOf(code: string, message: string): Json {
  return { message, type: 'phaselock_error', param: null, code };
}

/** SDKs retry 408, 409, 429 and 5xx, which would repeat the whole turn. */
const STATUSES: Record<Fault, number> = { input: 400, failure: 424 };

/** A failure in the API's own shape. */
export function describeFailure(failure: unknown): { status: number; error: Json } {
  const status = STATUSES.failure;
  if (failure instanceof Overloaded) return { status: 503, error: errorOf('overloaded', failure.message) };
  if (failure instanceof PhaselockError)
    return { status: STATUSES[failure.fault], error: errorOf(failure.fault, failure.message) };
  if (failure instanceof BrokenReply)
    return { status, error: failure.reported ?? errorOf('broken_reply', failure.message) };
  if (failure instanceof NoReply || failure instanceof Unreachable)
    return describeFailure(new BrokenReply(failure instanceof NoReply ? 'could not be read' : 'broke off'));
  // Only the kind of error: its message may quote the chat.
  const cause = failure instanceof Error ? failure.name : 'unknown';
  log().error({ cause }, 'A turn failed.');
  return { status, error: errorOf('failure', `phaselock failed with ${cause}; please report this.`) };
}

export function failureResponse(failure: unknown): Response {
  const { status, error } = describeFailure(failure);
  const headers: Record<string, string> =
    failure instanceof Overloaded ? { 'retry-after': '1' } : { 'x-should-retry': 'false' };
  return Response.json({ error }, { status, headers });
}
