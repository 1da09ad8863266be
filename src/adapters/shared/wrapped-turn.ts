import type { Model, ModelRequest, Reply } from '../../chat/model.ts';
import type { Guard } from '../../guard/guard.ts';
import type { Trace } from '../../guard/trace.ts';
import type { GuardReply } from '../../guard/turn.ts';
import { guardedReply } from './reasoning.ts';

/** A framework's model, as one turn uses it. `Result` is the framework's own form of a reply. */
export interface Wrapped<Result> {
  call(request: ModelRequest): Promise<Result>;
  replyOf(result: Result): Reply;
}

export interface Outcome<Result> {
  readonly reply: GuardReply;
  readonly draft: Result;
  /** Absent for the fallback. */
  readonly winner: Result | undefined;
  /** Of every call that the wrapped model answered. */
  readonly results: readonly Result[];
}

export async function wrappedTurn<Result>(
  guard: Guard,
  request: ModelRequest,
  { call, replyOf }: Wrapped<Result>,
): Promise<Outcome<Result>> {
  const results: Result[] = [];
  const model: Model = async (each) => {
    const native = await call(each);
    results.push(native);
    return { ...replyOf(native), native };
  };
  const reply = await guardedReply(guard, model, request);
  // No other call starts until the draft has arrived.
  return { reply, draft: results[0] as Result, winner: reply.native as Result | undefined, results };
}

/** What a reply's metadata says of its turn. It holds no text, since metadata may reach a browser. */
export type TurnSummary = Pick<Trace, 'verdict' | 'outcome' | 'gap'> & { readonly calls: number };

export function summaryOf({ trace }: GuardReply): { phaselock?: TurnSummary } {
  if (!trace) return {};
  const { verdict, outcome, gap, calls } = trace;
  return { phaselock: { verdict, outcome, ...(gap && { gap }), calls: calls.length } };
}
