import type { ModelRequest, Reply } from '../chat/model.ts';
import { countTokens } from '../chat/tokens.ts';
import { untilAborted } from '../until-aborted.ts';
import type { Budget } from './options.ts';
import { inCallSpan } from './telemetry.ts';
import { inTurn, type Middleware, type Turn } from './turn.ts';

export class BudgetSpent extends Error {
  override readonly name = 'BudgetSpent';
}

interface Spending {
  started: number;
  /** Calls whose tokens are not yet in `tokens`. Counting is put off, since most turns make no second call. */
  uncounted: [ModelRequest, Reply][];
  tokens: number;
  /** When the draft arrived. */
  since: number;
}

const RESERVED_TIME_A_CALL = 0.25;

const spendings = new WeakMap<Turn, Spending>();

function tokensOf([{ messages }, { usage, text }]: [ModelRequest, Reply]): number {
  if (usage) return usage.inputTokens + usage.outputTokens;
  return messages.reduce((total, message) => total + countTokens(message.text), countTokens(text));
}

/**
 * Records every model call, and refuses those past the turn's budget. The draft is the caller's own call, so it is
 * never refused or timed. `reserve` keeps that many calls, with their tokens and time, for the judge.
 */
export function budgeted(budget: Budget, { reserve = 0 } = {}): Middleware {
  return (next) =>
    inTurn(async ({ turn, model = next, ...request }) => {
      const { purpose = 'draft' } = request;
      const spent = spendings.get(turn) ?? { started: 0, uncounted: [], tokens: 0, since: performance.now() };
      spendings.set(turn, spent);

      let deadline: AbortSignal | undefined;
      if (purpose !== 'draft') {
        spent.tokens += spent.uncounted.splice(0).reduce((total, call) => total + tokensOf(call), 0);
        const kept = purpose === 'judge' ? 0 : reserve;
        const timeMs = budget.timeMs * (1 - kept * RESERVED_TIME_A_CALL);
        const timeLeft = timeMs + turn.waitedMs - (performance.now() - spent.since);
        const calls = budget.calls - kept;
        // The next call will cost about as much as those before it.
        const expected = spent.tokens / Math.max(1, turn.calls.length);
        const committed = spent.tokens + expected * (spent.started - turn.calls.length + 1 + kept);
        if (spent.started >= calls || committed > budget.tokens || timeLeft <= 0) throw new BudgetSpent();
        deadline = AbortSignal.timeout(Math.ceil(timeLeft));
      }

      const signal = deadline ? AbortSignal.any([deadline, request.signal ?? []].flat()) : request.signal;
      const call = { ...request, ...(signal && { signal }) };
      const began = performance.now();
      spent.started += 1;
      try {
        const reply = await inCallSpan(call, () =>
          deadline ? untilAborted(model(call), signal) : model(call),
        );
        turn.calls.push({
          purpose,
          timeMs: performance.now() - began,
          ...(reply.usage && { usage: reply.usage }),
        });
        spent.uncounted.push([request, reply]);
        if (purpose === 'draft') spent.since = performance.now();
        return reply;
      } catch (error) {
        turn.calls.push({ purpose, timeMs: performance.now() - began, failed: true });
        throw deadline?.aborted ? new BudgetSpent() : error;
      }
    });
}
